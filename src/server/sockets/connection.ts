import { done, ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import type { ClientMessage } from "../../protocol/messages.ts";
import { parseMessage } from "../../protocol/requests.ts";
import { rematchTokenFor } from "../../protocol/tokens.ts";
import { play, resign, seatWithKey } from "../rooms/actions.ts";
import { requestRematch, withdrawRematch } from "../rooms/rematch.ts";
import type { Encoded, Room, Subscriber, Task } from "../rooms/room.ts";
import type { RoomLog } from "../rooms/room-log.ts";
import { hashToken } from "../secrets.ts";
import { SocketFeed } from "./socket-feed.ts";
import { charge, dismiss, type SocketHandler, type Transport } from "./transport.ts";

/** With this many messages unanswered, the socket is not read until they are. */
const MAX_UNANSWERED = 32;
/** A client that keeps sending after this many rate-limit errors in a row is disconnected. */
const MAX_IGNORED = 100;

const NOT_JOINED = refuse("join", "Send a join message first.");
const ONLY_WATCHING = refuse("spectator", "You are watching this match, and have no seat at it.");

export class Connection implements Subscriber, SocketHandler {
  isVisible = true;
  readonly #room: Room;
  readonly #transport: Transport;
  /** The seat that its token is for. It is set before the commit, so that moves can follow a `join` at once. */
  #identity: { readonly seat: Seat | null; readonly rematchToken: string } | undefined;
  #feed: SocketFeed | undefined;
  #unanswered = 0;
  #ignored = 0;

  constructor(room: Room, transport: Transport) {
    this.#room = room;
    this.#transport = transport;
    room.subscribers.add(this);
  }

  get seat(): Seat | null {
    return this.#identity?.seat ?? null;
  }

  get hasJoined(): boolean {
    return this.#feed !== undefined;
  }

  receive(text: string): void {
    const message = parseMessage(text);

    const step = message.ok && message.value.type === "move" ? message.value.step : undefined;
    const refusal = charge(this.#transport, message);
    if (refusal) {
      if (++this.#ignored < MAX_IGNORED) this.#refuse(refusal, step);
      else this.dismiss(refusal);
      return;
    }
    this.#ignored = 0;
    if (message.ok) this.#handle(message.value);
    else this.#refuse(message);
  }

  update(room: Room, encoded: Encoded): void {
    this.#feed?.update(room, encoded);
    this.#transport.writer.flush();
  }

  dismiss(refusal: Refusal): void {
    dismiss(this.#transport, refusal);
  }

  close(): void {
    this.#room.leave(this);
  }

  #handle(message: ClientMessage): void {
    const { writer, metrics } = this.#transport;
    switch (message.type) {
      case "ping":
        writer.send({ type: "pong" });
        break;
      case "join":
        this.isVisible = message.visible ?? true;
        this.#join(message.token ?? undefined, message.compact ?? false);
        break;
      case "visibility":
        this.isVisible = message.visible;
        this.#submit(() => done);
        break;
      case "move": {
        const { step, move } = message;
        const acknowledge = (): void => {
          metrics.moves.inc();
          writer.queue({ type: "ack", step });
        };
        this.#submit((log) => this.#asPlayer((seat) => play(log, seat, step, move)), acknowledge, step);
        break;
      }
      case "resign":
        this.#submit((log) => this.#asPlayer((seat) => resign(log, seat, message.reason)));
        break;
      case "rematch":
        this.#submit(
          (log) =>
            this.#asPlayer((seat, token) =>
              message.wanted === false
                ? withdrawRematch(log, seat)
                : requestRematch(log, seat, hashToken(token)),
            ),
          () => this.#feed?.sendRematch(this.#room, true),
        );
    }
  }

  #join(token: string | undefined, isCompact: boolean): void {
    const key = token === undefined ? undefined : hashToken(token);
    const rematchToken = token === undefined ? undefined : rematchTokenFor(token);
    const decide = (log: RoomLog): Result<Seat | null> => {
      const seat = key === undefined ? ok(null) : seatWithKey(log, key);
      if (!seat.ok) return seat;
      if (key !== undefined && log.state.opening?.tournament) this.#transport.quota?.addPlayer(key);
      this.#identity = { seat: seat.value, rematchToken: rematchToken ?? "" };
      return seat;
    };
    this.#room.refresh();
    this.#submit(decide, (seat) => {
      this.#feed = new SocketFeed(this.#transport.writer, seat, rematchToken, isCompact);
    });
  }

  #asPlayer(act: (seat: Seat, rematchToken: string) => Result): Result {
    if (!this.#identity) return NOT_JOINED;
    return this.#identity.seat === null
      ? ONLY_WATCHING
      : act(this.#identity.seat, this.#identity.rematchToken);
  }

  #submit<Value>(decide: Task<Value>["decide"], succeed?: (value: Value) => void, step?: number): void {
    const { socket } = this.#transport;
    if (++this.#unanswered === MAX_UNANSWERED) socket.pause();
    this.#room.submit({
      decide,
      reply: (result) => {
        if (this.#unanswered-- === MAX_UNANSWERED) socket.resume();
        if (result.ok) succeed?.(result.value);
        else this.#refuse(result, step);
      },
    });
  }

  #refuse({ code, message }: Refusal, step?: number): void {
    this.#transport.writer.send({ type: "error", code, message, step });
  }
}
