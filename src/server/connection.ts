/** One socket at one match: it turns messages into tasks, and their results into answers. */
import type { WebSocket } from "ws";
import type { ClientMessage } from "../client/online/protocol.ts";
import { ok, type Refusal, type Result, refuse } from "../core/result.ts";
import type { Seat } from "../core/rules.ts";
import { play, resign, wishForRematch } from "./actions.ts";
import { type Allowance, MESSAGES_PER_REQUEST, pastLimit } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import { Newsfeed } from "./newsfeed.ts";
import type { Outlet } from "./outlet.ts";
import { parseMessage } from "./requests.ts";
import type { Room, Task, Visitor } from "./room.ts";
import type { RoomLog } from "./room-log.ts";
import { keyOf, tokenAfter } from "./secrets.ts";

/** With this many messages unanswered, the socket is not read until they are. */
const MAX_UNANSWERED = 32;
/** A sender that ignores this many refusals in a row for its rate is cut off. */
const MAX_IGNORED = 100;
const POLICY_VIOLATION = 1008;

const NOT_JOINED = refuse("join", "Send a join message first.");
const ONLY_WATCHING = refuse("spectator", "You are watching this match, and have no seat at it.");
const WRONG_TOKEN = refuse("token", "That token is for no seat at this match.");

export interface Line {
  readonly socket: WebSocket;
  readonly outlet: Outlet;
  readonly allowance: Allowance | undefined;
  readonly metrics: Metrics;
}

export class Connection implements Visitor {
  readonly #room: Room;
  readonly #line: Line;
  /** Who it has shown itself to be. Moves that follow a `join` need not wait for its answer. */
  #claim: { readonly seat: Seat | null; readonly rematchToken: string } | undefined;
  #news: Newsfeed | undefined;
  #unanswered = 0;
  #ignored = 0;

  constructor(room: Room, line: Line) {
    this.#room = room;
    this.#line = line;
  }

  get seat(): Seat | null {
    return this.#news?.seat ?? null;
  }

  get hasJoined(): boolean {
    return this.#news !== undefined;
  }

  receive(text: string): void {
    const message = parseMessage(text);
    // A join may be answered with a whole match, so it counts as a request does.
    const cost = message.ok && message.value.type === "join" ? MESSAGES_PER_REQUEST : 1;
    const step = message.ok && message.value.type === "move" ? message.value.step : undefined;
    const { allowance } = this.#line;
    if (allowance && !allowance.spend(cost)) {
      const refusal = pastLimit("rate", "This address", allowance.perMinute, "socket messages a minute");
      if (++this.#ignored < MAX_IGNORED) this.#refuse(refusal, step);
      else this.dismiss(refusal);
      return;
    }
    this.#ignored = 0;
    if (message.ok) this.#handle(message.value);
    else this.#refuse(message);
  }

  update(room: Room): void {
    this.#news?.update(room);
    this.#line.outlet.flush();
  }

  dismiss(refusal: Refusal): void {
    this.#refuse(refusal);
    this.#line.socket.close(POLICY_VIOLATION, refusal.code);
  }

  #handle(message: ClientMessage): void {
    const { outlet, metrics } = this.#line;
    switch (message.type) {
      case "ping":
        outlet.send({ type: "pong" });
        break;
      case "join":
        this.#join(message.token ?? undefined);
        break;
      case "move": {
        const { step, move } = message;
        const acknowledge = (): void => {
          metrics.countMove();
          outlet.queue({ type: "ack", step });
        };
        this.#submit((log) => this.#seated((seat) => play(log, seat, step, move)), acknowledge, step);
        break;
      }
      case "resign":
        this.#submit((log) => this.#seated((seat) => resign(log, seat)));
        break;
      case "rematch":
        this.#submit(
          (log) => this.#seated((seat, token) => wishForRematch(log, seat, keyOf(token))),
          () => this.#news?.tellOfRematch(this.#room),
        );
    }
  }

  #join(token: string | undefined): void {
    const key = token === undefined ? undefined : keyOf(token);
    const rematchToken = token === undefined ? undefined : tokenAfter(token);
    const decide = ({ facts }: RoomLog): Result<Seat | null> => {
      const seat = key === undefined ? null : facts.guests.findIndex((guest) => guest.key === key);
      if (seat === -1) return WRONG_TOKEN;
      this.#claim = { seat, rematchToken: rematchToken ?? "" };
      return ok(seat);
    };
    this.#room.refresh();
    this.#submit(decide, (seat) => {
      this.#news = new Newsfeed(this.#line.outlet, seat, rematchToken);
    });
  }

  #seated(act: (seat: Seat, rematchToken: string) => Result): Result {
    if (!this.#claim) return NOT_JOINED;
    return this.#claim.seat === null ? ONLY_WATCHING : act(this.#claim.seat, this.#claim.rematchToken);
  }

  #submit<Value>(decide: Task<Value>["decide"], succeed?: (value: Value) => void, step?: number): void {
    const { socket } = this.#line;
    if (++this.#unanswered === MAX_UNANSWERED) socket.pause();
    this.#room.submit({
      decide,
      tell: (result) => {
        if (this.#unanswered-- === MAX_UNANSWERED) socket.resume();
        if (result.ok) succeed?.(result.value);
        else this.#refuse(result, step);
      },
    });
  }

  #refuse({ code, message }: Refusal, step?: number): void {
    this.#line.outlet.send({ type: "error", code, message, step });
  }
}
