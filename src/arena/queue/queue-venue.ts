/** `--queue`: leaves batches to workers. Only the arena counts results, so a batch that is played twice counts once. */

import { EventEmitter, once } from "node:events";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { createPostgresBackend, Queue, QueueEvents } from "bullmq";
import type { Game } from "../../core/game.ts";
import { at, range } from "../../core/lists.ts";
import { secureHex } from "../../core/random.ts";
import { printable } from "../../core/text.ts";
import { describeDatabaseError } from "../../store/sql/errors.ts";
import { type Lane, NOTHING_PLAYED, type Venue } from "../lane.ts";
import { storedResult } from "../league/records.ts";
import type { PlayedBatch, Task } from "../tournament.ts";
import { connected, connectionTo, describeOutage, QUEUE_NAME } from "./connection.ts";
import { type Answer, answerShape, type Job, jobOf } from "./job.ts";
import { connectionNameOf, deleteLeftovers, jobIdOf } from "./leftovers.ts";
import { rarely } from "./notices.ts";

/** Long enough to hide the round trips to the database. */
const BATCH_MS = 400;
/** The pause before a job is offered again, and between two looks at who is working. */
const RETRY_MS = 1000;
/** An event may be lost with a connection, so a job that takes long is looked up as well. */
const LOOK_UP_MS = 5000;
/** After this long without progress, the arena says what it is waiting for. */
const PATIENCE_MS = 3000;
/** Answers hold whole records, so few are kept. */
const EVENTS_KEPT = 500;

export interface QueueOptions {
  readonly game: Game;
  readonly lanes: number;
  readonly confinement: Job["confinement"];
  readonly notify: (message: string) => void;
}

type Ending = { readonly returnvalue?: unknown; readonly failedReason?: string };

async function connect(url: string, run: string, notify: QueueOptions["notify"]) {
  // Open connections mark the run as alive, so idle ones are not closed.
  const connection = { ...connectionTo(url), application_name: connectionNameOf(run), idleTimeoutMillis: 0 };
  const options = { connection, streams: { events: { maxLen: EVENTS_KEPT } } };
  const queue = await connected(new Queue(QUEUE_NAME, options, createPostgresBackend), notify);
  try {
    const events = await connected(
      new QueueEvents(QUEUE_NAME, { connection }, createPostgresBackend),
      notify,
    );
    return { queue, events };
  } catch (error) {
    await queue.close();
    throw error;
  }
}

type Clients = Awaited<ReturnType<typeof connect>>;

export class QueueVenue implements Venue {
  readonly lanes: number;
  readonly batchMs = BATCH_MS;
  readonly #clients: Clients;
  readonly #options: QueueOptions;
  readonly #run: string;
  /** Emits each job's id as it ends. */
  readonly #endings = new EventEmitter().setMaxListeners(0);
  /** For each bot that workers have declined: when they first did so. It is cleared when one of its matches is played. */
  readonly #declinedSince = new Map<string, number>();
  readonly #timer = setInterval(() => this.#checkForWorkers(), RETRY_MS);
  #lastAnswered = Date.now();
  #jobsMade = 0;

  static async open(url: string, options: QueueOptions): Promise<QueueVenue> {
    const [run, notify] = [secureHex(), rarely(options.notify)];
    return new QueueVenue(run, await connect(url, run, notify), { ...options, notify });
  }

