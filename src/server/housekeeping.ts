/** What a node does by itself: it checks clocks that nobody watches, counts results and deletes expired matches. */
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import type { Backend } from "../store/sql/backend.ts";
import { takeResults } from "../store/sql/result-store.ts";
import type { RoomStore } from "../store/sql/room-store.ts";
import type { TournamentStore } from "../store/sql/tournament-store.ts";
import { describeDatabaseError } from "./database.ts";
import type { Metrics } from "./metrics.ts";
import { RepeatingJob } from "./repeating-job.ts";
import type { Rooms } from "./rooms/rooms.ts";
import type { Sockets } from "./sockets/sockets.ts";

const CLOCK_CHECK_MS = 500;
/** Between two batches of deletions, moves have the database to themselves for this long. */
const EXPIRY_PAUSE_MS = 10;

interface Dependencies {
  readonly database: Backend;
  readonly store: RoomStore;
  readonly tournaments: TournamentStore;
  readonly rooms: Rooms;
  readonly sockets: Sockets;
  readonly metrics: Metrics;
  readonly logger: FastifyBaseLogger;
}

export class Housekeeping {
  readonly #node: Dependencies;
  readonly #jobs: readonly RepeatingJob[];
  #isStopping = false;

  constructor(node: Dependencies) {
    this.#node = node;
    const report = (error: unknown): void =>
      node.logger.debug({ trouble: describeDatabaseError(error) }, "housekeeping failed");
    this.#jobs = [
      new RepeatingJob(CLOCK_CHECK_MS, () => this.#checkClocks(), report),
      new RepeatingJob(node.rooms.limits.sweepMs, () => this.#sweep(), report),
      new RepeatingJob(node.rooms.limits.sweepMs, () => this.#deleteExpired(), report),
    ];
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all(this.#jobs.map((job) => job.stop()));
  }

  async #checkClocks(): Promise<void> {
    const { store, rooms } = this.#node;
    for (const id of await store.claimClocks(rooms.uptime.knownUntil)) rooms.load(id).checkClock();
  }

  async #sweep(): Promise<void> {
    const { database, rooms, sockets, metrics } = this.#node;
    sockets.sweep();
    for (const room of rooms.subscribed) if (!room.exists) room.refresh();
    const results = await database.transact((transaction) => takeResults(database, transaction, null));
    for (const { reason } of results) metrics.finished.inc({ reason });
  }

  async #deleteExpired(): Promise<void> {
    const { store, tournaments, rooms, logger } = this.#node;
    // A match is deleted a while after it has expired, so that no node can still be appending to it.
    const before = Date.now() - 4 * rooms.limits.sweepMs;
    await tournaments.deleteExpired(before);
    let matches = 0;
    while (!this.#isStopping) {
      const deleted = await store.deleteExpired(before);
      if (deleted === 0) break;
      matches += deleted;
      await sleep(EXPIRY_PAUSE_MS);
    }
    if (matches > 0) logger.info({ matches }, "deleted expired matches");
  }
}
