/**
 * Keeps clocks fair. Every second, each node handles the moves that it has received, and then stores a
 * heartbeat. A gap in any node's heartbeats is an outage. A player loses on time only when every node has a
 * heartbeat after the deadline.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { UptimeStore } from "../store/sql/uptime-store.ts";
import { RepeatingJob } from "./repeating-job.ts";
import { HEARTBEAT_MS, MAX_HEARTBEAT_GAP_MS } from "./rooms/clock.ts";
import type { Rooms } from "./rooms/rooms.ts";

/** Heartbeats that are asked for early still keep this far apart. */
const MIN_GAP_MS = 25;
/** A heartbeat that takes longer than this means that commits are stuck. */
const HEALTH_TIMEOUT_MS = 3_000;
/** After a failed commit, the node counts as unhealthy until one succeeds, or for this long. */
const UNHEALTHY_MS = 10_000;

export class UptimeMonitor {
  readonly #store: UptimeStore;
  readonly #rooms: Rooms;
  readonly #job: RepeatingJob;
  #beatAt: number | undefined;
  #hasFailed = false;
  #failuresSeen = 0;
  /** Those who wait to hear whether the next heartbeat succeeds. */
  #waiting: ((isStored: boolean) => void)[] = [];

  constructor(store: UptimeStore, rooms: Rooms, onError: (error: unknown) => void) {
    this.#store = store;
    this.#rooms = rooms;
    this.#job = new RepeatingJob(HEARTBEAT_MS, () => this.#beatAndReport(), onError);
    rooms.onClockDue = () => this.#job.run();
  }

  /** Whether moves can be committed just now. It stores a heartbeat to find out. */
  async isHealthy(): Promise<boolean> {
    const stored = new Promise<boolean>((resolve) => this.#waiting.push(resolve));
    this.#job.run();
    const isStored = await Promise.race([stored, sleep(HEALTH_TIMEOUT_MS, false, { ref: false })]);
    return isStored && Date.now() - this.#rooms.commitFailedAt > UNHEALTHY_MS;
  }

  async stop(): Promise<void> {
    await this.#job.stop();
    // If this fails, the others find the node dead a few seconds later.
    await this.#store.leave().catch(() => {});
  }

  async #beatAndReport(): Promise<void> {
    const waiting = this.#waiting.splice(0);
    try {
      await this.#beat();
      this.#hasFailed = false;
    } catch (error) {
      this.#hasFailed = true;
      throw error;
    } finally {
      for (const resolve of waiting) resolve(!this.#hasFailed);
      await sleep(MIN_GAP_MS);
    }
  }

  async #beat(): Promise<void> {
    const at = Date.now();
    await this.#rooms.flush();
    const [last, { failures }] = [this.#beatAt, this.#rooms];
    const wasDown =
      this.#hasFailed || failures !== this.#failuresSeen || at - (last ?? at) > MAX_HEARTBEAT_GAP_MS;
    const uptime = await this.#store.beat({
      at,
      downSince: wasDown ? last : undefined,
      isFirst: last === undefined,
    });
    [this.#beatAt, this.#failuresSeen] = [at, failures];
    this.#rooms.setUptime(uptime);
  }
}
