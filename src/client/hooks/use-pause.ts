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
  const { history, players, people, outcome } = frame;
  // After the event come chance's deal, and a move by each of the others.
  const start = Math.max(seen, history.length - 2 - (players.length - people.length));
  const place = history.slice(start).findIndex((event) => game.wording.pausesAt?.(event));
  if (place < 0 || outcome || people.length === 0) return undefined;
  const events = start + place + 1;
  return { event: history[events - 1] as T["event"], events, goOn: () => setSeen(events) };
}
