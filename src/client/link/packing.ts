/** Between a device's data and parcels. */
import { mergeBackup } from "../backup/merge.ts";
import { isPreference } from "../backup/settings.ts";
import { loadListed, takeInventory } from "../backup/transfer.ts";
import type { Device } from "../device.ts";
import type { Incoming } from "../history/merge.ts";
import { loadRoster } from "../players/matches.ts";
import { saveRoster } from "../players/players.ts";
import { type Contents, EMPTY_PARCEL, fingerprintsOf, type Parcel } from "./parcel.ts";
import { datePreferences, mergePreferences } from "./preferences.ts";
import { dateRatings } from "./rating-edits.ts";
import { collectSeats, mergeSeats } from "./seats.ts";
import type { StoredLink } from "./stored-link.ts";

/** A parcel is closed once its records are this long. */
export const PARCEL_LENGTH = 1_000_000;

/** All that the device has to share. */
export function contentsOf(device: Device, { server, ratingFile }: StoredLink): Promise<Contents> {
  return device.exclusively(async () => {
    // Until a roster is stored, its owner may have a new id each time that it is loaded.
    const roster = await loadRoster(device);
    await saveRoster(device, roster, roster);
    const inventory = await takeInventory(device, device.ratings(ratingFile));
    return {
      ...inventory,
      ratings: await dateRatings(device, device.ratings(ratingFile)),
      settings: inventory.settings.filter(({ key }) => !isPreference(key)),
      preferences: await datePreferences(device),
      seats: await collectSeats(device, server),
    };
  });
}

/**
 * Puts `news`, which is part of `all`, into parcels. Each can be merged alone and in any order, so each also has the
 * players, and whether its matches were brought back. Their ratings mend a merge that was cut short.
 */
export async function* pack(device: Device, all: Contents, news: Contents): AsyncGenerator<Parcel> {
  const earned = all.ratings.filter(({ score, start }) => score !== start);
  function parcelOf(others: Contents, matches: readonly Incoming[]): Parcel {
    const ids = new Set(matches.map(({ summary }) => summary.id));
    return {
      ...others,
      matches,
      players: all.players,
      deleted: [...new Set([...others.deleted, ...all.deleted.filter(({ id }) => ids.has(id))])],
      ratings: [...new Set([...others.ratings, ...earned])],
    };
  }
  let others: Contents = { ...news, matches: [] };
  let [matches, length]: [Incoming[], number] = [[], 0];
  for await (const match of loadListed(device, news.matches)) {
    matches.push(match);
    length += match.lines.length;
    if (length < PARCEL_LENGTH) continue;
    yield parcelOf(others, matches);
    [others, matches, length] = [EMPTY_PARCEL, [], 0];
  }
  if (matches.length > 0 || fingerprintsOf(others).length > 0) yield parcelOf(others, matches);
}

/** Merges a parcel, and returns the ids of the matches that it added or changed. */
export function unpack(
  device: Device,
  { server, ratingFile }: StoredLink,
  parcel: Parcel,
): Promise<string[]> {
  return device.exclusively(async () => {
    await mergePreferences(device, parcel.preferences);
    const ratings = device.ratings(ratingFile);
    const { saved } = await mergeBackup(device, ratings, parcel, await dateRatings(device, ratings));
    await dateRatings(device, ratings, parcel.ratings);
    await mergeSeats(device, server, parcel.seats);
    return saved.map(({ id }) => id);
  });
}
