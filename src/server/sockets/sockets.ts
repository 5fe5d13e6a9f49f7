/** This node's sockets: who may open one, and which are dropped. */
import { once } from "node:events";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { type Refusal, refuse } from "../../core/result.ts";
import { AddressQuota, MESSAGES_PER_REQUEST, PER_PLAYER, pastLimit } from "../limits.ts";
import type { Metrics } from "../metrics.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { SocketWriter } from "./socket-writer.ts";
import type { SocketHandler, Transport } from "./transport.ts";

const GOING_AWAY = 1001;
/** How long a closing server waits for clients to answer its close frame. */
const CLOSE_WAIT_MS = 1_000;
const NEVER_JOINED = refuse("join", "This socket was closed, as no join came in time.");

/**
 * Drops a socket once it goes silent, or if it never joins. Each has a timer of its own, because
 * pinging thousands in one go would hold up every move for a tenth of a second.
 */
function watchForSilence(socket: WebSocket, connection: SocketHandler, everyMs: number): void {
  let isAlive = true;
  const heard = (): void => {
    isAlive = true;
  };
  const timer = setInterval(() => {
    if (!isAlive) socket.terminate();
    else if (connection.hasJoined) socket.ping();
    else connection.dismiss(NEVER_JOINED);
    isAlive = false;
  }, everyMs);
  socket
    .on("message", heard)
    .on("pong", heard)
    .on("close", () => clearInterval(timer));
}

export class Sockets {
  readonly #rooms: Rooms;
  readonly #metrics: Metrics;
  readonly #rateLimit: number;
  readonly #open = new Set<WebSocket>();
  readonly #quotas = new Map<string, AddressQuota>();
  #isClosing = false;

  constructor(rooms: Rooms, metrics: Metrics, rateLimit: number) {
    this.#rooms = rooms;
    this.#metrics = metrics;
    this.#rateLimit = rateLimit;
  }

  get count(): number {
    return this.#open.size;
  }

  /** The refusal for a new socket from this address, if it would exceed a limit. */
  refusalFor(address: string): Refusal | undefined {
    const { sockets, socketsPerAddress } = this.#rooms.limits;
    if (this.#open.size >= sockets) return pastLimit("capacity", "This server", sockets, "sockets");
    const most = socketsPerAddress + PER_PLAYER.sockets * this.playersAt(address);
    const isPast = (this.#quotas.get(address)?.sockets ?? 0) >= most;
    return isPast ? pastLimit("rate", "This address", most, "sockets") : undefined;
  }

  /** How many tournament players have lately connected from an address. */
  playersAt(address: string): number {
    return this.#quotas.get(address)?.players ?? 0;
  }

  accept(
    socket: WebSocket,
    stream: Duplex,
    address: string,
    open: (transport: Transport) => SocketHandler,
  ): void {
    if (this.#isClosing) {
      socket.terminate();
      return;
    }
    const metrics = this.#metrics;
    const quota = this.#quotaOf(address);
    const writer = new SocketWriter(socket, stream, this.#rooms.limits.backlogBytes, () =>
      metrics.slowReaders.inc(),
    );
    const connection = open({ socket, writer, quota, metrics });
    watchForSilence(socket, connection, this.#rooms.limits.pingMs);
    this.#open.add(socket);
    if (quota) quota.sockets++;
    metrics.sockets.inc();
    socket.on("message", (data) => {
      if (!this.#isClosing && socket.readyState === socket.OPEN) connection.receive(data.toString());
    });
    socket.on("close", () => {
      connection.close();
      this.#open.delete(socket);
      if (quota) quota.sockets--;
      metrics.sockets.dec();
    });
  }

  /** Forgets the addresses that have left. */
  sweep(): void {
    for (const [address, quota] of this.#quotas) {
      quota.forgetOldPlayers();
      if (quota.isUnused) this.#quotas.delete(address);
    }
  }

  /** Takes no more messages, answers those that it has, and closes every socket. */
  async drain(): Promise<void> {
    this.#isClosing = true;
    await this.#rooms.drained();
    const sockets = [...this.#open];
    const closed = Promise.allSettled(sockets.map((socket) => once(socket, "close")));
    for (const socket of sockets) socket.close(GOING_AWAY, "The server is stopping.");
    await Promise.race([closed, sleep(CLOSE_WAIT_MS, undefined, { ref: false })]);
    for (const socket of this.#open) socket.terminate();
    await closed;
  }

  #quotaOf(address: string): AddressQuota | undefined {
    if (this.#rateLimit === 0) return undefined;
    const quota = this.#quotas.get(address) ?? new AddressQuota(MESSAGES_PER_REQUEST * this.#rateLimit);
    this.#quotas.set(address, quota);
    return quota;
  }
}
