import { useEffect, useMemo, useState } from "react";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { GameTypes } from "../../core/rules.ts";
import { placeOfStep, replayFrames } from "../history/replay.ts";
import type { Frame } from "../table.ts";

/** How long each step stays in view while a replay plays itself. */
const STEP_MS = 500;

export interface Replay<T extends GameTypes> {
  readonly frame: Frame<T>;
  /** From 0 to `last`. */
  readonly place: number;
  readonly last: number;
  readonly isPlaying: boolean;
  /** Pauses there. A place beyond either end is that end. */
  goTo(place: number): void;
  /** Plays or pauses. At the end it plays from the start. */
  toggle(): void;
}

/** Steps through a match in both directions. It opens at `firstStep`. */
export function useReplay<T extends GameTypes>(match: Match<T>, firstStep = 0): Replay<T> {
  const frames = useMemo(() => replayFrames(match), [match]);
  const last = frames.length - 1;
  const [{ place, plays }, setState] = useState(() => ({
    place: placeOfStep(frames, firstStep),
    plays: false,
  }));
  const isPlaying = plays && place < last;
  // The spread cuts the frame's history once, instead of at each reading.
  const frame = useMemo(() => ({ ...at(frames, Math.min(place, last)) }), [frames, place, last]);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setState({ place: place + 1, plays: true }), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, place]);

  return {
    frame,
    place,
    last,
    isPlaying,
    goTo: (wanted) => setState({ place: Math.max(0, Math.min(last, wanted)), plays: false }),
    toggle: () => setState({ place: place === last ? 0 : place, plays: !isPlaying }),
  };
}
