import { useEffect } from "react";

/** Pixels that the pointer may move during a tap. */
export const TAP_TOLERANCE = 6;

function forbidsScrolling(part: EventTarget): boolean {
  return part instanceof Element && ["none", "pinch-zoom"].includes(getComputedStyle(part).touchAction);
}

/**
 * Chromium ends a quick drag with a fling even where nothing may scroll, and then spends the next tap on stopping it.
 * Cancelling the drag's `touchmove` events prevents that, and leaves its pointer events as they are.
 */
export function useNoFling(): void {
  useEffect(() => {
    const stop = new AbortController();
    let start: Touch | undefined;
    const begin = (event: TouchEvent): void => {
      const isOurs = event.touches.length === 1 && event.composedPath().some(forbidsScrolling);
      start = isOurs ? event.touches[0] : undefined;
    };
    const move = (event: TouchEvent): void => {
      const [now] = event.touches;
      if (
        start &&
        now &&
        Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY) > TAP_TOLERANCE
      )
        event.preventDefault();
    };
    addEventListener("touchstart", begin, { signal: stop.signal });
    addEventListener("touchmove", move, { signal: stop.signal, passive: false });
    return () => stop.abort();
  }, []);
}
