/** What one socket has been told since it joined, and so what it must be told next. */
import type { ServerMessage } from "../client/online/protocol.ts";
import { Feed } from "../core/feed.ts";
import type { Match } from "../core/match.ts";
import type { Seat } from "../core/rules.ts";
import { rematchId, timeLeft } from "./actions.ts";
import type { Outlet } from "./outlet.ts";
import type { Room } from "./room.ts";

export class Newsfeed {
  readonly seat: Seat | null;
  readonly #outlet: Outlet;
  readonly #rematchToken: string | undefined;
  #feed: Feed | undefined;
  #guests = -1;
  #online = 0;
  #entries = -1;
  #events = 0;
  /** The step of the last `turn`. */
  #asked = -1;
  #wishes = 0;

  constructor(outlet: Outlet, seat: Seat | null, rematchToken: string | undefined) {
    this.#outlet = outlet;
    this.seat = seat;
    this.#rematchToken = rematchToken;
  }

  /** Only for a room whose log is all committed. */
  update(room: Room): void {
    const { match, guests, wishes } = room.log.facts;
    if (match) this.#tellOfMatch(match, timeLeft(room.log));
    const online = room.seatsHere | room.seatsElsewhere;
    if (guests.length !== this.#guests || online !== this.#online) {
      [this.#guests, this.#online] = [guests.length, online];
      this.#outlet.queue({ type: "presence", seats: room.presence });
    }
    if (wishes.size !== this.#wishes) this.tellOfRematch(room);
  }

  tellOfRematch({ log }: Room): void {
    const id = rematchId(log);
    const wanted = [...log.facts.wishes.keys()].sort((a, b) => a - b);
    this.#wishes = wanted.length;
    this.#outlet.queue({ type: "rematch", wanted, id, token: id && this.#rematchToken });
  }

  #tellOfMatch(match: Match, timeMs: number | undefined): void {
    if (!this.#feed) {
      this.#feed = new Feed(match, this.seat);
      this.#outlet.queue(this.#feed.start());
    }
    if (match.entries.length === this.#entries) return;
    this.#entries = match.entries.length;
    // A program answers every `turn`, so a seat is not asked again merely because another has moved.
    const isAsked = this.#asked === match.step && match.toMove.includes(this.seat as Seat);
    if (isAsked && match.events.length === this.#events) return;
    this.#events = match.events.length;
    const message: ServerMessage = this.#feed.next();
    if (message.type === "turn") this.#asked = message.step;
    this.#outlet.queue(timeMs === undefined ? message : { ...message, timeMs });
  }
}
