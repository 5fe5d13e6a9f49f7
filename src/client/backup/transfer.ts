/** Between a device and a backup, and the words for what was done. */
import { counted, foldName, listOf, printable } from "../../core/text.ts";
import type { Rating, RatingStore } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { type Incoming, mergeMatches } from "../history/merge.ts";
import type { Backup } from "./file.ts";
import { mergeSetting, parseSetting, type Setting, settingKeys } from "./settings.ts";

export async function collectBackup({ games, store }: Device, ratings: RatingStore): Promise<Backup> {
  const summaries = await store.list();
  const matches: Incoming[] = [];
  for (const { id } of summaries.toReversed()) {
    const saved = await store.load(id);
    if (saved) matches.push(saved);
  }
  const settings: Setting[] = [];
  for (const key of settingKeys(games, summaries)) {
    const setting = parseSetting(key, await store.read(key));
    if (setting) settings.push(setting);
  }
  return { matches, ratings: await ratings.list(), settings };
}

export function describeBackup({ matches, ratings, settings }: Backup, damaged: readonly string[]): string[] {
  const parts = [
    counted(matches.length - damaged.length, "match", "matches"),
    counted(ratings.length, "rating"),
    counted(settings.length, "setting"),
  ];
  return [
    `Backed up ${listOf(parts)}.`,
    ...damaged.map((id) => `The saved match ${printable(id)} is damaged, and is left out.`),
  ];
}

/** The people and points that `stored` lacks. Play only ever adds to a rating, so of two for one person the higher is the later. */
export function ratingsAhead(
  ratings: readonly Rating[],
  stored: readonly Rating[],
): { newcomers: Rating[]; gains: Map<string, bigint> } {
  const exact = new Map(stored.map((rating) => [rating.name, rating]));
  const alike = new Map(stored.map((rating) => [foldName(rating.name), rating]));
  const newcomers: Rating[] = [];
  const gains = new Map<string, bigint>();
  for (const rating of ratings) {
    const own = exact.get(rating.name) ?? alike.get(foldName(rating.name));
    if (!own) newcomers.push(rating);
    else if (rating.score - own.score > (gains.get(own.name) ?? 0n))
      gains.set(own.name, rating.score - own.score);
  }
  return { newcomers, gains };
}

/** Returns how many changed. */
async function restoreRatings(store: RatingStore, ratings: readonly Rating[]): Promise<number> {
  const { newcomers, gains } = ratingsAhead(ratings, await store.list());
  await store.addPeople(newcomers);
  for (const [name, gain] of gains) await store.add(name, gain);
  return newcomers.length + gains.size;
}

/** Adds what the device lacks, and says what that was. If it is interrupted, doing it again adds the rest. */
export async function restoreBackup(
  { store }: Device,
  ratings: RatingStore,
  backup: Backup,
): Promise<string> {
  const { added, continued, known } = await mergeMatches(store, backup.matches);
  let settings = 0;
  for (const setting of backup.settings) {
    const merged = mergeSetting(setting, await store.read(setting.key));
    if (merged === undefined) continue;
    await store.write(setting.key, merged);
    settings++;
  }
  const rated = await restoreRatings(ratings, backup.ratings);
  const parts = [
    added > 0 && counted(added, "match", "matches"),
    continued > 0 && `the later moves of ${counted(continued, "match", "matches")}`,
    rated > 0 && counted(rated, "rating"),
    settings > 0 && counted(settings, "setting"),
  ].filter((part) => part !== false);
  if (parts.length === 0) return "Everything in the backup is here already, so nothing was changed.";
  const already = known > 0 ? ` ${counted(known, "match was", "matches were")} here already.` : "";
  return `Restored ${listOf(parts)}.${already}`;
}
