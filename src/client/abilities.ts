/** Questions about a table that its frame does not answer directly. */
import type { Game } from "../core/game.ts";
import type { Table } from "./table.ts";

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

/** Whether a move may stay hidden after its step. A loaded game with secrets need not say so, and is assumed to. */
export function keepsSecretsToEnd({ rules, hasSecrets, contain }: Game): boolean {
  return rules.reveal !== undefined || (hasSecrets && contain !== undefined);
}
