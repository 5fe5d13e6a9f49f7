/** What this device knows of the parcels on its link's server, and which of them are no longer worth their room. */
import { version } from "../../../package.json";
import type { Device } from "../device.ts";
import { readStored } from "../stored.ts";
import { PARCEL_LENGTH } from "./packing.ts";
import type { StoredParcel } from "./remote-link.ts";

const KEY = "link-parcels";

/** With more sparse parcels than this, what is current in them is packed anew. */
const MOST_SPARSE = 16;
/** A parcel that is not whole after this long has been given up by its sender. */
const SENDING_MS = 60 * 60 * 1000;

/** A parcel that this device has sent or merged. */
export interface KnownParcel {
  readonly fingerprints: readonly string[];
  /** Of its text. */
  readonly length: number;
  readonly isOwn?: boolean;
  /** Set if some of it could not be read: the release and the games that tried. */
  readonly partialFor?: string;
}

/** By the parcel's id. */
export type ParcelIndex = Map<string, KnownParcel>;

export function readerOf({ games }: Device): string {
  return [version, ...games.map(({ id }) => id)].join(" ");
}

/** It leaves out the parcels that the server has lost, and those of which more might be read now. */
export async function readIndex(device: Device, stored: readonly StoredParcel[]): Promise<ParcelIndex> {
  const whole = new Set(stored.filter(({ isWhole }) => isWhole).map(({ id }) => id));
  const entries = (await readStored<[string, KnownParcel][]>(device, KEY)) ?? [];
  const reader = readerOf(device);
  return new Map(entries.filter(([id, { partialFor = reader }]) => whole.has(id) && partialFor === reader));
}

export function writeIndex({ store }: Device, index: ParcelIndex): Promise<void> {
  return store.write(KEY, [...index]);
}

/**
 * For each parcel that was read in full, about how much of its text is current. An item that is in several counts for
 * the latest, which comes first in `stored`.
 */
function currentLengths(
  stored: readonly StoredParcel[],
  index: ParcelIndex,
  current: readonly string[],
): [StoredParcel, number][] {
  const unclaimed = new Set(current);
  return stored.flatMap((parcel) => {
    const known = index.get(parcel.id);
    if (!known || known.partialFor !== undefined) return [];
    const claimed = known.fingerprints.filter((fingerprint) => unclaimed.delete(fingerprint));
    return [[parcel, (known.length * claimed.length) / (known.fingerprints.length || 1)]];
  });
}

/** The parcels to replace with fuller ones. There are none until it is worth the traffic. */
export function toRepack(
  stored: readonly StoredParcel[],
  index: ParcelIndex,
  current: readonly string[],
): StoredParcel[] {
  const sparse = currentLengths(stored, index, current).filter(([, length]) => length < PARCEL_LENGTH / 2);
  return sparse.length > MOST_SPARSE ? sparse.map(([parcel]) => parcel) : [];
}

/**
 * The parcels that were given up, and this device's own that hold nothing current, such as a match's earlier moves.
 * Another device's may be current there, and would only be sent again.
 */
export function toDiscard(
  stored: readonly StoredParcel[],
  index: ParcelIndex,
  current: readonly string[],
): StoredParcel[] {
  const outdated = currentLengths(stored, index, current).filter(
    ([{ id }, length]) => length === 0 && index.get(id)?.isOwn,
  );
  const givenUp = stored.filter(({ isWhole, sentAt }) => !isWhole && sentAt < Date.now() - SENDING_MS);
  return [...outdated.map(([parcel]) => parcel), ...givenUp];
}