  private constructor(run: string, clients: Clients, options: QueueOptions) {
    this.lanes = options.lanes;
    this.#run = run;
    this.#clients = clients;
    this.#options = options;
    for (const name of ["completed", "failed"] as const)
      clients.events.on(name, (ending: { jobId: string }) => this.#endings.emit(ending.jobId, ending));
  }

  openLane(): Lane {
    const stopping = new AbortController();
    const stop = (): void => stopping.abort();
    const play = (task: Task): Promise<PlayedBatch> =>
      this.#play(task, stopping.signal).catch((error) =>
        stopping.signal.aborted ? NOTHING_PLAYED : Promise.reject(error),
      );
    return { play, stop, abandon: stop };
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    const { queue, events } = this.#clients;
    const deleteRun = (): Promise<void> => deleteLeftovers(queue, this.#run);
    // The first try may meet a connection that has died, or lose a deadlock to a worker.
    await deleteRun()
      .catch(deleteRun)
      .catch((error) =>
        this.#options.notify(
          `This run's seed and records stay in the queue's database until an arena or a worker reaches it: ${describeDatabaseError(error)}.`,
        ),
      );
    await Promise.allSettled([queue.close(), events.close()]);
  }

  async #play(task: Task, signal: AbortSignal): Promise<PlayedBatch> {
    await setImmediate();
    const { index, count, bots } = task;
    const begun = performance.now();
    const stored = range(count).map((offset) => storedResult(this.#options.game, task, index + offset));
    if (stored.every((match) => match !== undefined)) {
      this.#lastAnswered = Date.now();
      return { matches: stored, ms: performance.now() - begun };
    }
    for (;;) {
      const answer = await this.#offer(jobOf(task, this.#run, this.#options.confinement), signal);
      if (answer && "matches" in answer && answer.matches.length === count) {
        for (const { player } of bots) this.#declinedSince.delete(player.name);
        return { matches: stored.map((match, offset) => match ?? at(answer.matches, offset)), ms: answer.ms };
      }
      if (answer && "declined" in answer) for (const bot of answer.declined) this.#noteDeclined(bot);
      await sleep(RETRY_MS, undefined, { signal });
    }
  }

  /** A worker's answer, or `undefined` if the job was lost. */
  async #offer(job: Job, signal: AbortSignal): Promise<Answer | undefined> {
    const { queue } = this.#clients;
    const jobId = jobIdOf(this.#run, this.#jobsMade++);
    const finished = new AbortController();
    const waiting = { signal: AbortSignal.any([signal, finished.signal]) };
    const added = queue.add("batch", job, { jobId });
    let ending: Ending | undefined;
    try {
      [ending] = await Promise.race([
        once(this.#endings, jobId, waiting),
        added.then(() => this.#lookUp(jobId, waiting)),
      ]);
    } catch (error) {
      signal.throwIfAborted();
      this.#options.notify(describeOutage(error));
    } finally {
      finished.abort();
      // Wait until the job has been added, or it could be added after we remove it.
      await added.finally(() => queue.remove(jobId)).catch(() => {});
    }
    if (!ending) return undefined;
    this.#lastAnswered = Date.now();
    const answer = answerShape.safeParse(ending.returnvalue);
    if (answer.success) return answer.data;
    throw new Error(`A worker failed: ${printable(ending.failedReason ?? "its answer cannot be read.")}`);
  }

  async #lookUp(jobId: string, waiting: { signal: AbortSignal }): Promise<[Ending | undefined]> {
    for (;;) {
      await sleep(LOOK_UP_MS, undefined, waiting);
      const job = await this.#clients.queue.getJob(jobId);
      if (!job || job.finishedOn) return [job];
    }
  }

  #noteDeclined({ name, reason }: { readonly name: string; readonly reason: string }): void {
    const since = this.#declinedSince.get(name) ?? Date.now();
    this.#declinedSince.set(name, since);
    if (Date.now() - since >= PATIENCE_MS)
      this.#options.notify(
        printable(`No worker has been able to run ${name}, so the arena is waiting. ${reason}`),
      );
  }

  async #checkForWorkers(): Promise<void> {
    if (Date.now() - this.#lastAnswered < PATIENCE_MS) return;
    const workers = await this.#clients.queue.getWorkersCount().catch(() => undefined);
    if (workers === 0)
      this.#options.notify(
        "No worker is connected, so the arena is waiting. Start one, of this same version: rushambo worker --queue URL --bots DIR",
      );
  }
}
