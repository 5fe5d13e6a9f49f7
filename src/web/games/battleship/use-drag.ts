import { type PointerEvent as PressEvent, useEffect, useEffectEvent, useRef } from "react";
import { cellOf } from "../../ui/cells.ts";
import { TAP_TOLERANCE } from "../../ui/use-no-fling.ts";

export interface Drag {
  begin(): void;
  over(cell: number): void;
  /** `cell` is missing if it was let go off the board. */
  end(cell: number | undefined): void;
}

/** Follows a mouse, a pen or a finger from a press to its release. A press that does not move stays a click. */
export function useDrag(): { press(event: PressEvent, drag: Drag): void; hasMoved(): boolean } {
  const held = useRef<{ drag: Drag; x: number; y: number }>(undefined);
  const hasMoved = useRef(false);

  const follow = useEffectEvent(({ type, clientX, clientY }: PointerEvent) => {
    if (!held.current) return;
    const { drag, x, y } = held.current;
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    if (type !== "pointermove") {
      held.current = undefined;
      if (hasMoved.current) drag.end(type === "pointerup" ? cell : undefined);
      // Reset only after the click event that may follow the release.
      setTimeout(() => {
        hasMoved.current = false;
      });
      return;
    }
    if (!hasMoved.current && Math.hypot(clientX - x, clientY - y) > TAP_TOLERANCE) {
      hasMoved.current = true;
      drag.begin();
    }
    if (hasMoved.current && cell !== undefined) drag.over(cell);
  });

  useEffect(() => {
    const stop = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, follow, { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);

  return {
    press({ button, clientX: x, clientY: y }, drag) {
      if (button === 0) held.current = { drag, x, y };
    },
    hasMoved: () => hasMoved.current,
  };
}
