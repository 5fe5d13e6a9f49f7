import { useState } from "react";
import type { Game } from "../../core/game.ts";
import type { GameTypes } from "../../core/rules.ts";
import type { Frame } from "../table.ts";

/** A screen's wait at an event, such as the end of a round, although the match has gone on. */
export interface Pause<T extends GameTypes = GameTypes> {
  readonly event: T["event"];
  /** How many events there are up to that one. The later ones are not to be shown yet. */
  readonly events: number;
  goOn(): void;
}

/** The pause that the people at a screen have yet to end. There is none once one of them has moved on from it. */
export function usePause<T extends GameTypes>(game: Game<T>, frame: Frame<T>): Pause<T> | undefined {
  const [seen, setSeen] = useState(0);
  const events = pausedAfter(game, frame, seen);
  if (events === undefined) return undefined;
  return { event: frame.history[events - 1] as T["event"], events, goOn: () => setSeen(events) };
}

/** How many events there are up to the one to pause at, if one came after the first `seen`. */
export function pausedAfter<T extends GameTypes>(
  game: Game<T>,
  { history, players, people, outcome, exercise }: Frame<T>,
  seen: number,
): number | undefined {
  // After the event come chance's deal, and a move by each of the others.
  const start = Math.max(
    seen,
    exercise?.eventsBefore ?? 0,
    history.length - 2 - (players.length - people.length),
  );
  const place = history.slice(start).findIndex((event) => game.wording.pausesAt?.(event));
  return place < 0 || outcome || people.length === 0 ? undefined : start + place + 1;
}
