/** A socket to one match that stays up: it reconnects, rejoins, and repeats what the server has not acknowledged. */
import ReconnectingSocket from "partysocket/ws";
import type { Address } from "../../protocol/link.ts";
import type { ClientMessage, ErrorMessage, ServerMessage } from "../../protocol/messages.ts";
import { pathOf, readJson } from "./api.ts";

/** Errors that are worth retrying. */
const RETRYABLE = ["unavailable", "rate", "join"];
const RETRY_MS = 1_000;
/** A connection that does not answer a ping within this time counts as dead. */
const PING_MS = 10_000;
const RECONNECTING = { minReconnectionDelay: 250, maxReconnectionDelay: 3_000, connectionTimeout: 10_000 };

export interface SocketListener {
  receive(message: ServerMessage): void;
  dropped(): void;
  /** What to send again after a rejoin, or after an error that is worth retrying. */
  unacknowledged(): readonly ClientMessage[];
}

export function isRetryable({ code }: ErrorMessage): boolean {
  return RETRYABLE.includes(code);
}

export class MatchSocket {
  readonly #socket: ReconnectingSocket;
  readonly #token: string | undefined;
  readonly #listener: SocketListener;
  readonly #pinger: ReturnType<typeof setInterval>;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #hasJoined = false;
  #isAnswering = true;

  constructor(address: Address, token: string | undefined, WebSocket: unknown, listener: SocketListener) {
    this.#token = token;
    this.#listener = listener;
    const url = `${address.server.replace(/^http/, "ws")}${pathOf(address)}/socket`;
    this.#socket = new ReconnectingSocket(url, null, { ...RECONNECTING, WebSocket });
    this.#socket.onopen = () => {
      this.#isAnswering = true;
      this.#repeat();
    };
    this.#socket.onmessage = ({ data }) => this.#receive(readJson(String(data)) as ServerMessage | undefined);
    this.#socket.onclose = () => {
      this.#hasJoined = false;
      listener.dropped();
    };
    this.#pinger = setInterval(() => this.#checkAlive(), PING_MS);
  }

  /** What cannot be sent now is dropped. `unacknowledged` brings it back. */
  send(message: ClientMessage): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.#pinger);
    clearTimeout(this.#retry);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #repeat(): void {
    if (!this.#hasJoined) this.send({ type: "join", token: this.#token });
    for (const message of this.#listener.unacknowledged()) this.send(message);
  }

  #receive(message: ServerMessage | undefined): void {
    this.#isAnswering = true;
    if (!message) return;
    if (message.type === "presence") this.#hasJoined = true;
    if (message.type === "error" && isRetryable(message)) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#repeat(), RETRY_MS);
    }
    this.#listener.receive(message);
  }

  #checkAlive(): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#isAnswering) this.send({ type: "ping" });
    else this.#socket.reconnect();
    this.#isAnswering = false;
  }
}
