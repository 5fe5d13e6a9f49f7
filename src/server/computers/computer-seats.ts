/**
 * The server's computer players. The node that stores a move computes their reply, in a worker thread. A bot
 * can be rebuilt from the match's events, so any node can take over after a crash.
 */
import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import type { FastifyBaseLogger } from "fastify";
import { Feed } from "../../core/feed.ts";
import type { Match } from "../../core/match.ts";
import { messageOf, ok } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { packagePath } from "../../node/package-files.ts";
import { play, resign } from "../rooms/actions.ts";
import type { Room } from "../rooms/room.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Bots } from "./worker.ts";

/** Bots that stay in the worker's memory between their turns. */
const BOTS_KEPT = 200;

/** How far a bot in the worker has come. */
interface Progress {
  /** The step of its latest move. */
  readonly step: number;
  readonly eventsSent: number;
}

export class ComputerSeats {
  readonly #rooms: Rooms;
  readonly #logger: FastifyBaseLogger;
  /** By match and seat, the least recently used first. */
  readonly #kept = new Map<string, Progress>();
  readonly #thinking = new Set<string>();
  #thread: { readonly worker: Worker; readonly bots: Remote<Bots> } | undefined;
  #isClosed = false;

  constructor(rooms: Rooms, logger: FastifyBaseLogger) {
    this.#rooms = rooms;
    this.#logger = logger;
  }

  /** Starts every computer whose turn it is. Call it only when all the room's changes are committed. */
  answer({ id, log }: Room): void {
    const { match } = log.state;
    for (const seat of log.computers) {
      if (match?.outcome) this.#forget(`${id} ${seat}`);
      else if (match?.toMove.includes(seat) && !this.#isClosed) void this.#move(id, match, seat);
    }
  }

  /** The same, for a match that has just been opened. */
  start(id: string): void {
    const room = this.#rooms.load(id);
    room.submit({ decide: () => ok(undefined), reply: ({ ok: exists }) => exists && this.answer(room) });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#thread?.worker.terminate();
  }

  async #move(id: string, match: Match, seat: Seat): Promise<void> {
    const [key, { step }] = [`${id} ${seat}`, match];
    const turn = `${key} ${step}`;
    if (this.#thinking.has(turn)) return;
    this.#thinking.add(turn);
    const move = await this.#think(key, match, seat).catch((error: unknown) => {
      this.#logger.error({ trouble: messageOf(error) }, "a computer failed");
    });
    const played = await this.#rooms.ask(id, {
      decide: (log) => (move === undefined ? resign(log, seat, "crash") : play(log, seat, step, move)),
    });
    // If the move is still due, it is tried again at the match's `checkAt`.
    if (!played.ok) this.#forget(key);
    this.#thinking.delete(turn);
  }

  #think(key: string, match: Match, seat: Seat): Promise<string> {
    const lastMove = match.entries.findLast((entry) => entry.type === undefined && entry.seat === seat);
    const kept = this.#kept.get(key);
    // If another node has moved for the seat since, this node's bot is out of date.
    const isCurrent = kept !== undefined && lastMove?.type === undefined && lastMove?.step === kept.step;
    const feed = new Feed(match, seat, isCurrent ? kept.eventsSent : 0);
    this.#kept.delete(key);
    this.#kept.set(key, { step: match.step, eventsSent: match.events.length });
    for (const oldest of this.#kept.keys()) {
      if (this.#kept.size <= BOTS_KEPT) break;
      this.#forget(oldest);
    }
    return this.#bots().move(key, feed.turn(), isCurrent ? undefined : feed.start());
  }

  #forget(key: string): void {
    if (this.#kept.delete(key)) void this.#thread?.bots.forget(key);
  }

  #bots(): Remote<Bots> {
    if (this.#thread) return this.#thread.bots;
    const { port1, port2: port } = new MessageChannel();
    const worker = new Worker(packagePath("dist/workers/computer.js"), {
      workerData: { port },
      transferList: [port as never],
    });
    worker.on("error", (error) =>
      this.#logger.error({ trouble: messageOf(error) }, "the computers' thread failed"),
    );
    // Calls to a thread that has ended are never answered, so their turns are left for the next check.
    worker.on("exit", () => {
      this.#thread = undefined;
      this.#kept.clear();
      this.#thinking.clear();
    });
    this.#thread = { worker, bots: wrap<Bots>(port1) };
    return this.#thread.bots;
  }
}
