/** The link that this device is in, and how its last sync went. */
import type { DeviceLink } from "../../protocol/device-link.ts";
import type { Device } from "../device.ts";
import { readStored, writeStored } from "../stored.ts";

export interface StoredLink extends DeviceLink {
  /** In a terminal, the rating file that is kept in step, whichever folder a command is run in. */
  readonly ratingFile?: string;
}

export interface SyncStatus {
  /** When a sync last worked. */
  readonly syncedAt?: number;
  /** What the player should know about the latest one. */
  readonly problem?: string;
}

const [LINK_KEY, STATUS_KEY] = ["link", "link-status"];

export async function readLink(device: Pick<Device, "store">): Promise<StoredLink | undefined> {
  return (await readStored<StoredLink | null>(device, LINK_KEY)) ?? undefined;
}

/** `null` unlinks the device, which keeps all its data. */
export async function writeLink({ store }: Device, link: StoredLink | null): Promise<void> {
  await store.write(LINK_KEY, link);
  await store.write(STATUS_KEY, {});
}

export async function readStatus(device: Device): Promise<SyncStatus> {
  return (await readStored<SyncStatus>(device, STATUS_KEY)) ?? {};
}

export async function updateStatus(device: Device, change: SyncStatus): Promise<void> {
  await writeStored(device, STATUS_KEY, { ...(await readStatus(device)), ...change });
}
