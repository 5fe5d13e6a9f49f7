/** A linked terminal syncs while a command runs. A silent server costs a report or an exit a moment, and play nothing. */
import type { Device } from "../client/device.ts";
import { AutoSync } from "../client/link/auto-sync.ts";
import { readLink } from "../client/link/stored-link.ts";
import { waitAtMost } from "../client/waiting.ts";

const PATIENCE_MS = 2_000;

let running: { readonly autoSync: AutoSync; readonly first: Promise<unknown> } | undefined;
let warning: string | undefined;

async function syncQuietly(device: Device): Promise<void> {
  if (!(await readLink(device))) return;
  const [{ syncLink }, { isTemporary }] = await Promise.all([
    import("../client/link/sync.ts"),
    import("../client/online/retry.ts"),
  ]);
  const synced = await syncLink({ ...device, askPassword: undefined });
  warning = synced.ok || isTemporary(synced) ? undefined : synced.message;
}

/** Starts syncing, and returns the store for the command to use. */
export function startAutoSync(device: Device): Device["store"] {
  // Its timer would keep the process alive, as only the latest is stopped at the end.
  if (running) throw new Error("A command opens its device once.");
  const autoSync = new AutoSync(() => syncQuietly(device));
  running = { autoSync, first: autoSync.now() };
  return autoSync.watch(device.store);
}

export async function waitForNews(): Promise<void> {
  if (running) await waitAtMost(PATIENCE_MS, running.first);
}

/** Sends what the command changed. Returns what is wrong with the link, unless that will pass by itself. */
export async function finishAutoSync(): Promise<string | undefined> {
  if (running) await waitAtMost(PATIENCE_MS, running.autoSync.stop());
  return warning && `This device is not in sync. ${warning}`;
}
