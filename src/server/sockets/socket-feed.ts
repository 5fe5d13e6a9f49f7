/** Tracks what one socket has been sent since it joined, and sends what has changed. */

import { Feed } from "../../core/feed.ts";
import type { Match } from "../../core/match.ts";
import type { Seat } from "../../core/rules.ts";
import { changesBetween } from "../../protocol/changes.ts";
import { deadlineOf, timeLeft } from "../rooms/clock.ts";
import { rematchWanted } from "../rooms/rematch.ts";
import type { Encoded, Room } from "../rooms/room.ts";
import type { Clock } from "../rooms/room-log.ts";
import { JsonMemo } from "./json-memo.ts";
import type { SocketWriter } from "./socket-writer.ts";

export class SocketFeed {
  readonly #seat: Seat | null;
  readonly #writer: SocketWriter;
  readonly #rematchToken: string | undefined;
  readonly #isCompact: boolean;
  readonly #views = new JsonMemo();
  /** The last that a compact client was sent. */
  #view: unknown;
  #holders = -1;
  #online = 0;
  /** How many entries and events the match had at the last message; -1 before the first. */
  #entries = -1;
  #events = 0;
  /** The step of the last `turn`. */
  #asked = -1;
  #clock: Clock | undefined;
  #deadline: number | undefined;
  #rematch = "";

  constructor(writer: SocketWriter, seat: Seat | null, rematchToken: string | undefined, isCompact: boolean) {
    this.#isCompact = isCompact;
    this.#writer = writer;
    this.#seat = seat;
    this.#rematchToken = rematchToken;
  }

  /** Only for a room whose log is all committed. */
  update(room: Room, encoded: Encoded): void {
    const { match, holders } = room.log.state;
    if (match) this.#sendMatch(room, match, encoded);
    const online = room.seatsHere | room.seatsElsewhere;
    if (holders.length !== this.#holders || online !== this.#online) {
      [this.#holders, this.#online] = [holders.length, online];
      this.#writer.queue({ type: "presence", seats: room.presence });
    }
    if (match?.outcome) this.sendRematch(room, false);
  }

  /** A request is always answered, even if it changed nothing. */
  sendRematch({ log, onlineSeats }: Room, isAnswer: boolean): void {
    const [wanted, id] = [rematchWanted(log, onlineSeats), log.state.rematchId];
    const summary = `${wanted}${id ?? ""}`;
    if (summary === this.#rematch && !isAnswer) return;
    this.#rematch = summary;
    this.#writer.queue({ type: "rematch", wanted, id, token: id && this.#rematchToken });
  }

  #sendMatch(room: Room, match: Match, encoded: Encoded): void {
    const isFirst = this.#entries < 0;
    if (isFirst) this.#writer.queue(new Feed(match, this.#seat).start());
    // A program answers every `turn`, so a seat is not asked again merely because another has moved.
    const isAsked = this.#asked === match.step && match.toMove.includes(this.#seat as Seat);
    const hasChanged =
      match.entries.length !== this.#entries && !(isAsked && match.events.length === this.#events);
    if (hasChanged) {
      const isSpectator = this.#seat === null;
      this.#writer.queue(
        isSpectator ? this.#forSpectators(room, match, encoded) : this.#encodeState(room, match, encoded),
      );
      this.#events = match.events.length;
      if (this.#isCompact) this.#view = match.view(this.#seat);
    }
    this.#entries = match.entries.length;
    if (room.log.opening.terms.clockMs) this.#sendClock(room, isFirst, hasChanged);
  }

  #forSpectators(room: Room, match: Match, encoded: Encoded): Buffer {
    encoded.forSpectators ??= new Map();
    const key = `${this.#isCompact} ${this.#entries} ${this.#events}`;
    const message = encoded.forSpectators.get(key) ?? Buffer.from(this.#encodeState(room, match, encoded));
    encoded.forSpectators.set(key, message);
    return message;
  }

  #encodeState({ log, uptime }: Room, match: Match, { parts }: Encoded): string {
    const message = new Feed(match, this.#seat, this.#events).next();
    if (message.type === "turn") this.#asked = message.step;
    const timeMs = timeLeft(log, uptime);
    const moved =
      this.#entries < 0 && message.type === "update" && this.#seat !== null
        ? log.findMove(message.step, this.#seat)?.entry.move
        : undefined;
    const { view } = message;
    const isWhole = !this.#isCompact || this.#entries < 0 || message.type === "end";
    const changes = isWhole ? undefined : changesBetween(this.#view, view);
    const rest = JSON.stringify(Object.assign(message, { view: undefined, timeMs, moved, changes }));
    return isWhole ? `${rest.slice(0, -1)},"view":${this.#views.encode(view, parts)}}` : rest;
  }

  /**
   * Sends a `clock` message if the clock is waiting, has started or has been extended. A `turn` or `update`
   * cannot say those.
   */
  #sendClock({ log, uptime }: Room, isFirst: boolean, wasSentTime: boolean): void {
    const { clock } = log.state;
    const deadline = deadlineOf(log, uptime);
    const hasStarted = clock !== undefined && this.#clock === undefined;
    const isNew = isFirst ? !clock : hasStarted || (deadline !== this.#deadline && !wasSentTime);
    [this.#clock, this.#deadline] = [clock, deadline];
    const timeMs = isNew ? timeLeft(log, uptime) : undefined;
    if (timeMs !== undefined) this.#writer.queue({ type: "clock", timeMs, running: clock !== undefined });
  }
}
