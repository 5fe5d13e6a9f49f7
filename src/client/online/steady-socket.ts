/** A socket that stays up: it reconnects, and notices a connection that has died without closing. */
import ReconnectingSocket from "partysocket/ws";
import { readJson } from "./api.ts";

/** A socket that has been silent for this long is pinged. If it then stays silent for as long again, it is dead. */
const SILENCE_MS = { idle: 10_000, awaitingAnswer: 3_000 };
const RECONNECTING = { minReconnectionDelay: 250, maxReconnectionDelay: 2_000, connectionTimeout: 10_000 };

interface Handlers<Incoming> {
  opened(): void;
  receive(message: Incoming): void;
  dropped(): void;
}

export class SteadySocket<Outgoing, Incoming> {
  readonly #socket: ReconnectingSocket;
  #silence: ReturnType<typeof setTimeout> | undefined;

  /** `WebSocket` is the browser's class, or that of `ws`. */
  constructor(httpUrl: string, WebSocket: unknown, handlers: Handlers<Incoming>) {
    this.#socket = new ReconnectingSocket(httpUrl.replace(/^http/, "ws"), null, {
      ...RECONNECTING,
      WebSocket,
    });
    this.#socket.onopen = () => {
      this.#allowSilence(SILENCE_MS.idle);
      handlers.opened();
    };
    this.#socket.onmessage = ({ data }) => {
      this.#allowSilence(SILENCE_MS.idle);
      const message = readJson(String(data));
      if (message) handlers.receive(message as Incoming);
    };
    this.#socket.onclose = () => {
      clearTimeout(this.#silence);
      handlers.dropped();
    };
  }

  /** What cannot be sent now is dropped. An urgent message's answer is expected soon, as a clock may be running. */
  send(message: Outgoing | { type: "ping" }, isUrgent: boolean = false): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (isUrgent) this.#allowSilence(SILENCE_MS.awaitingAnswer);
  }

  /** Finds out soon whether it is alive. A phone that wakes may hold a socket that died while it slept. */
  check(): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.#probe(SILENCE_MS.awaitingAnswer);
  }

  close(): void {
    clearTimeout(this.#silence);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #allowSilence(ms: number): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#probe(ms), ms);
  }

  #probe(ms: number): void {
    clearTimeout(this.#silence);
    this.send({ type: "ping" });
    this.#silence = setTimeout(() => this.#socket.reconnect(), ms);
  }
}
