import { setTimeout as sleep } from "node:timers/promises";
import { takeResults } from "../store/sql/result-store.ts";
import type { NodeParts } from "./node-parts.ts";
import { RepeatingJob } from "./repeating-job.ts";

const CLOCK_CHECK_MS = 500;
/** The pause between batches of deletions, which lets moves be committed. */
const EXPIRY_PAUSE_MS = 10;

/** Returns a function that stops it. */
export function startHousekeeping(node: NodeParts, onError: (error: unknown) => void): () => Promise<void> {
  const { database, store, tournaments, links, rooms, sockets, metrics, logger } = node;
  let isStopping = false;

  async function checkClocks(): Promise<void> {
    for (const id of await store.claimClocks(rooms.uptime.knownUntil)) rooms.load(id).checkClock();
  }

  async function sweep(): Promise<void> {
    sockets.sweep();
    for (const room of rooms.subscribed) if (!room.exists) room.refresh();
    const results = await database.transact((transaction) => takeResults(database, transaction, null));
    for (const { reason } of results) metrics.finished.inc({ reason });
  }

  async function deleteExpired(): Promise<void> {
    // A match is deleted a while after it has expired, so that no node can still be appending to it.
    const before = Date.now() - 4 * rooms.limits.sweepMs;
    await tournaments.deleteExpired(before);
    while (!isStopping && (await links.deleteOneExpired(before))) await sleep(EXPIRY_PAUSE_MS);
    let matches = 0;
    while (!isStopping) {
      const deleted = await store.deleteExpired(before);
      if (deleted === 0) break;
      matches += deleted;
      await sleep(EXPIRY_PAUSE_MS);
    }
    if (matches > 0) logger.info({ matches }, "deleted expired matches");
  }

  const jobs = [
    new RepeatingJob(CLOCK_CHECK_MS, checkClocks, onError),
    new RepeatingJob(rooms.limits.sweepMs, sweep, onError),
    new RepeatingJob(rooms.limits.sweepMs, deleteExpired, onError),
  ];
  return async () => {
    isStopping = true;
    await Promise.all(jobs.map((job) => job.stop()));
  };
}
