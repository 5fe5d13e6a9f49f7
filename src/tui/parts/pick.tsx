import type { ReactNode } from "react";
import { at } from "../../core/lists.ts";
import { useKeys } from "../hooks.ts";
import type { Binding } from "../io/keyboard.ts";
import { maxWidth } from "../io/text.ts";
import { type Draw, Popup } from "./canvas.tsx";
import { drawList, useChoice } from "./list.ts";

export interface Options {
  readonly title: string;
  /** At least one. */
  readonly options: readonly { readonly label: string; readonly run: Binding["run"] }[];
}

/** A list over the screen, from which one option is picked. */
export function Pick({ title, options, close }: Options & { close(): void }): ReactNode {
  const { place, keys } = useChoice(options.length);
  const pick: Binding["run"] = (key) => {
    close();
    return at(options, place).run(key);
  };
  useKeys(
    [
      ...keys,
      { keys: ["enter", " "], label: "pick", run: pick },
      { keys: ["esc", "q"], label: "cancel", run: close },
    ],
    "popup",
  );
  const widest = maxWidth([title, ...options.map(({ label }) => label)]) + 4;
  const draw: Draw = ({ width, height }) =>
    drawList(
      options.length,
      place,
      { width: Math.min(width, widest), height },
      (index) => at(options, index).label,
    );
  return <Popup title={title} draw={draw} />;
}
