/** The one way in which data from elsewhere joins a device: from a backup, an imported record or a linked device. */
import type { RatingStore } from "../../store/types.ts";
import type { Device } from "../device.ts";
import {
  deletionOf,
  mergeDeletions,
  readDeletions,
  timeAfter,
  writeDeletions,
} from "../history/deletions.ts";
import { type MergeReport, mergeMatches } from "../history/merge.ts";
import { versionOf } from "../history/versions.ts";
import { noteRivals } from "../local/rivals.ts";
import { completeSummaries, loadLedger, settleRatings, withStarts } from "../players/ledger.ts";
import { loadRoster } from "../players/matches.ts";
import { mergeRosters } from "../players/merge-rosters.ts";
import { saveRoster } from "../players/players.ts";
import type { Backup } from "./file.ts";
import { mergeSetting, type Setting } from "./settings.ts";

export interface Changes extends MergeReport {
  readonly deleted: number;
  readonly ratings: number;
  readonly settings: number;
}

async function mergeSettings({ store }: Device, settings: readonly Setting[]): Promise<number> {
  let changed = 0;
  for (const setting of settings) {
    const merged = mergeSetting(setting, await store.read(setting.key));
    if (merged === undefined) continue;
    await store.write(setting.key, merged);
    changed++;
  }
  return changed;
}

/**
 * Adds what the device lacks, and deletes the matches that were deleted elsewhere. Repeating it changes nothing, and
 * devices that merge the same data in any order end up alike. Call it inside `device.exclusively`. `edits` are the
 * device's ratings with their dates, if it has any.
 */
export async function mergeBackup(
  device: Device,
  store: RatingStore,
  backup: Backup,
  edits: Backup["ratings"] = [],
): Promise<Changes> {
  const before = await loadLedger(device);
  const roster = backup.players ? mergeRosters(before.roster, backup.players) : before.roster;
  const known = mergeDeletions([...before.deletions, ...backup.deleted]);
  const deleted = new Set(known.filter(({ isRestored }) => !isRestored).map(({ id }) => id));
  const doomed = before.summaries.filter(({ id }) => deleted.has(id));
  // A match may have earned more here than on the device that deleted it.
  const deletions = mergeDeletions([...known, ...doomed.map((summary) => deletionOf(summary, 0))]);
  if (JSON.stringify(deletions) !== JSON.stringify(before.deletions)) await writeDeletions(device, deletions);
  for (const { id } of doomed) await device.store.remove(id);
  const settings = await mergeSettings(device, backup.settings);
  await saveRoster(device, before.roster, roster);
  const matches = await mergeMatches(device.store, backup.matches, deleted);
  const latest = new Map([...before.summaries, ...matches.saved].map((summary) => [summary.id, summary]));
  for (const { id } of doomed) latest.delete(id);
  const saved = await completeSummaries(device, roster, [...latest.values()]);
  const after = { roster, matches: [...saved.map(versionOf), ...deletions] };
  await noteRivals(device, after.matches);
  const ratings = await settleRatings(store, before, after, backup.ratings, edits);
  return { ...matches, deleted: doomed.length, ratings, settings };
}

/** A file may come from a release that counted another version of a match. Its scores stand, so its starts give way. */
function restarted({ matches, deleted, players, ratings }: Backup): Backup["ratings"] {
  const versions = [...matches.map(({ summary }) => versionOf(summary)), ...deleted];
  return players && versions.some(({ copyOf }) => copyOf)
    ? withStarts({ roster: players, matches: versions }, ratings)
    : ratings;
}

/** Merges a file that a person chose. It deletes nothing, and brings back any of its matches that they had deleted. */
export function mergeFile(device: Device, store: RatingStore, backup: Backup): Promise<Changes> {
  return device.exclusively(async () => {
    const summaries = await device.store.list();
    const earlier = await readDeletions(device, await loadRoster(device, summaries));
    const held = new Set(summaries.map(({ id }) => id));
    const inFile = new Set(backup.matches.map(({ summary }) => summary.id));
    const at = timeAfter(earlier);
    const restored = earlier
      .filter(({ id, isRestored }) => inFile.has(id) && !isRestored)
      .map((deletion) => ({ ...deletion, at, isRestored: true as const }));
    const deleted = [...backup.deleted.filter(({ id }) => !held.has(id)), ...restored];
    return mergeBackup(device, store, { ...backup, deleted, ratings: restarted(backup) });
  });
}
