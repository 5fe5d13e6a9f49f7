/** Between a device and a backup, and the words for what was done. */
import { counted, listOf, printable } from "../../core/text.ts";
import type { RatingStore } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { isWorthKeeping } from "../history/listing.ts";
import type { Incoming } from "../history/merge.ts";
import { loadLedger, withStarts } from "../players/ledger.ts";
import { seated } from "../players/matches.ts";
import type { Backup } from "./file.ts";
import { mergeFile } from "./merge.ts";
import { parseSetting, type Setting, settingKeys } from "./settings.ts";

/** A backup without the records of its matches. */
export interface Inventory extends Omit<Backup, "matches"> {
  readonly matches: readonly Pick<Incoming, "summary">[];
}

/** All of a device's data, the oldest match first. Call it inside `device.exclusively`. */
export async function takeInventory(device: Device, ratings: RatingStore): Promise<Inventory> {
  const { games, store } = device;
  const totals = await ratings.list();
  const ledger = await loadLedger(device);
  const settings: Setting[] = [];
  for (const key of settingKeys(
    games,
    ledger.summaries.map((summary) => seated(ledger.roster, summary)),
  )) {
    const setting = parseSetting(key, await store.read(key));
    if (setting) settings.push(setting);
  }
  return {
    matches: ledger.summaries
      .filter(isWorthKeeping)
      .reverse()
      .map((summary) => ({ summary })),
    deleted: ledger.deletions,
    players: ledger.roster,
    ratings: withStarts(ledger, totals),
    settings,
  };
}

/** The matches of an inventory that are still there, with their records. */
export async function* loadListed({ store }: Device, listed: Inventory["matches"]): AsyncGenerator<Incoming> {
  for (const {
    summary: { id, playerIds, gains },
  } of listed) {
    const saved = await store.load(id);
    if (saved) yield { ...saved, summary: { playerIds, gains, ...saved.summary } };
  }
}

export async function collectBackup(device: Device, ratings: RatingStore): Promise<Backup> {
  const inventory = await device.exclusively(() => takeInventory(device, ratings));
  const matches: Incoming[] = [];
  for await (const match of loadListed(device, inventory.matches)) matches.push(match);
  return { ...inventory, matches };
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

/** Adds what the device lacks, and says what that was. If it is interrupted, doing it again adds the rest. */
export async function restoreBackup(device: Device, store: RatingStore, backup: Backup): Promise<string> {
  const { added, continued, known, ratings, settings } = await mergeFile(device, store, backup);
  const parts = [
    added > 0 && counted(added, "match", "matches"),
    continued > 0 && `the later moves of ${counted(continued, "match", "matches")}`,
    ratings > 0 && counted(ratings, "rating"),
    settings > 0 && counted(settings, "setting"),
  ].filter((part) => part !== false);
  if (parts.length === 0) return "Everything in the backup is here already, so nothing was changed.";
  const already = known > 0 ? ` ${counted(known, "match was", "matches were")} here already.` : "";
  return `Restored ${listOf(parts)}.${already}`;
}
