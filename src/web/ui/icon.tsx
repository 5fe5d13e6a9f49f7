import type { ReactNode } from "react";
import { ICONS, type IconName } from "../../client/icons.ts";

/** Decoration: the words beside it, or its button's label, say what it means. */
export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
