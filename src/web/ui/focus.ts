/** A `ref` that takes the keyboard's focus as its element appears. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** Whether the focus is nowhere of use: its element has gone, or it is on a heading or outside the screen. */
function isFocusAdrift(): boolean {
  return !document.activeElement?.matches("main :not(h1)");
}

/** A `ref` that takes the focus only if it is adrift, and does not scroll. */
export function catchFocus(element: HTMLElement | null): void {
  if (isFocusAdrift()) element?.focus({ preventScroll: true });
}
