/**
 * What is kept of deleted matches. It lets a linked device delete them too, keeps their rating points from being added
 * again, and keeps a deleted daily challenge from getting a second first try.
 */
import * as z from "zod/mini";
import type { MatchSummary } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { idsOf, nameShape, playerIdShape, type Roster } from "../players/roster.ts";
import { readList, readStored, writeStored } from "../stored.ts";
import { derivedId, matchIdShape } from "./ids.ts";
import { DELETIONS_KEY } from "./listing.ts";
import { combined, versionOf } from "./versions.ts";

/** Release 1.1 kept only the daily challenges that were deleted, under this key. */
const TRIES_KEY = "deleted-tries";

const triesShape = z.array(z.object({ game: z.string(), date: z.string(), name: z.string() }));

export const gainsShape = z.array(z.int().check(z.nonnegative()));

export const deletionShape = z
  .object({
    id: matchIdShape,
    copyOf: z.optional(matchIdShape),
    /** When the match was deleted, or brought back. Of two deletions of one match, the later says which it is. */
    at: z.number(),
    isRestored: z.optional(z.literal(true)),
    players: z.array(z.object({ name: nameShape })),
    playerIds: z.array(z.nullable(playerIdShape)),
    gains: gainsShape,
    endedAt: z.optional(z.number()),
    /** Of the first try at a daily challenge: its game and date. */
    challenge: z.optional(z.string()),
  })
  .check(z.refine(({ players, playerIds }) => players.length === playerIds.length));

export type Deletion = z.infer<typeof deletionShape>;

export function challengeKey(game: string, date: string): string {
  return `${game} ${date}`;
}

/** The summary must have its `playerIds` and `gains`. */
export function deletionOf(summary: MatchSummary, at: number): Deletion {
  const { id, copyOf, game, daily, practice, isUntouched, players, playerIds = [], gains = [] } = summary;
  const challenge = daily && !practice && !isUntouched ? challengeKey(game, daily.date) : undefined;
  return {
    id,
    copyOf,
    at,
    players: players.map(({ name }) => ({ name })),
    playerIds: [...playerIds],
    gains: [...gains],
    endedAt: versionOf(summary).endedAt,
    challenge,
  };
}

/** One for each match, with its latest state. */
export function mergeDeletions(deletions: readonly Deletion[]): Deletion[] {
  const byId = new Map<string, Deletion>();
  for (const next of deletions) {
    const old = byId.get(next.id) ?? next;
    const latest = next.at > old.at || (next.at === old.at && next.isRestored) ? next : old;
    byId.set(next.id, combined(latest, latest === old ? next : old));
  }
  return [...byId.values()];
}

export async function readDeletions(device: Device, roster: Roster): Promise<Deletion[]> {
  const tries = (triesShape.safeParse(await readStored(device, TRIES_KEY)).data ?? []).map(
    ({ game, date, name }) => {
      const [players, challenge] = [[{ name }], challengeKey(game, date)];
      const playerIds = idsOf(roster, { players, daily: { date } });
      return { id: derivedId(`${challenge} ${name}`), at: 0, players, playerIds, gains: [], challenge };
    },
  );
  const stored = (await readList(device, DELETIONS_KEY)).flatMap(
    (each) => deletionShape.safeParse(each).data ?? [],
  );
  return mergeDeletions([...stored, ...tries]);
}

export function writeDeletions(device: Device, deletions: readonly Deletion[]): Promise<void> {
  return writeStored(device, DELETIONS_KEY, deletions);
}

/** A time that is later than all of these, even if another device's clock is ahead. */
export function timeAfter(deletions: readonly Deletion[]): number {
  return deletions.reduce((time, { at }) => Math.max(time, at + 1), Date.now());
}
