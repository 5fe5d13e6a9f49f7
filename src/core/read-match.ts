import { findGame } from "./find-game.ts";
import type { Games } from "./game.ts";
import type { Match } from "./match.ts";
import { atLine, parseRecord } from "./parse-record.ts";
import { replay } from "./replay.ts";
import type { Result } from "./result.ts";

/** Reads the text of a record of any of these games, and replays it under the rules. */
export function readMatch(games: Games, text: string): Result<Match> {
  const record = parseRecord(text);
  if (!record.ok) return record;
  const game = findGame(games, record.value.header.game);
  return game.ok ? replay(game.value, record.value) : atLine(record.value.lineNumbers?.[0] ?? 1, game);
}
