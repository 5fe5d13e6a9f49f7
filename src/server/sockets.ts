/** This node's sockets: who may open one, and which are dropped. */
import { once } from "node:events";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { type Refusal, refuse } from "../core/result.ts";
import { Connection } from "./connection.ts";
import { Allowance, MESSAGES_PER_REQUEST, pastLimit } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import { Outlet } from "./outlet.ts";
import type { Rooms } from "./rooms.ts";

const GOING_AWAY = 1001;
/** How long a closing server waits for clients to answer its goodbye. */
const GOODBYE_MS = 1_000;
const NEVER_JOINED = refuse("join", "This socket was closed, as no join came in time.");

/**
 * Drops a socket once it goes silent, or if it never joins. Each has a timer of its own, because
 * pinging thousands in one go would hold up every move for a tenth of a second.
 */
function watch(socket: WebSocket, connection: Connection, everyMs: number): void {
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
  readonly #allowances = new Map<string, Allowance>();
  #isClosing = false;

  constructor(rooms: Rooms, metrics: Metrics, rateLimit: number) {
    this.#rooms = rooms;
    this.#metrics = metrics;
    this.#rateLimit = rateLimit;
  }

  get count(): number {
    return this.#open.size;
  }

  /** Why one more socket would be too many, if it would. */
  refusalFor(address: string): Refusal | undefined {
    const { sockets, socketsPerAddress } = this.#rooms.limits;
    if (this.#open.size >= sockets) return pastLimit("capacity", "This server", sockets, "sockets");
    const isPast = (this.#allowances.get(address)?.sockets ?? 0) >= socketsPerAddress;
    return isPast ? pastLimit("rate", "This address", socketsPerAddress, "sockets") : undefined;
  }

  accept(socket: WebSocket, stream: Duplex, id: string, address: string): void {
    const metrics = this.#metrics;
    const room = this.#rooms.enter(id);
    const allowance = this.#allowanceOf(address);
    const outlet = new Outlet(socket, stream, this.#rooms.limits.backlogBytes, () =>
      metrics.slowReaders.inc(),
    );
    const connection = new Connection(room, { socket, outlet, allowance, metrics });
    watch(socket, connection, this.#rooms.limits.sweepMs);
    room.visitors.add(connection);
    this.#open.add(socket);
    if (allowance) allowance.sockets++;
    metrics.sockets.inc();
    socket.on("message", (data) => {
      if (!this.#isClosing && socket.readyState === socket.OPEN) connection.receive(data.toString());
    });
    socket.on("close", () => {
      room.leave(connection);
      this.#open.delete(socket);
      if (allowance) allowance.sockets--;
      metrics.sockets.dec();
    });
  }

  /** Forgets the addresses that have left. */
  sweep(): void {
    for (const [address, { isUnused }] of this.#allowances) if (isUnused) this.#allowances.delete(address);
  }

  /** Takes no more messages, answers those that it has, and then says goodbye. */
  async drain(): Promise<void> {
    this.#isClosing = true;
    await this.#rooms.drained();
    const sockets = [...this.#open];
    const closed = Promise.allSettled(sockets.map((socket) => once(socket, "close")));
    for (const socket of sockets) socket.close(GOING_AWAY, "The server is stopping.");
    await Promise.race([closed, sleep(GOODBYE_MS, undefined, { ref: false })]);
    for (const socket of this.#open) socket.terminate();
    await closed;
  }

  #allowanceOf(address: string): Allowance | undefined {
    if (this.#rateLimit === 0) return undefined;
    const allowance = this.#allowances.get(address) ?? new Allowance(MESSAGES_PER_REQUEST * this.#rateLimit);
    this.#allowances.set(address, allowance);
    return allowance;
  }
}
