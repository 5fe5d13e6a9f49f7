/**
 * Talks to the other nodes on a PostgreSQL database. Notifications only save waiting for the next poll.
 * Sending one locks the whole database, so they are sent in batches, outside the transactions that commit
 * moves.
 */
import type { FastifyBaseLogger } from "fastify";
import type { Kysely } from "kysely";
import { describeDatabaseError } from "../store/sql/errors.ts";
import { Listener, notify } from "../store/sql/postgres.ts";
import { PresenceStore } from "../store/sql/presence-store.ts";
import type { Tables } from "../store/sql/schema.ts";
import type { Room } from "./rooms/room.ts";
import type { RoomObserver, Rooms } from "./rooms/rooms.ts";
import { newId } from "./secrets.ts";

const POLL_MS = 1_000;
/** As many as fit in one notification. */
const IDS_AT_ONCE = 200;

export class Cluster implements RoomObserver {
  readonly #node = newId();
  readonly #db: Kysely<Tables>;
  readonly #rooms: Rooms;
  readonly #logger: FastifyBaseLogger;
  readonly #presence: PresenceStore;
  readonly #listener: Listener;
  readonly #timer: NodeJS.Timeout;
  /** What is still to do: matches to announce, seats to write, and matches whose seats must be read. */
  #stored = new Set<string>();
  #seatsToWrite = new Map<string, number>();
  #seatsToRead = new Set<string>();
  #isPollDue = true;
  /** After a failure, what the database says of this node's seats cannot be trusted. */
  #mustRewrite = true;
  #loop: Promise<void> | undefined;

  constructor(url: string, db: Kysely<Tables>, rooms: Rooms, logger: FastifyBaseLogger) {
    this.#db = db;
    this.#rooms = rooms;
    this.#logger = logger;
    this.#presence = new PresenceStore(db, this.#node);
    this.#listener = new Listener(url, (payload) => this.#receive(payload));
    this.#timer = setInterval(() => {
      for (const room of rooms.subscribed) room.refresh();
      this.#isPollDue = true;
      this.#wake();
    }, POLL_MS);
    this.#wake();
  }

  stored(id: string): void {
    this.#stored.add(id);
    this.#wake();
  }

  seatsChanged({ id, seatsHere }: Room): void {
    this.#seatsToWrite.set(id, seatsHere);
    this.#seatsToRead.add(id);
    this.#wake();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#loop;
    this.#listener.close();
    // If this fails, other nodes ignore its rows within seconds.
    await this.#presence.clear().catch(() => {});
  }

  #receive(payload: string): void {
    const [node, subject, ...ids] = payload.split(" ");
    if (node === this.#node) return;
    for (const id of ids) {
      const room = this.#rooms.find(id);
      if (!room?.subscribers.size) continue;
      if (subject === "log") room.refresh();
      else this.#seatsToRead.add(id);
    }
    if (this.#seatsToRead.size > 0) this.#wake();
  }

  #wake(): void {
    this.#loop ??= this.#run();
  }

  async #run(): Promise<void> {
    // Lets the rest of this commit's matches join the batch.
    await Promise.resolve();
    while (this.#isPollDue || this.#stored.size + this.#seatsToWrite.size + this.#seatsToRead.size > 0) {
      try {
        if (this.#isPollDue) await this.#poll();
        await this.#announce();
        await this.#readSeats();
      } catch (error) {
        if (!this.#mustRewrite)
          this.#logger.warn({ trouble: describeDatabaseError(error) }, "out of touch with other nodes");
        this.#mustRewrite = true;
        this.#isPollDue = false;
        for (const pending of [this.#stored, this.#seatsToWrite, this.#seatsToRead]) pending.clear();
      }
    }
    this.#loop = undefined;
  }

  async #poll(): Promise<void> {
    this.#isPollDue = false;
    if (this.#mustRewrite) await this.#presence.clear();
    await this.#presence.beat();
    for (const room of this.#rooms.subscribed) {
      this.#seatsToRead.add(room.id);
      if (this.#mustRewrite) this.#seatsToWrite.set(room.id, room.seatsHere);
    }
    this.#mustRewrite = false;
    // Without notifications, polling still finds every change, up to a second later.
    await this.#listener.ensureConnected().catch(() => {});
  }

  async #announce(): Promise<void> {
    const [stored, seats] = [this.#stored, this.#seatsToWrite];
    [this.#stored, this.#seatsToWrite] = [new Set(), new Map()];
    if (seats.size > 0) await this.#presence.write(seats);
    const payloads = [...this.#payloads("log", [...stored]), ...this.#payloads("seats", [...seats.keys()])];
    if (payloads.length > 0) await notify(this.#db, payloads);
  }

  *#payloads(subject: string, ids: readonly string[]): Generator<string> {
    for (let first = 0; first < ids.length; first += IDS_AT_ONCE)
      yield [this.#node, subject, ...ids.slice(first, first + IDS_AT_ONCE)].join(" ");
  }

  async #readSeats(): Promise<void> {
    const ids = [...this.#seatsToRead];
    this.#seatsToRead = new Set();
    if (ids.length === 0) return;
    const elsewhere = await this.#presence.readElsewhere(ids);
    for (const id of ids) {
      const [room, seats] = [this.#rooms.find(id), elsewhere.get(id) ?? 0];
      if (!room?.subscribers.size || room.seatsElsewhere === seats) continue;
      room.seatsElsewhere = seats;
      this.#rooms.schedule(room);
    }
  }
}
