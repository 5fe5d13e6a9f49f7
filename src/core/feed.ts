import type { Match } from "./match.ts";
import {
  type EndMessage,
  type Outcome,
  PROTOCOL_VERSION,
  type StartMessage,
  type TurnMessage,
  type UpdateMessage,
} from "./protocol.ts";
import type { GameTypes, Seat } from "./rules.ts";

/** Builds one seat's messages. Each event is sent once, so a move costs the same however long the match is. */
export class Feed<T extends GameTypes = GameTypes> {
  readonly #match: Match<T>;
  readonly #seat: Seat | null;
  #eventsSent: number;

  constructor(match: Match<T>, seat: Seat | null, eventsSent: number = 0) {
    this.#match = match;
    this.#seat = seat;
    this.#eventsSent = eventsSent;
  }

  /** Makes a feed for a clone of the match. It continues from where this feed is. */
  cloneFor(match: Match<T>): Feed<T> {
    return new Feed(match, this.#seat, this.#eventsSent);
  }

  start(extras: Pick<StartMessage, "seed" | "memory"> = {}): StartMessage<T> {
    const { game, players, config } = this.#match.header;
    const seats = players.length;
    return {
      type: "start",
      protocol: PROTOCOL_VERSION,
      game,
      seat: this.#seat,
      seats,
      players,
      config,
      ...extras,
    };
  }

  /** Whichever message describes the match now. */
  next(): TurnMessage<T> | UpdateMessage<T> | EndMessage<T> {
    const { outcome, toMove, step } = this.#match;
    if (outcome) return this.end(outcome);
    if (this.#seat !== null && toMove.includes(this.#seat)) return this.turn();
    return { type: "update", step, view: this.#match.view(this.#seat), events: this.#unsent(), toMove };
  }

  turn(): TurnMessage<T> {
    return {
      type: "turn",
      step: this.#match.step,
      view: this.#match.view(this.#seat),
      events: this.#unsent(),
    };
  }

  end(outcome: Outcome): EndMessage<T> {
    return { type: "end", ...outcome, view: this.#match.view(this.#seat), events: this.#unsent() };
  }

  #unsent(): T["event"][] {
    const events = this.#match.events.slice(this.#eventsSent);
    this.#eventsSent += events.length;
    return events;
  }
}
