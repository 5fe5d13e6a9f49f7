import type { ReactNode } from "react";
import { keyed } from "../../ui/keyed.ts";

/** Text in which `backticks` mark code. */
export function Prose({ text }: { readonly text: string }): ReactNode {
  return keyed(text.split("`")).map(([key, part], place) =>
    place % 2 ? <code key={key}>{part}</code> : part,
  );
}

export function Hint({
  texts,
  isOpen,
}: {
  readonly texts: readonly string[];
  readonly isOpen: boolean;
}): ReactNode {
  if (texts.length === 0) return null;
  return (
    <details open={isOpen}>
      <summary>Hint</summary>
      {texts.map((text) => (
        <p key={text}>
          <Prose text={text} />
        </p>
      ))}
    </details>
  );
}
