/** A `ref` that takes the keyboard's focus as its element appears. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** Whether the focused element is gone, is the page's heading, or is outside `main`. */
function isFocusLost(): boolean {
  return !document.activeElement?.matches("main :not(h1)");
}

/** A `ref` that takes the focus only if it is lost, and does not scroll. */
export function focusIfLost(element: HTMLElement | null): void {
  if (isFocusLost()) element?.focus({ preventScroll: true });
}
