/** The other versions of a match that is being played. A stored list of the few matches that have any saves looking. */
import type { Device } from "../device.ts";
import { deletedVersions } from "../history/listing.ts";
import { originalOf, type Version, versionOf } from "../history/versions.ts";
import { loadLedger } from "../players/ledger.ts";
import { readStored, writeStored } from "../stored.ts";

const KEY = "matches with versions";

/** Stores and returns the originals that come more than once in `all`, which is every saved and deleted match. */
export async function noteRivals(device: Device, all: readonly Version[]): Promise<string[]> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const id of all.map(originalOf)) (seen.has(id) ? repeated : seen).add(id);
  const ids = [...repeated].sort();
  if (JSON.stringify(ids) !== JSON.stringify(await readStored(device, KEY)))
    await writeStored(device, KEY, ids);
  return ids;
}

/** Every saved or deleted state of a match, apart from the saved one with this id. */
export async function rivalsOf(device: Device, own: Version): Promise<Version[]> {
  let ids = await readStored<string[]>(device, KEY);
  // The list does not know of a copy that was made just now.
  if (!ids || (own.copyOf && !ids.includes(own.copyOf)))
    ids = await noteRivals(device, [...(await device.store.list()), ...(await deletedVersions(device))]);
  if (!ids.includes(originalOf(own))) return [];
  const { summaries, deletions } = await loadLedger(device);
  const others = summaries.filter(({ id }) => id !== own.id).map(versionOf);
  return [...others, ...deletions].filter((each) => originalOf(each) === originalOf(own));
}
