import { Fragment, type ReactNode } from "react";
import { signal, useSignal } from "./signal.ts";

const overlay = signal<ReactNode>(null);
let shown = 0;

/** Shows a dialog for code that is no component, and waits for its answer. Leaving the page gives `undefined`. */
export async function askInOverlay<Answer>(
  dialog: (answer: (value: Answer | undefined) => void) => ReactNode,
): Promise<Answer | undefined> {
  const answered = new AbortController();
  const answer = await new Promise<Answer | undefined>((resolve) => {
    addEventListener("hashchange", () => resolve(undefined), { signal: answered.signal });
    overlay.set(<Fragment key={shown++}>{dialog(resolve)}</Fragment>);
  });
  answered.abort();
  overlay.set(null);
  return answer;
}

export function Overlay(): ReactNode {
  return useSignal(overlay);
}
