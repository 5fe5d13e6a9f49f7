/**
 * Keeps the second tap of a double tap from pressing a control that the first made appear. For a moment after a
 * tap, an invisible disc covers it. Taps anywhere else and keys go through, and a program that drives the
 * page can see that the control is covered, and wait.
 */

/** A little longer than the gap that phones take for a double tap. */
const GUARD_MS = 350;
const CONTROLS = "button, a, [role=gridcell]";
/** Marks controls that people press again and again on purpose, such as Rotate. */
const REPEATABLE = "[data-repeatable=true]";

let lastTap: MouseEvent | undefined;

/** Covers the latest tap until `GUARD_MS` after it. A screen calls this when it replaces a repeatable control. */
export function guardLastTap(): void {
  if (!lastTap) return;
  const left = lastTap.timeStamp + GUARD_MS - new Event("now").timeStamp;
  if (left > 0) cover(lastTap, left);
}

function cover({ clientX, clientY }: MouseEvent, ms: number): void {
  // An open dialog lies over the whole page, and so needs a disc of its own.
  for (const layer of document.querySelectorAll("body, dialog[open]")) {
    const disc = layer.appendChild(document.createElement("div"));
    disc.className = "tap-guard";
    Object.assign(disc.style, { left: `${clientX}px`, top: `${clientY}px` });
    // The press then moves no focus, and makes no click even if it outlasts the disc.
    for (const type of ["mousedown", "touchstart"])
      disc.addEventListener(type, (event) => event.preventDefault());
    disc.animate(null, ms).onfinish = () => disc.remove();
  }
}

export function guardTaps(): void {
  addEventListener("click", (event) => {
    // A click that a key or a script made has no count, and no place.
    if (event.detail === 0) return;
    // The path is as it was before the click changed the page.
    const path = event.composedPath().filter((target) => target instanceof Element);
    const isIn = (selector: string): boolean => path.some((element) => element.matches(selector));
    if (!isIn(CONTROLS)) return;
    lastTap = event;
    if (!isIn(REPEATABLE)) cover(event, GUARD_MS);
  });
}
