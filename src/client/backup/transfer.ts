/** Between a device and a backup, and the words for what was done. */
import { counted, listOf, printable } from "../../core/text.ts";
import type { MatchSummary, RatingStore } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { isWorthKeeping } from "../history/listing.ts";
import type { Incoming } from "../history/merge.ts";
import { loadLedger, withStarts } from "../players/ledger.ts";
import { seated } from "../players/matches.ts";
import type { Backup } from "./file.ts";
import { mergeFile } from "./merge.ts";
import { parseSetting, type Setting, settingKeys } from "./settings.ts";

/** All of a device's data, with those of its matches that `isWanted` picks. */
export async function collectBackup(
  device: Device,
  ratings: RatingStore,
  isWanted: (summary: MatchSummary) => boolean = () => true,
): Promise<Backup> {
  const { games, store } = device;
  // The ratings are read first, so that a throw that is played meanwhile cannot pass for a higher start.
  const totals = await ratings.list();
  const ledger = await loadLedger(device);
  const matches: Incoming[] = [];
  for (const { id, playerIds, gains } of ledger.summaries.filter(isWorthKeeping).filter(isWanted).reverse()) {
    const saved = await store.load(id);
    if (saved) matches.push({ ...saved, summary: { playerIds, gains, ...saved.summary } });
  }
  const settings: Setting[] = [];
  for (const key of settingKeys(
    games,
    ledger.summaries.map((summary) => seated(ledger.roster, summary)),
  )) {
    const setting = parseSetting(key, await store.read(key));
    if (setting) settings.push(setting);
  }
  return {
    matches,
    deleted: ledger.deletions,
    players: ledger.roster,
    ratings: withStarts(ledger, totals),
    settings,
  };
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
