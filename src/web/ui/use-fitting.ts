/** Shrinks text until it fits the room that its style sheet gives it, so that nothing is cut and no word is broken. */
import { useLayoutEffect } from "react";

const STEP = 0.94;
/** Only a word that does not fit at this share of its size is broken. */
const BREAKS_BELOW = 0.5;
const SMALLEST = 0.2;
/** The share of a line's height by which tall letters may stand out of it. */
const OVERHANG = 0.15;

function sizeOf(part: HTMLElement): number {
  return Number.parseFloat(getComputedStyle(part).fontSize);
}

function overflows(part: HTMLElement): boolean {
  return (
    part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + OVERHANG * sizeOf(part)
  );
}

/** All parts take each step together, so that the page is laid out once a step, however many there are. */
function shrinkToFit(parts: readonly HTMLElement[]): void {
  for (const { style } of parts)
    Object.assign(style, { fontSize: "", height: "", maxHeight: "", overflowWrap: "normal" });
  let tight = parts
    .filter(overflows)
    .map((part) => ({ part, size: sizeOf(part), height: `${part.offsetHeight}px` }));
  for (let scale = STEP; tight.length > 0 && scale > SMALLEST; scale *= STEP) {
    const overflowWrap = scale < BREAKS_BELOW ? "anywhere" : "normal";
    for (const { part, size, height } of tight)
      Object.assign(part.style, { fontSize: `${scale * size}px`, height, maxHeight: height, overflowWrap });
    tight = tight.filter(({ part }) => overflows(part));
  }
}

/** Keeps the parts that `selector` finds fitted, whenever the text or the room around them changes. */
export function useFitting(selector: string): void {
  useLayoutEffect(() => {
    let frame = 0;
    let parts: HTMLElement[] = [];
    const find = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
    const refit = (): void => {
      parts = find();
      shrinkToFit(parts);
      for (const { parentElement } of parts) if (parentElement) rooms.observe(parentElement);
    };
    // Fitting may itself resize a room, which a browser reports as an error if it happens within this callback.
    const rooms = new ResizeObserver(() => {
      frame = requestAnimationFrame(refit);
    });
    // Fitting lays out the page, so a change elsewhere, such as a move, must not start it.
    const texts = new MutationObserver((changes) => {
      const isChanged = (part: HTMLElement, place: number): boolean =>
        part !== parts[place] || changes.some(({ target }) => part.parentElement?.contains(target));
      if (find().some(isChanged)) refit();
    });
    texts.observe(document.body, { subtree: true, childList: true, characterData: true });
    refit();
    return () => {
      texts.disconnect();
      rooms.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [selector]);
}
