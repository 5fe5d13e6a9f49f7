/**
 * A rating is what its player started with, plus the gains of their matches. Only the total is stored, where people can
 * read and edit it, so the start is the total less the gains. This file keeps the totals right when matches arrive
 * from elsewhere, or a player is renamed.
 */
import { at } from "../../core/lists.ts";
import { readMatch } from "../../core/read-match.ts";
import { foldName } from "../../core/text.ts";
import type { MatchSummary, PlayerId, Rating, RatingStore } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { type Deletion, readDeletions } from "../history/deletions.ts";
import { countedVersions, type Version, versionOf } from "../history/versions.ts";
import { NO_NAME } from "../setup/default-names.ts";
import { readStored, writeStored } from "../stored.ts";
import { gainsIn } from "./gains.ts";
import { loadRoster } from "./matches.ts";
import { findId, idsOf, nameOf, type Roster } from "./roster.ts";

/** Releases 1.0 and 1.1 saved no gains. They are worked out from each record once, and kept under this key. */
const EARLIER_GAINS_KEY = "earlier-gains";

type Rated = Version & Pick<MatchSummary, "players">;

export interface Ledger {
  readonly roster: Roster;
  /** Deleted matches are among them, because their points stay. */
  readonly matches: readonly Rated[];
}

/** A rating as it travels to another device. */
export interface TravellingRating extends Rating {
  /** The score less the gains of the player's matches. */
  readonly start: bigint;
  /** Who it belongs to, in case they have been renamed. */
  readonly player?: PlayerId;
}

/** The summaries, each with its `playerIds` and `gains`, even if it was saved without them. */
export async function completeSummaries(
  device: Device,
  roster: Roster,
  summaries: readonly MatchSummary[],
): Promise<MatchSummary[]> {
  const earlier = new Map(await readStored<[string, number[]][]>(device, EARLIER_GAINS_KEY));
  const known = earlier.size;
  async function earlierGains({ id, steps, game, ownSeat }: MatchSummary): Promise<number[]> {
    if (ownSeat !== undefined || !device.games.find((each) => each.id === game)?.ratingGain) return [];
    const key = `${id} ${steps}`;
    if (!earlier.has(key)) {
      const match = readMatch(device.games, (await device.store.load(id))?.lines ?? "");
      earlier.set(key, match.ok ? gainsIn(match.value) : []);
    }
    return earlier.get(key) ?? [];
  }
  const complete: MatchSummary[] = [];
  for (const summary of summaries)
    complete.push({
      ...summary,
      playerIds: idsOf(roster, summary),
      gains: summary.gains ?? (await earlierGains(summary)),
    });
  if (earlier.size > known) await writeStored(device, EARLIER_GAINS_KEY, [...earlier]);
  return complete;
}

export async function loadLedger(
  device: Device,
): Promise<Ledger & { readonly summaries: MatchSummary[]; readonly deletions: Deletion[] }> {
  const listed = await device.store.list();
  const roster = await loadRoster(device, listed);
  const summaries = await completeSummaries(device, roster, listed);
  const deletions = await readDeletions(device, roster);
  return { roster, summaries, deletions, matches: [...summaries.map(versionOf), ...deletions] };
}

/** Adds up points by name, where names that look alike are one. */
class Totals {
  readonly #byFold = new Map<string, Rating>();

  of(name: string): bigint {
    return this.#byFold.get(foldName(name))?.score ?? 0n;
  }

  add(name: string, points: bigint): void {
    const old = this.#byFold.get(foldName(name)) ?? { name, score: 0n };
    this.#byFold.set(foldName(name), { name: old.name, score: old.score + points });
  }

  list(): Rating[] {
    return [...this.#byFold.values()].filter(({ score }) => score !== 0n);
  }
}

/** Each player's gains, from the one version of each match that counts. */
function gainsOf({ roster, matches }: Ledger): Totals {
  const totals = new Totals();
  for (const { players, playerIds = [], gains = [] } of countedVersions(matches).values())
    for (const [seat, player] of playerIds.entries())
      if (player !== null && gains[seat])
        totals.add(nameOf(roster, player, at(players, seat).name), BigInt(gains[seat]));
  return totals;
}

export function withStarts(ledger: Ledger, ratings: readonly Rating[]): TravellingRating[] {
  const gains = gainsOf(ledger);
  return ratings.map(({ name, score }) => ({
    name,
    score,
    start: score - gains.of(name),
    player: findId(ledger.roster, name),
  }));
}

/** The names that nobody has any more, each with the name that its player has now. */
function renamesBetween(before: Ledger, after: Ledger): Map<string, string> {
  const renames = new Map<string, string>();
  for (const { id, name } of after.roster.names) {
    // An id that had no entry is the folded name that its player had.
    const former = nameOf(before.roster, id, id);
    if (findId(before.roster, former) !== undefined && findId(after.roster, former) === undefined)
      renames.set(foldName(former), name);
  }
  // A rating for Player is the owner's only if they have earned points under that name.
  if (gainsOf(before).of(NO_NAME) === 0n) renames.delete(foldName(NO_NAME));
  return renames;
}

/** Finds a rating by its exact name, or else by one that looks alike. */
export function ratingFinder<Found extends Rating>(
  ratings: readonly Found[],
): (name: string) => Found | undefined {
  const exact = new Map(ratings.map((rating) => [rating.name, rating]));
  const alike = new Map(ratings.map((rating) => [foldName(rating.name), rating]));
  return (name) => exact.get(name) ?? alike.get(foldName(name));
}

/**
 * Changes the stored ratings from what fits `before` to what fits `after`, and returns how many changed. Of two starts
 * for one player, the stored one and one that is `arriving`, the higher counts. Every change is an addition, so a match
 * that is being played meanwhile loses nothing.
 */
export async function settleRatings(
  store: RatingStore,
  before: Ledger,
  after: Ledger,
  arriving: readonly TravellingRating[] = [],
): Promise<number> {
  const [gains, changes] = [gainsOf(after), gainsOf(after)];
  for (const { name, score } of gainsOf(before).list()) changes.add(name, -score);
  for (const [from, to] of renamesBetween(before, after)) {
    await store.rename(from, to);
    changes.add(to, changes.of(from));
    changes.add(from, -changes.of(from));
  }
  const findStored = ratingFinder(arriving.length > 0 ? await store.list() : []);
  const newcomers = new Map<string, bigint>();
  for (const { player, start, ...rating } of arriving) {
    const name = player === undefined ? rating.name : nameOf(after.roster, player, rating.name);
    const [stored, due] = [findStored(name), start + gains.of(name)];
    const missing = due - changes.of(name) - (stored?.score ?? 0n);
    if (stored && missing > 0n) changes.add(name, missing);
    if (!stored && due >= (newcomers.get(name) ?? due)) newcomers.set(name, due);
  }
  for (const name of newcomers.keys()) changes.add(name, -changes.of(name));
  await store.addPeople([...newcomers].map(([name, score]) => ({ name, score })));
  for (const { name, score } of changes.list()) await store.add(findStored(name)?.name ?? name, score);
  return newcomers.size + changes.list().length;
}
