import type { Games } from "../../core/game.ts";
import { startOf } from "../../core/header.ts";
import { readMatch } from "../../core/read-match.ts";
import { formatRecord } from "../../core/record.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { gainsIn } from "../players/gains.ts";
import { derivedId, matchIdShape } from "./ids.ts";
import type { Incoming } from "./merge.ts";
import { summarise } from "./summary.ts";

export function looksLikeBackup(text: string): boolean {
  return /^[\t \ufeff]*\{"rushambo":"backup"/m.test(text);
}

/** Checks the text of a record file, and makes it a match for `importMatch`, with its own id, date and score. */
export function readImport(games: Games, text: string): Result<Incoming> {
  if (looksLikeBackup(text)) return refuse("record", "It is a backup, so restore it instead.");
  const match = readMatch(games, text);
  if (!match.ok) return match;
  const { header, outcome } = match.value;
  if (!outcome) return refuse("unfinished", "Its match is unfinished, or its last lines are missing.");
  const lines = formatRecord(match.value);
  const id = matchIdShape.safeParse(header.id).data ?? derivedId(lines);
  const time = Math.min(startOf(header) ?? Date.now(), Date.now());
  return ok({
    summary: summarise(match.value, { id, startedAt: time, updatedAt: time, gains: gainsIn(match.value) }),
    notes: {},
    lines,
  });
}
