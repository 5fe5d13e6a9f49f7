/**
 * One match on this node: a cache of its log, the tasks that wait to act on it, and its sockets.
 * Even a read is a task, and a task is answered only after the commit. So nobody ever learns of a move
 * that the database does not have.
 */

import { range } from "../../core/lists.ts";
import { type Refusal, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import type { Presence } from "../../protocol/messages.ts";
import type { Append, Batch } from "../../store/sql/room-store.ts";
import type { Limits } from "../limits.ts";
import { toAppend, toFirstAppend } from "./appends.ts";
import { enforceClock, startClock, timeLeft } from "./clock.ts";
import { rematchId, rematchOf } from "./rematch.ts";
import { RoomLog } from "./room-log.ts";

export const UNKNOWN_MATCH = refuse(
  "unknown",
  "There is no such match. Its link is wrong, or it has expired.",
);
/** How soon to try again to store that a clock has run out. */
const RETRY_MS = 1_000;

export interface Task<Value = unknown> {
  /** Whether this task creates the match. */
  readonly opens?: boolean;
  /** Reads or changes the log. It runs again if another node wrote first. */
  decide(log: RoomLog): Result<Value>;
  /** Gets the result, once whatever the task changed is committed. */
  reply(result: Result<Value>): void;
}

/** A socket, as its room sees it. */
export interface Subscriber {
  /** The seat that it shows as online. */
  readonly seat: Seat | null;
  /** Sends whatever has changed since its last update. */
  update(room: Room): void;
  /** Sends an error, and closes the socket. */
  dismiss(refusal: Refusal): void;
}

export interface RoomOwner {
  readonly limits: Limits;
  /** Puts the room in the next round of reading and committing. */
  schedule(room: Room): void;
  seatsChanged(room: Room): void;
}

export class Room {
  readonly id: string;
  readonly log = new RoomLog();
  readonly subscribers = new Set<Subscriber>();
  readonly #owner: RoomOwner;
  /** The number of the next batch of the log. */
  seq = 0;
  /** The seats that are online at this node and at others, with a bit for each. */
  seatsHere = 0;
  seatsElsewhere = 0;
  /** Whether the log must be read in the next round, and whether it was read in this one. */
  #isStale = true;
  #isFresh = false;
  /** The tasks for the next round, and those of this one. */
  #queued: Task[] = [];
  #running: Task[] = [];
  #results: Result<unknown>[] = [];
  #rollBack: (() => void) | undefined;
  #wasDeniedMove = false;
  #clockTimer: NodeJS.Timeout | undefined;
  /** The `checkAt` of the listing that this node last wrote. */
  #checkAt = 0;
  #isCheckDue = false;

  constructor(id: string, owner: RoomOwner) {
    this.id = id;
    this.#owner = owner;
  }

  get exists(): boolean {
    return this.log.state.expiresAt > Date.now();
  }

  get isIdle(): boolean {
    return this.subscribers.size === 0 && this.#queued.length === 0;
  }

  get presence(): Presence {
    const { holders, opening } = this.log.state;
    return range(opening?.terms.seats ?? 0).map((seat) => {
      const name = holders[seat]?.player.name;
      return name === undefined
        ? null
        : { name, online: (((this.seatsHere | this.seatsElsewhere) >> seat) & 1) === 1 };
    });
  }

  submit<Value>(task: Task<Value>): void {
    this.#queued.push(task);
    this.#owner.schedule(this);
  }

  /** Reads the log again in the next round, in case another node has added to it. */
  refresh(): void {
    this.#isStale = true;
    this.#owner.schedule(this);
  }

  /** Enforces the clock in the next round, and lists when to check it again. */
  checkClock(): void {
    this.#isCheckDue = true;
    this.refresh();
  }

  leave(subscriber: Subscriber): void {
    this.subscribers.delete(subscriber);
    this.#owner.schedule(this);
  }

  /** Starts a round with the queued tasks. True if the log must be read first. */
  begin(): boolean {
    [this.#running, this.#queued] = [this.#queued, []];
    [this.#isFresh, this.#isStale] = [this.#isStale, false];
    return this.#isFresh;
  }

  applyBatch({ seq, lines }: Batch): void {
    if (seq !== this.seq) throw new Error(`The log has batch ${seq} where ${this.seq} should be.`);
    this.log.read(lines);
    this.seq++;
  }

  /** Runs this round's tasks, and returns what must be stored before they are answered. */
  prepare(): Append | undefined {
    const { id, log, seq, exists } = this;
    const isCheckDue = this.#isCheckDue && this.#isFresh && exists;
    if (this.#running.length === 0 && timeLeft(log) !== 0 && !isCheckDue) return undefined;
    const [hadEnded, hadRematch] = [log.state.match?.outcome !== undefined, rematchId(log) !== undefined];
    this.#rollBack = log.checkpoint();
    if (exists) this.#applyClock();
    this.#results = this.#running.map((task) => (exists || task.opens ? task.decide(log) : UNKNOWN_MATCH));
    // A refusal may only mean that this node's copy of the log is out of date.
    if (!this.#isFresh && this.#results.some((result) => !result.ok)) this.retry();
    if (!log.hasUnstored && !isCheckDue) return undefined;
    if (isCheckDue) this.#isCheckDue = false;
    const { limits } = this.#owner;
    const append = toAppend(log, { id, seq, limits, hadEnded, mustList: isCheckDue || this.#isCheckNear() });
    const rematch = hadRematch ? undefined : rematchId(log);
    return rematch === undefined
      ? append
      : { ...append, dependent: toFirstAppend(rematch, rematchOf(log), limits) };
  }

  /** Rolls this round back, to run its tasks again on a fresh log. */
  retry(): void {
    this.#rollBack?.();
    this.#queued = this.#running.concat(this.#queued);
    this.#running = [];
    this.refresh();
  }

  /** Ends a round that stored this append, or needed none: answers the tasks and updates the sockets. */
  finish(stored?: Append): void {
    if (stored) {
      this.seq++;
      this.#wasDeniedMove = false;
      this.#checkAt = stored.listing?.checkAt ?? this.#checkAt;
    }
    this.#rollBack = undefined;
    for (const [index, task] of this.#running.splice(0).entries())
      task.reply(this.#results[index] as Result<unknown>);
    if (this.#isFresh && !this.#isStale && !this.exists) this.evict(UNKNOWN_MATCH);
    this.#countSeats();
    for (const subscriber of this.subscribers) subscriber.update(this);
    this.#setClockTimer(timeLeft(this.log));
  }

  /** Refuses every task. The commit may have succeeded although its reply was lost, so the log must be read again. */
  fail(refusal: Refusal): void {
    this.#rollBack?.();
    this.#rollBack = undefined;
    this.#isStale = true;
    const tasks = this.#running.splice(0).concat(this.#queued.splice(0));
    this.#wasDeniedMove ||= tasks.length > 0 && this.seatsHere !== 0;
    for (const task of tasks) task.reply(refusal);
    this.#setClockTimer(timeLeft(this.log) === undefined ? undefined : RETRY_MS);
  }

  evict(refusal: Refusal): void {
    for (const subscriber of this.subscribers) subscriber.dismiss(refusal);
  }

  /** A match in play keeps its `checkAt` ahead, so that no other node needs to load it. */
  #isCheckNear(): boolean {
    const clockMs = this.log.opening.terms.clockMs ?? 0;
    return timeLeft(this.log) !== undefined && this.#checkAt < Date.now() + clockMs / 2;
  }

  /** Nobody loses on time because the database or the host was away when they tried to move. */
  #applyClock(): void {
    const { deadline } = this.log.state;
    const { clockMs } = this.log.opening.terms;
    const isFromBefore = deadline !== undefined && deadline - (clockMs ?? 0) < this.#owner.limits.clocksSince;
    if (this.#wasDeniedMove || isFromBefore) startClock(this.log);
    else enforceClock(this.log);
  }

  #countSeats(): void {
    let seats = 0;
    for (const { seat } of this.subscribers) if (seat !== null) seats |= 1 << seat;
    if (seats === this.seatsHere) return;
    this.seatsHere = seats;
    this.#owner.seatsChanged(this);
  }

  /** A room without sockets needs no timer: its listing's `checkAt` brings it back. */
  #setClockTimer(delay: number | undefined): void {
    clearTimeout(this.#clockTimer);
    const isNeeded = delay !== undefined && this.subscribers.size > 0;
    this.#clockTimer = isNeeded ? setTimeout(() => this.#owner.schedule(this), delay).unref() : undefined;
  }
}
