/**
 * Between linked devices, the latest edit of a rating wins, even if it lowers it. A device finds edits by comparing the
 * ratings with those that it last saw. Play moves a score and leaves its start, and an edit moves both.
 */
import { foldName } from "../../core/text.ts";
import type { PlayerId, RatingStore } from "../../store/types.ts";
import type { Device } from "../device.ts";
import {
  currentName,
  type Ledger,
  loadLedger,
  type TravellingRating,
  withStarts,
} from "../players/ledger.ts";
import type { Roster } from "../players/roster.ts";
import { readStored } from "../stored.ts";

interface Seen {
  readonly name: string;
  readonly player?: PlayerId;
  readonly score: string;
  readonly start: string;
  readonly editedAt?: number;
}

/** For each player, the last of their ratings to be edited. */
function byPlayer<Dated extends Pick<Seen, "name" | "player" | "editedAt">>(
  roster: Roster,
  ratings: readonly Dated[],
): Map<string, Dated> {
  const inOrder = ratings.toSorted((a, b) => (a.editedAt ?? 0) - (b.editedAt ?? 0));
  return new Map(inOrder.map((rating) => [foldName(currentName(roster, rating)), rating]));
}

/**
 * Gives back the points of players whose line was lost, and who have since played from 0. That is no edit: a score
 * that somebody sets to 0 is seen as 0.
 */
async function restoreLost(
  store: RatingStore,
  ledger: Ledger,
  seen: ReadonlyMap<string, Seen>,
): Promise<void> {
  for (const { name, score, start } of withStarts(ledger, await store.list())) {
    const old = seen.get(foldName(name));
    const lost = BigInt(old?.score ?? 0);
    if (old && lost !== 0n && score !== 0n && start === BigInt(old.start) - lost) await store.add(name, lost);
  }
}

/**
 * The ratings, each with the date of its last edit. Call it inside `device.exclusively`. Right after a merge, `merged`
 * are the ratings that took part, whose dates explain whatever has changed.
 */
export async function dateRatings(
  device: Device,
  store: RatingStore,
  merged?: readonly TravellingRating[],
): Promise<TravellingRating[]> {
  const [key, ledger] = [`link-ratings:${store.source ?? ""}`, await loadLedger(device)];
  const stored = (await readStored<Seen[]>(device, key)) ?? [];
  const seen = byPlayer(ledger.roster, stored);
  const dates = byPlayer(ledger.roster, [...stored, ...(merged ?? [])]);
  if (!merged) await restoreLost(store, ledger, seen);
  const ratings = withStarts(ledger, await store.list()).map((rating) => {
    const [old, editedAt] = [seen.get(foldName(rating.name)), dates.get(foldName(rating.name))?.editedAt];
    const isEdited = !merged && old && old.score !== `${rating.score}` && old.start !== `${rating.start}`;
    if (!isEdited) return { ...rating, editedAt };
    return { ...rating, editedAt: Math.max(store.changedAt?.() ?? Date.now(), (editedAt ?? 0) + 1) };
  });
  // A rating that is missing, or cannot be read, is remembered until it is back.
  for (const { score, start, ...rest } of ratings)
    seen.set(foldName(rest.name), { ...rest, score: `${score}`, start: `${start}` });
  if (JSON.stringify([...seen.values()]) !== JSON.stringify(stored))
    await device.store.write(key, [...seen.values()]);
  return ratings;
}
