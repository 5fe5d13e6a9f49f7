/** What a table lets its people do, so that every front end offers the same. */
import { isPerson } from "../core/protocol.ts";
import type { Table } from "./table.ts";

/** Asked before the first hint of a match. */
export const HINT_WARNING =
  "A hint makes this a practice match, so it earns no more rating points and enters no leaderboard.";

export function offersHints({ game, frame }: Table): boolean {
  const { online, players, exercise } = frame;
  return game.hint !== undefined && !online && !players.every(isPerson) && exercise?.kind !== "daily";
}

/** Whether somebody at this screen is still in the match, and so can resign. */
export function isPlaying({
  game,
  frame: { outcome, people, view },
}: Pick<Table, "game" | "frame">): boolean {
  return !outcome && people.some((seat) => !game.isOut?.(view, seat));
}

/** Whether leaving ends the match with a result. The rules can tell that from the config alone. */
export function isEndless({ game: { rules }, frame }: Pick<Table, "game" | "frame">): boolean {
  return rules.standings?.(rules.start(frame.config, frame.players.length)) !== undefined;
}

/** Whether an endless game has reached a match's limit, and so should go on in a new match. */
export function isFull(table: Pick<Table, "game" | "frame">): boolean {
  return table.frame.outcome?.reason === "rules" && isEndless(table);
}
