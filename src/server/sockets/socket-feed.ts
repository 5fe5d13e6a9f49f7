/** Tracks what one socket has been sent since it joined, and sends what has changed. */

import { Feed } from "../../core/feed.ts";
import type { Match } from "../../core/match.ts";
import type { Seat } from "../../core/rules.ts";
import type { ServerMessage } from "../../protocol/messages.ts";
import { timeLeft } from "../rooms/clock.ts";
import { rematchId } from "../rooms/rematch.ts";
import type { Room } from "../rooms/room.ts";
import type { SocketWriter } from "./socket-writer.ts";

export class SocketFeed {
  readonly seat: Seat | null;
  readonly #writer: SocketWriter;
  readonly #rematchToken: string | undefined;
  #feed: Feed | undefined;
  #holders = -1;
  #online = 0;
  #entries = -1;
  #events = 0;
  /** The step of the last `turn`. */
  #asked = -1;
  #rematchKeys = 0;

  constructor(writer: SocketWriter, seat: Seat | null, rematchToken: string | undefined) {
    this.#writer = writer;
    this.seat = seat;
    this.#rematchToken = rematchToken;
  }

  /** Only for a room whose log is all committed. */
  update(room: Room): void {
    const { match, holders, rematchKeys } = room.log.state;
    if (match) this.#sendMatch(match, timeLeft(room.log));
    const online = room.seatsHere | room.seatsElsewhere;
    if (holders.length !== this.#holders || online !== this.#online) {
      [this.#holders, this.#online] = [holders.length, online];
      this.#writer.queue({ type: "presence", seats: room.presence });
    }
    if (rematchKeys.size !== this.#rematchKeys) this.sendRematch(room);
  }

  sendRematch({ log }: Room): void {
    const id = rematchId(log);
    const wanted = [...log.state.rematchKeys.keys()].sort((a, b) => a - b);
    this.#rematchKeys = wanted.length;
    this.#writer.queue({ type: "rematch", wanted, id, token: id && this.#rematchToken });
  }

  #sendMatch(match: Match, timeMs: number | undefined): void {
    if (!this.#feed) {
      this.#feed = new Feed(match, this.seat);
      this.#writer.queue(this.#feed.start());
    }
    if (match.entries.length === this.#entries) return;
    this.#entries = match.entries.length;
    // A program answers every `turn`, so a seat is not asked again merely because another has moved.
    const isAsked = this.#asked === match.step && match.toMove.includes(this.seat as Seat);
    if (isAsked && match.events.length === this.#events) return;
    this.#events = match.events.length;
    const message: ServerMessage = this.#feed.next();
    if (message.type === "turn") this.#asked = message.step;
    this.#writer.queue(timeMs === undefined ? message : { ...message, timeMs });
  }
}
