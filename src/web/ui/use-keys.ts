import { useEffectEvent, useLayoutEffect } from "react";
import { signal } from "./signal.ts";

/** Letter and number keys can be turned off, as speech input and some screen readers type them by accident. */
export const shortcutsAreOn = signal(true);

function isForSomethingElse(event: KeyboardEvent): boolean {
  const { defaultPrevented, ctrlKey, metaKey, altKey, key, target } = event;
  if (defaultPrevented || ctrlKey || metaKey || altKey) return true;
  if (key.length === 1 && !shortcutsAreOn.get()) return true;
  return (
    target instanceof Element &&
    target.closest("input:not([type=checkbox]), textarea, select, dialog") !== null
  );
}

/** Keys that work anywhere on the screen, by their names in lower case. A held key acts once, unless `repeats`. */
export function useKeys(
  actions: Readonly<Record<string, () => void>>,
  { repeats = false }: { readonly repeats?: boolean } = {},
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key?.toLowerCase()];
    if (!action || isForSomethingElse(event)) return;
    event.preventDefault();
    if (repeats || !event.repeat) action();
  });
  const hasKeys = Object.keys(actions).length > 0;
  useLayoutEffect(() => {
    if (!hasKeys) return;
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [hasKeys]);
}
