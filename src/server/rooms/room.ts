/**
 * One match on this node: a cache of its log, the tasks that wait to act on it, and its sockets.
 * Everything is a task, even a look, and a task hears its answer only after the commit. So nobody
 * ever learns of a move that the database does not have.
 */

import { range } from "../../core/lists.ts";
import { type Refusal, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import type { Presence } from "../../protocol/messages.ts";
import type { Append, Batch } from "../../store/sql/room-store.ts";
import type { Limits } from "../limits.ts";
import { enforceClock, openRematch, rematchId, startClock, timeLeft, toAppend } from "./actions.ts";
import { RoomLog } from "./room-log.ts";

export const UNKNOWN_MATCH = refuse(
  "unknown",
  "There is no such match. Its link is wrong, or it has expired.",
);
/** How soon to try again to store that a clock has run out. */
const RETRY_MS = 1_000;

export interface Task<Value = unknown> {
  /** Whether it is the task that makes the match. */
  readonly opens?: boolean;
  /** It may run again, if another node wrote first. */
  decide(log: RoomLog): Result<Value>;
  tell(result: Result<Value>): void;
}

/** A socket, as its room sees it. */
export interface Subscriber {
  /** The seat that it shows as online. */
  readonly seat: Seat | null;
  /** Sends whatever it has not yet been told. */
  update(room: Room): void;
  dismiss(refusal: Refusal): void;
}

export interface RoomOwner {
  readonly limits: Limits;
  /** Asks for the room to be in the next round of reading and committing. */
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
  /** Whether the log must be read in the next round, and whether it was in this one. */
  #isStale = true;
  #isFresh = false;
  /** The tasks for the next round, and those of this one. */
  #waiting: Task[] = [];
  #inHand: Task[] = [];
  #results: Result<unknown>[] = [];
  #undo: (() => void) | undefined;
  #wasDeniedMove = false;
  #alarm: NodeJS.Timeout | undefined;

  constructor(id: string, owner: RoomOwner) {
    this.id = id;
    this.#owner = owner;
  }

  get exists(): boolean {
    return this.log.facts.expiresAt > Date.now();
  }

  get isIdle(): boolean {
    return this.subscribers.size === 0 && this.#waiting.length === 0;
  }

  get presence(): Presence {
    const { holders, terms } = this.log.facts;
    return range(terms?.seats ?? 0).map((seat) => {
      const name = holders[seat]?.player.name;
      return name === undefined
        ? null
        : { name, online: (((this.seatsHere | this.seatsElsewhere) >> seat) & 1) === 1 };
    });
  }

  submit<Value>(task: Task<Value>): void {
    this.#waiting.push(task);
    this.#owner.schedule(this);
  }

  /** Has the log read again, in case another node has added to it. */
  refresh(): void {
    this.#isStale = true;
    this.#owner.schedule(this);
  }

  leave(subscriber: Subscriber): void {
    this.subscribers.delete(subscriber);
    this.#owner.schedule(this);
  }

  /** Starts a round with the tasks that have come. True if the log must be read first. */
  begin(): boolean {
    [this.#inHand, this.#waiting] = [this.#waiting, []];
    [this.#isFresh, this.#isStale] = [this.#isStale, false];
    return this.#isFresh;
  }

  absorb({ seq, lines }: Batch): void {
    if (seq !== this.seq) throw new Error(`The log has batch ${seq} where ${this.seq} should be.`);
    this.log.read(lines);
    this.seq++;
  }

  /** Decides the tasks in hand, and gives what must be stored before they are told. */
  prepare(): Append[] {
    const { log } = this;
    if (this.#inHand.length === 0 && timeLeft(log) !== 0) return [];
    const { exists } = this;
    const [hadEnded, hadRematch] = [log.facts.match?.outcome !== undefined, rematchId(log) !== undefined];
    this.#undo = log.checkpoint();
    if (exists) this.#mindClock();
    this.#results = this.#inHand.map((task) => (exists || task.opens ? task.decide(log) : UNKNOWN_MATCH));
    // A refusal may only mean that this node is behind.
    if (!this.#isFresh && this.#results.some((result) => !result.ok)) this.retry();
    if (!log.hasUnstored) return [];
    const { limits } = this.#owner;
    const append = toAppend(
      log,
      this.id,
      this.seq,
      limits,
      !hadEnded && log.facts.match?.outcome !== undefined,
    );
    const rematch = hadRematch ? undefined : rematchId(log);
    return rematch === undefined ? [append] : [append, openRematch(log, rematch, limits)];
  }

  /** Takes back what was decided, to decide it again on a fresh log. */
  retry(): void {
    this.#undo?.();
    this.#waiting = this.#inHand.concat(this.#waiting);
    this.#inHand = [];
    this.refresh();
  }

  /** Tells everybody what is now certain. */
  settle(wasStored: boolean): void {
    if (wasStored) {
      this.seq++;
      this.#wasDeniedMove = false;
    }
    this.#undo = undefined;
    for (const [index, task] of this.#inHand.splice(0).entries())
      task.tell(this.#results[index] as Result<unknown>);
    if (this.#isFresh && !this.#isStale && !this.exists) this.evict(UNKNOWN_MATCH);
    this.#countSeats();
    for (const subscriber of this.subscribers) subscriber.update(this);
    this.#setAlarm(timeLeft(this.log));
  }

  /** Refuses every task. The commit may have happened unheard, so the log must be read again. */
  fail(refusal: Refusal): void {
    this.#undo?.();
    this.#undo = undefined;
    this.#isStale = true;
    const tasks = this.#inHand.splice(0).concat(this.#waiting.splice(0));
    this.#wasDeniedMove ||= tasks.length > 0 && this.seatsHere !== 0;
    for (const task of tasks) task.tell(refusal);
    this.#setAlarm(timeLeft(this.log) === undefined ? undefined : RETRY_MS);
  }

  evict(refusal: Refusal): void {
    for (const subscriber of this.subscribers) subscriber.dismiss(refusal);
  }

  /** Nobody loses on time because the database or the host was away when they tried to move. */
  #mindClock(): void {
    const { deadline, terms } = this.log.facts;
    const isFromBefore =
      deadline !== undefined && deadline - (terms?.clockMs ?? 0) < this.#owner.limits.clocksSince;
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

  /** With nobody here to tell, a clock needs no alarm: the next look at the match enforces it. */
  #setAlarm(delay: number | undefined): void {
    clearTimeout(this.#alarm);
    const isNeeded = delay !== undefined && this.subscribers.size > 0;
    this.#alarm = isNeeded ? setTimeout(() => this.#owner.schedule(this), delay).unref() : undefined;
  }
}
