import type { Match } from "../core/match.ts";
import { atLine, parseRecord } from "../core/parse-record.ts";
import { replay } from "../core/replay.ts";
import type { Result } from "../core/result.ts";
import { findGame } from "./index.ts";

/** Reads the text of a record of any game, and replays it under the rules. */
export function readMatch(text: string): Result<Match> {
  const record = parseRecord(text);
  if (!record.ok) return record;
  const game = findGame(record.value.header.game);
  return game.ok ? replay(game.value, record.value) : atLine(record.value.lineNumbers?.[0] ?? 1, game);
}
