/** Matches in a store: finding, opening and adding them. */

import { howToLoad } from "../../core/find-game.ts";
import type { Match } from "../../core/match.ts";
import { readMatch } from "../../core/read-match.ts";
import { formatRecord } from "../../core/record.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { fold, quote } from "../../core/text.ts";
import type { MatchStore, SavedMatch } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { type SaveDetails, summarise } from "./summary.ts";

export interface OpenedMatch extends SavedMatch {
  readonly match: Match;
}

export async function findSaved(store: MatchStore, id: string): Promise<Result<SavedMatch>> {
  const saved = (await store.load(id)) ?? (await store.load(fold(id)));
  return saved ? ok(saved) : refuse("unknown", `There is no saved match ${quote(id)}.`);
}

export async function openSaved({ games, store }: Device, id: string): Promise<Result<OpenedMatch>> {
  const saved = await findSaved(store, id);
  if (!saved.ok) return saved;
  const { game } = saved.value.summary;
  if (!games.some((each) => each.id === game))
    return refuse("config", `The match ${quote(id)} is kept, but its game is not loaded. ${howToLoad(game)}`);
  const match = readMatch(games, saved.value.lines);
  return match.ok
    ? ok({ ...saved.value, match: match.value })
    : refuse(match.code, `The saved match ${quote(id)} cannot be read: ${match.message}`);
}

/** Adds a match that was played elsewhere. False if one with that id is there already. */
export async function addFinishedMatch(
  store: MatchStore,
  match: Match,
  details: SaveDetails,
): Promise<boolean> {
  const update = { summary: summarise(match, details), notes: {}, seq: 0, lines: formatRecord(match) };
  return (await store.save(update)) === "saved";
}
