/** What a node does by itself: it checks clocks that nobody watches, counts results and deletes expired matches. */
import type { FastifyBaseLogger } from "fastify";
import type { Backend } from "../store/sql/backend.ts";
import { takeResults } from "../store/sql/result-store.ts";
import type { RoomStore } from "../store/sql/room-store.ts";
import { describeDatabaseError } from "./database.ts";
import type { Metrics } from "./metrics.ts";
import { RepeatingJob } from "./repeating-job.ts";
import type { Rooms } from "./rooms/rooms.ts";
import type { Sockets } from "./sockets/sockets.ts";

const CLOCK_CHECK_MS = 500;

interface Dependencies {
  readonly database: Backend;
  readonly store: RoomStore;
  readonly rooms: Rooms;
  readonly sockets: Sockets;
  readonly metrics: Metrics;
  readonly logger: FastifyBaseLogger;
}

export class Housekeeping {
  readonly #node: Dependencies;
  readonly #jobs: readonly RepeatingJob[];

  constructor(node: Dependencies) {
    this.#node = node;
    const report = (error: unknown): void =>
      node.logger.debug({ trouble: describeDatabaseError(error) }, "housekeeping failed");
    this.#jobs = [
      new RepeatingJob(CLOCK_CHECK_MS, () => this.#checkClocks(), report),
      new RepeatingJob(node.rooms.limits.sweepMs, () => this.#sweep(), report),
    ];
  }

  async stop(): Promise<void> {
    await Promise.all(this.#jobs.map((job) => job.stop()));
  }

  async #checkClocks(): Promise<void> {
    const { store, rooms } = this.#node;
    for (const id of await store.claimClocks(Date.now())) rooms.enter(id).checkClock();
  }

  async #sweep(): Promise<void> {
    const { database, store, rooms, sockets, metrics, logger } = this.#node;
    sockets.sweep();
    for (const room of rooms.subscribed) if (!room.exists) room.refresh();
    const results = await database.transact((transaction) => takeResults(database, transaction));
    for (const { outcome } of results) metrics.finished.inc({ reason: outcome.reason });
    // A match is deleted a while after it has expired, so that no node can still be appending to it.
    const matches = await store.deleteExpired(Date.now() - 4 * rooms.limits.sweepMs);
    if (matches > 0) logger.info({ matches }, "deleted expired matches");
  }
}
