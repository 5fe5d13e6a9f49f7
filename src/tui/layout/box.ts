import { createElement, type ReactNode, type Ref } from "react";
import type { BoxNode, Style } from "./layout.ts";

/** A rectangle in the layout, and the renderer's only element. It draws nothing; a `Canvas` puts text in one. */
export function Box(props: Style & { ref?: Ref<BoxNode>; children?: ReactNode }): ReactNode {
  return createElement("box", props);
}
