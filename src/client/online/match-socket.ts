/** The socket to one match. After a drop it rejoins, and repeats what the server has not acknowledged. */
import type { RefusalCode } from "../../core/refusal-codes.ts";
import type { Address } from "../../protocol/link.ts";
import type { ClientMessage, ErrorMessage, ServerMessage } from "../../protocol/messages.ts";
import { pathOf, RETRY_MS } from "./api.ts";
import { SteadySocket } from "./steady-socket.ts";

/** Errors that are worth retrying. */
const RETRYABLE: readonly RefusalCode[] = ["unavailable", "rate", "join"];

/** What differs between a browser and Node. */
export interface Platform {
  /** The browser's class, or that of `ws`. */
  readonly WebSocket: unknown;
  /** Whether the page is in view. A match's first clock waits until it is. */
  readonly visibility?: { get(): boolean; subscribe(listener: () => void): () => void };
}

export interface SocketListener {
  receive(message: ServerMessage): void;
  dropped(): void;
  /** What to send again after a rejoin, or after an error that is worth retrying. */
  toRepeat(): readonly ClientMessage[];
}

export function isRetryable({ code }: ErrorMessage): boolean {
  return RETRYABLE.includes(code);
}

export class MatchSocket {
  readonly #socket: SteadySocket<ClientMessage, ServerMessage>;
  readonly #token: string | undefined;
  readonly #visibility: Platform["visibility"];
  readonly #listener: SocketListener;
  readonly #unsubscribe: (() => void) | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #hasJoined = false;

  constructor(address: Address, token: string | undefined, platform: Platform, listener: SocketListener) {
    const { WebSocket, visibility } = platform;
    this.#token = token;
    this.#visibility = visibility;
    this.#listener = listener;
    this.#socket = new SteadySocket(`${address.server}${pathOf(address)}/socket`, WebSocket, {
      opened: () => this.#repeat(),
      receive: (message) => this.#receive(message),
      dropped: () => {
        this.#hasJoined = false;
        listener.dropped();
      },
    });
    this.#unsubscribe = visibility?.subscribe(() => {
      this.send({ type: "visibility", visible: visibility.get() });
      this.#socket.check();
    });
  }

  /** A message is dropped while the socket is down. Those that matter are sent again, from `toRepeat`. */
  send(message: ClientMessage): void {
    this.#socket.send(message, this.#hasJoined && message.type === "move");
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#unsubscribe?.();
    this.#socket.close();
  }

  #repeat(): void {
    if (!this.#hasJoined) this.send({ type: "join", token: this.#token, visible: this.#visibility?.get() });
    for (const message of this.#listener.toRepeat()) this.send(message);
  }

  #receive(message: ServerMessage): void {
    if (message.type === "presence") this.#hasJoined = true;
    if (message.type === "error" && isRetryable(message)) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#repeat(), RETRY_MS);
    }
    this.#listener.receive(message);
  }
}
