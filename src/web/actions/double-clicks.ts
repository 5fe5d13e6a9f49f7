/**
 * An action changes the page, so the second half of a double click may land on another button, a link or a board.
 * That click is dropped, unless it is on the same action again.
 */

/** Not every phone counts taps, so a second one is known by being this soon and this near. */
const DOUBLE_TAP = { ms: 350, pixels: 30 };
const ACTION = "[data-action] button, :is(a, button)[data-action], dialog button";

/** The last click that was let through, with the action that it was on and what that said then. */
let first:
  | { readonly click: MouseEvent; readonly action: Element | null; readonly label?: string | null }
  | undefined;
let isByFinger = false;

function isSecond(click: MouseEvent, before: MouseEvent): boolean {
  // A click by the keyboard or a screen reader has no count.
  if (click.detail === 0 || !isByFinger) return click.detail > 1;
  const distance = Math.hypot(click.clientX - before.clientX, click.clientY - before.clientY);
  return click.timeStamp - before.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

function dropIfStray(click: MouseEvent): void {
  const action = (click.target as Element).closest(ACTION);
  const label = action?.textContent;
  if (first && (first.action !== action || first.label !== label) && isSecond(click, first.click)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else first = { click, action, label };
}

export function dropStrayDoubleClicks(): void {
  addEventListener("pointerdown", ({ pointerType }) => (isByFinger = pointerType === "touch"), true);
  addEventListener("click", dropIfStray, true);
}
