/**
 * One match on this node: a cache of its log, the tasks that wait to act on it, and its sockets.
 * Even a read is a task, and a task is answered only after the commit. So nobody ever learns of a move
 * that the database does not have.
 */

import type { Games } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import { done, type Refusal, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { MAX_TIMEOUT_MS } from "../../core/time.ts";
import type { Presence } from "../../protocol/messages.ts";
import type { Append, Batch } from "../../store/sql/room-store.ts";
import type { Uptime } from "../../store/sql/uptime-store.ts";
import type { Limits } from "../limits.ts";
import { checkTime, toAppend, toFirstAppend } from "./appends.ts";
import { awaitedSeats, deadlineOf, enforceClock, hasRunOut, notePresent } from "./clock.ts";
import { isRematchAgreed, noteRematch, withdrawRematch } from "./rematch.ts";
import { RoomLog } from "./room-log.ts";

export const UNKNOWN_MATCH = refuse(
  "unknown",
  "There is no such match. Its link is wrong, or it has expired.",
);
const CANCELLED = refuse("unknown", "This match was cancelled by its host.");

export interface Task<Value = unknown> {
  /** Whether this task creates the match. */
  readonly opens?: boolean;
  /** Reads or changes the log. It runs again if another node wrote first. */
  decide(log: RoomLog): Result<Value>;
  /** Gets the result, once whatever the task changed is committed. */
  reply(result: Result<Value>): void;
}

/** JSON that has been encoded during one round, cached so that all sockets can share it. */
export interface Encoded {
  /** The text of each part of a view. */
  readonly parts: Map<unknown, string>;
  /** The encoded message for spectators, keyed by what they already have and the form that they want. */
  forSpectators?: Map<string, Buffer>;
}

/** A socket, as its room sees it. */
export interface Subscriber {
  /** The seat that it shows as online. */
  readonly seat: Seat | null;
  /** False while its page is in the background. */
  readonly isVisible: boolean;
  /** Sends whatever has changed. */
  update(room: Room, encoded: Encoded): void;
  /** Sends an error, and closes the socket. */
  dismiss(refusal: Refusal): void;
}

export interface RoomOwner {
  readonly games: Games;
  readonly limits: Limits;
  readonly uptime: Uptime;
  /** Puts the room in the next round of reading and committing. */
  schedule(room: Room): void;
  /** Schedules the room after the next heartbeat, which shows whether its clock has really run out. */
  clockIsDue(room: Room): void;
  seatsChanged(room: Room): void;
}

export class Room {
  readonly id: string;
  readonly log: RoomLog;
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
  #clockTimer: NodeJS.Timeout | undefined;
  /** The `checkAt` of the listing that this node last wrote. */
  #checkAt = 0;
  #isCheckDue = false;

  constructor(id: string, owner: RoomOwner) {
    this.id = id;
    this.#owner = owner;
    this.log = new RoomLog(owner.games);
  }

  get exists(): boolean {
    const { expiresAt, isCancelled } = this.log.state;
    return expiresAt > Date.now() && !isCancelled;
  }

  get uptime(): Uptime {
    return this.#owner.uptime;
  }

  /** A computer is always online. */
  get onlineSeats(): Seat[] {
    const connected = this.seatsHere | this.seatsElsewhere;
    return this.log.state.holders.flatMap(({ player }, seat) =>
      player.level !== undefined || (connected >> seat) & 1 ? [seat] : [],
    );
  }

  get isIdle(): boolean {
    return this.subscribers.size === 0 && this.#queued.length === 0;
  }

  get presence(): Presence {
    const { holders, opening } = this.log.state;
    return range(opening?.terms.seats ?? 0).map((seat) => {
      const name = holders[seat]?.player.name;
      return name === undefined ? null : { name, online: this.onlineSeats.includes(seat) };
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

  /** Enforces the clock in the next round, and stores when to check it again. */
  checkClock(): void {
    this.#isCheckDue = true;
    this.refresh();
  }

  /** When a seat's last socket closes, its request for a rematch is withdrawn. */
  leave(subscriber: Subscriber): void {
    const { seat } = subscriber;
    this.subscribers.delete(subscriber);
    if (seat !== null && this.log.state.match?.outcome)
      this.submit({
        decide: (log) => (this.onlineSeats.includes(seat) ? done : withdrawRematch(log, seat)),
        reply: () => {},
      });
    this.#owner.schedule(this);
  }

  /** Starts a round with the queued tasks. */
  begin(): void {
    [this.#running, this.#queued] = [this.#queued, []];
    [this.#isFresh, this.#isStale] = [this.#isStale, false];
  }

  /** Whether this round reads the log before its tasks run. */
  get readsLog(): boolean {
    return this.#isFresh;
  }

  applyBatch({ seq, lines }: Batch): void {
    if (seq !== this.seq) throw new Error(`The log has batch ${seq} where ${this.seq} should be.`);
    this.log.read(lines);
    // The node that wrote this may have found nothing to check, and cleared `checkAt`.
    if (this.log.computers.length > 0) this.#checkAt = 0;
    this.seq++;
  }

  /** Runs this round's tasks, and returns what must be stored before they are answered. */
  prepare(): Append | undefined {
    const { id, log, seq, exists } = this;
    const mustCheck = this.#isCheckDue && this.#isFresh && exists;
    this.#countSeats();
    if (this.#running.length === 0 && !mustCheck && !(exists && this.#hasOwnWork())) return undefined;
    const hadEnded = log.state.match?.outcome !== undefined;
    this.#rollBack = log.checkpoint();
    this.#results = this.#running.map((task) =>
      this.exists || task.opens ? task.decide(log) : this.#absence(),
    );
    // A refusal may only mean that this node's copy of the log is out of date.
    if (!this.#isFresh && this.#results.some((result) => !result.ok)) {
      this.retry();
      return undefined;
    }
    // These run after the tasks, so that a move which has already arrived is never ruled late.
    if (exists) this.#runClock();
    const rematch = exists && this.#isRematchAgreed() ? noteRematch(log) : undefined;
    if (!log.hasUnstored && !mustCheck) return undefined;
    if (mustCheck) this.#isCheckDue = false;
    const append = toAppend(
      log,
      { id, seq, hadEnded, mustList: mustCheck || this.#needsNewCheck() },
      this.#owner,
    );
    return rematch ? { ...append, dependent: toFirstAppend(this.log.games, rematch, this.#owner) } : append;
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
      if (stored.listing) this.#checkAt = stored.listing.checkAt ?? 0;
    }
    this.#rollBack = undefined;
    for (const [index, task] of this.#running.splice(0).entries())
      task.reply(this.#results[index] as Result<unknown>);
    if (!this.exists && (this.log.state.isCancelled || (this.#isFresh && !this.#isStale)))
      this.evict(this.#absence());
    this.#countSeats();
    const encoded: Encoded = { parts: new Map() };
    for (const subscriber of this.subscribers) subscriber.update(this, encoded);
    this.#setClockTimer();
  }

  /** Refuses every task. The commit may have succeeded although its reply was lost, so the log must be read again. */
  fail(refusal: Refusal): void {
    this.#rollBack?.();
    this.#rollBack = undefined;
    this.#isStale = true;
    const tasks = this.#running.splice(0).concat(this.#queued.splice(0));
    for (const task of tasks) task.reply(refusal);
  }

  evict(refusal: Refusal): void {
    for (const subscriber of this.subscribers) subscriber.dismiss(refusal);
  }

  #absence(): Refusal {
    return this.log.state.isCancelled ? CANCELLED : UNKNOWN_MATCH;
  }

  /** Whether something is due that no task has asked for. */
  #hasOwnWork(): boolean {
    const { log } = this;
    return hasRunOut(log, this.uptime) || this.#arrivals().length > 0 || this.#isRematchAgreed();
  }

  #isRematchAgreed(): boolean {
    return this.log.state.rematchKeys.size > 0 && isRematchAgreed(this.log, this.onlineSeats);
  }

  /** The seats that the clock waits for, and whose players are now looking. */
  #arrivals(): Seat[] {
    return awaitedSeats(this.log).filter((seat) =>
      [...this.subscribers].some((subscriber) => subscriber.seat === seat && subscriber.isVisible),
    );
  }

  #runClock(): void {
    notePresent(this.log, this.#arrivals());
    enforceClock(this.log, this.uptime);
  }

  /**
   * Whether to store a new `checkAt`: the stored one is too late, or so soon that another node would load the
   * match needlessly.
   */
  #needsNewCheck(): boolean {
    const wanted = checkTime(this.log, this.uptime);
    return wanted !== null && (this.#checkAt > wanted || this.#checkAt < (Date.now() + wanted) / 2);
  }

  #countSeats(): void {
    let seats = 0;
    for (const { seat } of this.subscribers) if (seat !== null) seats |= 1 << seat;
    if (seats === this.seatsHere) return;
    this.seatsHere = seats;
    this.#owner.seatsChanged(this);
  }

  /** A room without sockets needs no timer, because it is loaded again at its listing's `checkAt`. */
  #setClockTimer(): void {
    clearTimeout(this.#clockTimer);
    const deadline = this.subscribers.size > 0 ? deadlineOf(this.log, this.uptime) : undefined;
    if (deadline !== undefined)
      this.#clockTimer = setTimeout(
        () => this.#owner.clockIsDue(this),
        Math.min(Math.max(0, deadline - Date.now()), MAX_TIMEOUT_MS),
      ).unref();
  }
}
