/** The sending end of a socket. */
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { ServerMessage } from "../../protocol/messages.ts";
import type { TournamentMessage } from "../../protocol/tournaments.ts";

const AS_TEXT = { binary: false };

export class SocketWriter {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #backlogLimit: number;
  readonly #onSlow: () => void;
  /**
   * The size of the longest message sent. It is added to the backlog limit, so that one huge message does not
   * drop its reader.
   */
  #longest = 0;
  #isCorked = false;

  constructor(socket: WebSocket, stream: Duplex, backlogLimit: number, onSlow: () => void) {
    this.#socket = socket;
    this.#stream = stream;
    this.#backlogLimit = backlogLimit;
    this.#onSlow = onSlow;
  }

  /** Holds a message until `flush`, so that several leave in one write. Drops a reader that has fallen behind. */
  queue(message: ServerMessage | TournamentMessage | Buffer | string): void {
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > this.#backlogLimit + this.#longest) {
      this.#onSlow();
      socket.terminate();
      return;
    }
    const data = typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message);
    this.#longest = Math.max(this.#longest, data.length);
    if (!this.#isCorked) this.#stream.cork();
    this.#isCorked = true;
    socket.send(data, AS_TEXT);
  }

  flush(): void {
    if (this.#isCorked) this.#stream.uncork();
    this.#isCorked = false;
  }

  send(message: ServerMessage): void {
    this.queue(message);
    this.flush();
  }
}
