/** The matches that this node has in memory, and the one loop that reads and commits for all of them together. */

import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { FastifyBaseLogger } from "fastify";
import type { Games } from "../../core/game.ts";
import { messageOf, type Refusal, Refused, type Result, refuse } from "../../core/result.ts";
import { describeDatabaseError } from "../../store/sql/errors.ts";
import type { Append, RoomStore } from "../../store/sql/room-store.ts";
import type { Uptime } from "../../store/sql/uptime-store.ts";
import type { Limits } from "../limits.ts";
import type { Metrics } from "../metrics.ts";
import { deadlineOf } from "./clock.ts";
import { Room, type RoomOwner, type Task } from "./room.ts";

export const UNAVAILABLE = refuse(
  "unavailable",
  "The server cannot store anything just now: its database is away, or its disk is full.",
);
const DAMAGED = refuse("internal", "The server cannot go on with this match.");
/** After a round with this many matches, the next waits a moment for more: a larger commit costs less for each move. */
const BUSY_ROUND = 10;
const GATHER_MS = 2;

/** What to tell the players of a match that has thrown. Only a fault of its game is any of their business. */
function refusalFor(error: unknown): Refusal {
  if (!(error instanceof Refused)) return DAMAGED;
  if (error.code === "config")
    return refuse(
      DAMAGED.code,
      "The server has not loaded this match's game. The match is kept until its host starts it with --load again.",
    );
  return error.code === "game" ? refuse(DAMAGED.code, `${DAMAGED.message} ${error.message}`) : DAMAGED;
}

/** Is told what changes at this node, to pass it on to the others. */
export interface RoomObserver {
  stored(id: string): void;
  seatsChanged(room: Room): void;
}

export class Rooms implements RoomOwner {
  readonly games: Games;
  readonly limits: Limits;
  observer: RoomObserver | undefined;
  /** Called after each commit, when all the room's changes are stored. */
  onStored: ((room: Room, append: Append) => void) | undefined;
  /** Asks for an early heartbeat. */
  onClockDue: (() => void) | undefined;
  /** Until the first heartbeat nothing is known, and no clock runs out. */
  uptime: Uptime = { knownUntil: 0, outages: [] };
  /** The reads and commits that have failed. */
  failures = 0;
  /** When a commit last failed; 0 if one has succeeded since. */
  commitFailedAt = 0;
  readonly #store: RoomStore;
  readonly #logger: FastifyBaseLogger;
  readonly #metrics: Metrics;
  readonly #rooms = new Map<string, Room>();
  /** The least recently used first. */
  readonly #idle = new Set<Room>();
  #due = new Set<Room>();
  /** Those who wait for the next round to end. */
  #flushes: (() => void)[] = [];
  readonly #clocksDue = new Set<Room>();
  #loop: Promise<void> | undefined;
  #wasBusy = false;
  #lastError: string | undefined;

  constructor(games: Games, store: RoomStore, limits: Limits, logger: FastifyBaseLogger, metrics: Metrics) {
    this.games = games;
    this.#store = store;
    this.limits = limits;
    this.#logger = logger;
    this.#metrics = metrics;
  }

