/** A linked browser syncs by itself, in a worker, so that play never waits for it. */
import type { Device } from "../../client/device.ts";
import { AutoSync } from "../../client/link/auto-sync.ts";
import { readLink } from "../../client/link/stored-link.ts";
import type { SyncReport } from "../../client/wording/link.ts";
import { messageOf, type Result, refuse } from "../../core/result.ts";
import { runInNewWorker } from "../device/job-worker.ts";
import { signal } from "../ui/signal.ts";

/** How this tab's latest sync went. Screens that show stored data load it again after each. */
export const lastSync = signal<Result<SyncReport> | undefined>(undefined);

export function startAutoSync(device: Device): AutoSync {
  const autoSync = new AutoSync(async () => {
    if (!(await readLink(device))) return lastSync.set(undefined);
    const synced = runInNewWorker<Result<SyncReport>>((jobs) => jobs.sync());
    lastSync.set(await synced.catch((error) => refuse("unreachable", messageOf(error))));
  });
  const syncNow = (): void => void autoSync.now();
  // Leaving the tab sends, and coming back fetches.
  document.addEventListener("visibilitychange", syncNow);
  addEventListener("online", syncNow);
  syncNow();
  return autoSync;
}
