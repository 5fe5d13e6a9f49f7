/**
 * The socket to a match or a tournament. It joins with a token. After a drop it reconnects, joins again, and repeats
 * what the server has not acknowledged. It pings a silent server, to notice a connection that died without closing.
 */
import ReconnectingSocket from "partysocket/ws";
import type { ClientMessage, ServerMessage } from "../../protocol/messages.ts";
import type { TournamentMessage } from "../../protocol/tournaments.ts";
import { readJson } from "./api.ts";
import { isTemporary, RETRY_MS } from "./retry.ts";

/** A socket that has been silent for this long is pinged. If it then stays silent for as long again, it is dead. */
const SILENCE_MS = { idle: 10_000, awaitingAnswer: 3_000 };
/** After a temporary refusal, the socket waits this long and then sends its messages again. */
const RESEND_MS = 1_000;
const RECONNECTING = {
  minReconnectionDelay: RETRY_MS.first,
  maxReconnectionDelay: RETRY_MS.longest,
  connectionTimeout: 10_000,
};

/** What differs between a browser and Node. */
export interface Platform {
  /** The browser's class, or that of `ws`. */
  readonly WebSocket: unknown;
  /** Whether the page is in view. A match's first clock waits until it is. */
  readonly visibility?: { get(): boolean; subscribe(listener: () => void): () => void };
}

interface SocketOwner<Message> {
  /** The token to join with. Without one, the socket only watches. */
  token(): string | undefined;
  /** The messages to send again after a reconnection or a temporary refusal. */
  toRepeat?(): readonly ClientMessage[];
  receive(message: Message): void;
  dropped(): void;
  visibilityChanged(isVisible: boolean): void;
}

export class ServerSocket<Message extends ServerMessage | TournamentMessage> {
  readonly #socket: ReconnectingSocket;
  readonly #visibility: Platform["visibility"];
  readonly #owner: SocketOwner<Message>;
  readonly #unsubscribe: (() => void) | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;
  #resend: ReturnType<typeof setTimeout> | undefined;
  #hasJoined = false;

  /** `url` is the HTTP address of the match or the tournament. */
  constructor(url: string, { WebSocket, visibility }: Platform, owner: SocketOwner<Message>) {
    this.#visibility = visibility;
    this.#owner = owner;
    const socketUrl = `${url.replace(/^http/, "ws")}/socket`;
    this.#socket = new ReconnectingSocket(socketUrl, null, { ...RECONNECTING, WebSocket });
    this.#socket.onopen = () => {
      this.#allowSilence(SILENCE_MS.idle);
      this.#repeat();
    };
    this.#socket.onmessage = ({ data }) => this.#receive(readJson(String(data)) as Message | undefined);
    this.#socket.onclose = () => {
      clearTimeout(this.#silence);
      this.#hasJoined = false;
      owner.dropped();
    };
    this.#unsubscribe = visibility?.subscribe(() => {
      owner.visibilityChanged(visibility.get());
      // A phone that wakes may hold a socket that died while it slept.
      if (this.#isOpen) this.#probe(SILENCE_MS.awaitingAnswer);
    });
  }

  /** The socket joins by itself whenever it opens. Its owner calls this only when it has more to tell, such as a new token. */
  join(): void {
    this.send({ type: "join", token: this.#owner.token(), visible: this.#visibility?.get(), compact: true });
  }

  /** Drops the message if the socket is down. A move must be answered soon, because a clock may be running. */
  send(message: ClientMessage): void {
    if (!this.#isOpen) return;
    this.#socket.send(JSON.stringify(message));
    if (this.#hasJoined && message.type === "move") this.#allowSilence(SILENCE_MS.awaitingAnswer);
  }

  close(): void {
    clearTimeout(this.#silence);
    clearTimeout(this.#resend);
    this.#unsubscribe?.();
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #repeat(): void {
    if (!this.#hasJoined) this.join();
    for (const message of this.#owner.toRepeat?.() ?? []) this.send(message);
  }

  #receive(message: Message | undefined): void {
    this.#allowSilence(SILENCE_MS.idle);
    if (!message) return;
    if (message.type === "presence" || message.type === "tournament") this.#hasJoined = true;
    if (message.type === "error" && isTemporary(message)) {
      clearTimeout(this.#resend);
      this.#resend = setTimeout(() => this.#repeat(), RESEND_MS);
    }
    this.#owner.receive(message);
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
