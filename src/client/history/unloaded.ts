/** Saved matches of a game that is not loaded, or whose code has changed. They cannot be replayed, but are kept whole. */
import type { Games } from "../../core/game.ts";
import { parseRecord } from "../../core/parse-record.ts";
import { parseName, printable } from "../../core/text.ts";
import { describeValue } from "../../games/generic/data.ts";
import type { MatchSummary } from "../../store/types.ts";
import type { SaveDetails } from "./summary.ts";

/** What the record itself says of the match. `undefined` if its game is built in, or if it is not a whole record. */
export function summariseUnloaded(
  games: Games,
  lines: string,
  details: SaveDetails,
): MatchSummary | undefined {
  const record = parseRecord(lines);
  if (!record.ok || record.value.fault) return undefined;
  const { header, entries } = record.value;
  const { game, config, players, practice = false } = header;
  const isBuiltIn = games.some(({ id, contain }) => id === game && !contain);
  const names = [game, ...players.flatMap(({ name, level = name }) => [name, level])];
  if (isBuiltIn || !names.every((name) => parseName(name).ok)) return undefined;
  const end = entries.find((entry) => entry.type === "end");
  const lastMove = entries.findLast((entry) => entry.type === undefined);
  if (end && end.ranks.length !== players.length) return undefined;
  return {
    ...details,
    game,
    variant: printable(describeValue(config)) || "standard",
    players,
    steps: lastMove ? lastMove.step + 1 : 0,
    practice: practice || entries.some(({ type }) => type === "hint"),
    outcome: end && { ranks: end.ranks, reason: end.reason, error: end.error },
  };
}