  /** The rooms that have sockets. */
  get subscribed(): Room[] {
    return [...this.#rooms.values()].filter((room) => room.subscribers.size > 0);
  }

  find(id: string): Room | undefined {
    return this.#rooms.get(id);
  }

  /** The room for an id. It reads the log before its next task, and may then find that there is no such match. */
  load(id: string): Room {
    const room = this.#rooms.get(id) ?? new Room(id, this);
    this.#rooms.set(id, room);
    this.#idle.delete(room);
    room.refresh();
    return room;
  }

  /** Runs one task, for a request. */
  ask<Value>(id: string, task: Omit<Task<Value>, "reply">): Promise<Result<Value>> {
    return new Promise((reply) => this.load(id).submit({ ...task, reply }));
  }

  schedule(room: Room): void {
    this.#due.add(room);
    this.#loop ??= this.#run();
  }

  clockIsDue(room: Room): void {
    if (!this.#clocksDue.has(room)) this.onClockDue?.();
    this.#clocksDue.add(room);
  }

  /** Applies the result of a heartbeat. A new outage moves every deadline, so the sockets must be updated. */
  setUptime(uptime: Uptime): void {
    const hasNewOutage = !isDeepStrictEqual(uptime.outages, this.uptime.outages);
    this.uptime = uptime;
    for (const room of this.#clocksDue) {
      const deadline = deadlineOf(room.log, uptime) ?? 0;
      // Wait for the other nodes' heartbeats before ruling on this deadline.
      if (deadline > uptime.knownUntil && deadline <= Date.now()) continue;
      this.#clocksDue.delete(room);
      if (room.subscribers.size > 0) this.schedule(room);
    }
    if (hasNewOutage) for (const room of this.subscribed) this.schedule(room);
  }

  seatsChanged(room: Room): void {
    this.observer?.seatsChanged(room);
  }

  /** Resolves at the end of the next round, which takes every task that has arrived by now. */
  flush(): Promise<void> {
    return new Promise((resolve) => {
      this.#flushes.push(resolve);
      this.#loop ??= this.#run();
    });
  }

  /** Resolves once there is nothing left to do. */
  async drained(): Promise<void> {
    await this.#loop;
  }

  /** Whatever arrives during one round goes into the next, so the busier it is, the larger each commit. */
  async #run(): Promise<void> {
    while (this.#due.size + this.#flushes.length > 0) {
      await (this.#wasBusy ? sleep(GATHER_MS) : nextTurn());
      const [round, flushes] = [this.#due, this.#flushes.splice(0)];
      this.#wasBusy = round.size >= BUSY_ROUND;
      this.#due = new Set();
      const rooms = [...round];
      for (const room of rooms) room.begin();
      const stale = rooms.filter((room) => room.readsLog);
      if (stale.length > 0) await this.#catchUp(stale, round);
      await this.#commit(round);
      for (const room of rooms) this.#cacheIfIdle(room);
      this.#metrics.cached.set(this.#rooms.size);
      for (const resolve of flushes) resolve();
    }
    this.#loop = undefined;
  }

  /** Reads what the stale rooms lack. A room that fails leaves the round. */
  async #catchUp(stale: readonly Room[], round: Set<Room>): Promise<void> {
    try {
      for (const batch of await this.#store.read(stale)) {
        const room = this.#rooms.get(batch.id);
        if (room && round.has(room)) this.#isolate(room, round, () => room.applyBatch(batch));
      }
    } catch (error) {
      this.#refuseAll(stale, round, error);
    }
  }

  async #commit(round: Set<Room>): Promise<void> {
    const appends = new Map<Room, Append>();
    for (const room of round) {
      this.#isolate(room, round, () => {
        const append = room.prepare();
        if (append) appends.set(room, append);
        else room.finish();
      });
    }
    if (appends.size === 0) return;
    const stored = await this.#append([...appends.values()]).catch((error: unknown) => {
      this.commitFailedAt = Date.now();
      this.#refuseAll(appends.keys(), round, error);
    });
    if (!stored) return;
    for (const [room, append] of appends)
      this.#isolate(room, round, () => this.#conclude(room, stored.has(room.id) ? append : undefined));
  }

  async #append(appends: readonly Append[]): Promise<Set<string>> {
    const stopTimer = this.#metrics.commitSeconds.startTimer();
    const stored = await this.#store.append(appends);
    stopTimer();
    this.commitFailedAt = 0;
    if (this.#lastError !== undefined) this.#logger.info("the database is back");
    this.#lastError = undefined;
    return stored;
  }

  #conclude(room: Room, stored: Append | undefined): void {
    if (stored) {
      room.finish(stored);
      this.observer?.stored(room.id);
      this.onStored?.(room, stored);
    } else {
      this.#metrics.conflicts.inc();
      room.retry();
    }
  }

  #refuseAll(rooms: Iterable<Room>, round: Set<Room>, error: unknown): void {
    const trouble = describeDatabaseError(error);
    if (trouble !== this.#lastError) this.#logger.error({ trouble }, "the database failed");
    this.#lastError = trouble;
    this.failures++;
    this.#metrics.failures.inc();
    for (const room of rooms) {
      round.delete(room);
      room.fail(UNAVAILABLE);
    }
  }

  /** A damaged log, or a bug in one game, stops its own match and no other. */
  #isolate(room: Room, round: Set<Room>, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#logger.error({ trouble: messageOf(error) }, "a match cannot go on");
      round.delete(room);
      this.#rooms.delete(room.id);
      const refusal = refusalFor(error);
      room.fail(refusal);
      room.evict(refusal);
    }
  }

  /** Keeps only a few of the rooms that nobody is using. */
  #cacheIfIdle(room: Room): void {
    if (!room.isIdle || this.#due.has(room) || this.#rooms.get(room.id) !== room) return;
    if (room.exists) this.#idle.add(room);
    else this.#rooms.delete(room.id);
    for (const oldest of this.#idle) {
      if (this.#idle.size <= this.limits.idleMatches) break;
      this.#idle.delete(oldest);
      this.#rooms.delete(oldest.id);
    }
  }
}
