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
import { findId, idsOf, isSameName, nameOf, type Roster } from "./roster.ts";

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
  /** Between linked devices: when a person last changed the start. */
  readonly editedAt?: number;
}

export function currentName(
  roster: Roster,
  { name, player }: Pick<TravellingRating, "name" | "player">,
): string {
  return player === undefined ? name : nameOf(roster, player, name);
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

/** The names that players have given up, folded, each with the name that its player has now. */
function renamesBetween(before: Ledger, after: Ledger): Map<string, string> {
  const renames = new Map<string, string>();
  for (const { id } of after.roster.names) {
    // An id that had no entry is the folded name that its player had.
    const former = nameOf(before.roster, id, id);
    const name = currentName(after.roster, { name: former, player: findId(before.roster, former) });
    if (!isSameName(name, former)) renames.set(foldName(former), name);
  }
  // A rating for Player is the owner's only if they have earned points under that name, and nobody else has it.
  if (gainsOf(before).of(NO_NAME) === 0n || findId(after.roster, NO_NAME)) renames.delete(foldName(NO_NAME));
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

/** Of two starts for one player, the one that was edited last counts, or else the higher. */
function outweighs(a: TravellingRating, b: TravellingRating): boolean {
  const lead = (a.editedAt ?? 0) - (b.editedAt ?? 0);
  return lead === 0 ? a.start > b.start : lead > 0;
}

/** One rating for each player, under the name that they have now. */
function bestOfEach(roster: Roster, ratings: readonly TravellingRating[]): TravellingRating[] {
  const best = new Map<string, TravellingRating>();
  for (const rating of ratings) {
    const name = currentName(roster, rating);
    const other = best.get(name);
    if (!other || outweighs(rating, other)) best.set(name, { ...rating, name });
  }
  return [...best.values()];
}

/** Moves the ratings of renamed players, and returns what each rating must still gain to fit `after`. */
async function followPlayers(store: RatingStore, before: Ledger, after: Ledger): Promise<Totals> {
  const [changes, renames] = [gainsOf(after), renamesBetween(before, after)];
  for (const { name, score } of gainsOf(before).list())
    changes.add(renames.get(foldName(name)) ?? name, -score);
  // Where one player takes the name that another gives up, the rating stays under that name and its points move.
  const taken = new Set([...renames.values()].map(foldName));
  for (const [from, to] of [...renames].filter(([name]) => taken.has(name))) {
    const points = await store.read(from);
    changes.add(from, -points);
    changes.add(to, points);
  }
  for (const [from, to] of renames) if (!taken.has(from)) await store.rename(from, to);
  return changes;
}

/**
 * Changes the stored ratings from what fits `before` to what fits `after`, with any better start that is `arriving`,
 * and returns how many changed. `edits` says when the stored ones were edited.
 */
export async function settleRatings(
  store: RatingStore,
  before: Ledger,
  after: Ledger,
  arriving: readonly TravellingRating[] = [],
  edits: readonly TravellingRating[] = [],
): Promise<number> {
  const [gains, changes] = [gainsOf(after), await followPlayers(store, before, after)];
  const findStored = ratingFinder(arriving.length > 0 ? await store.list() : []);
  const findEdit = ratingFinder(bestOfEach(after.roster, edits));
  const newcomers: Rating[] = [];
  for (const rating of bestOfEach(after.roster, arriving)) {
    const { name } = rating;
    const [stored, due] = [findStored(name), rating.start + gains.of(name)];
    const missing = due - changes.of(name) - (stored?.score ?? 0n);
    const own = { ...rating, start: rating.start - missing, editedAt: findEdit(name)?.editedAt };
    // A rating.txt that was copied here, or has outlived its database, already holds the points that are arriving.
    const isCopy = own.start === rating.score && rating.start < rating.score && changes.of(name) > 0n;
    if (stored && (isCopy || outweighs(rating, own))) changes.add(name, missing);
    if (!stored) newcomers.push({ name, score: due });
  }
  for (const { name } of newcomers) changes.add(name, -changes.of(name));
  await store.addPeople(newcomers);
  for (const { name, score } of changes.list()) await store.add(findStored(name)?.name ?? name, score);
  return newcomers.length + changes.list().length;
}
