import { Worker } from "node:worker_threads";
import { type Remote, releaseProxy, wrap } from "comlink";
import { packagePath } from "../../node/package-files.ts";
import { type Lane, NOTHING_PLAYED, type Venue } from "../lane.ts";
import type { PlayedBatch, Task } from "../tournament.ts";
import type { Referee } from "./referee.ts";

/** How long to wait for a thread to stop before terminating it. It cannot receive calls during a match of built-in bots. */
const STOP_MS = 1000;
/** Long enough to hide the cost of a message to a thread, and short enough to share work evenly. */
const BATCH_MS = 50;
/** Without a limit, V8 keeps growing the young generation during a long run, to no gain. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

/** A worker thread that runs a `Referee`, as the main thread sees it. */
export class RefereeThread implements Lane {
  readonly #worker: Worker;
  readonly #referee: Remote<Referee>;
  readonly #onError: (error: Error) => void;
  readonly #ended: Promise<void>;
  #hasEnded = false;
  #isReleased = false;
  /** Comlink never settles a call to a thread that has ended, so the exit handler does. */
  #resolveBatch: ((played: PlayedBatch) => void) | undefined;

  /** `onError` is called with whatever the thread throws. */
  constructor(onError: (error: Error) => void) {
    const { port1, port2: port } = new MessageChannel();
    this.#worker = new Worker(packagePath("dist/workers/arena.js"), {
      workerData: { port },
      transferList: [port as never],
      resourceLimits,
    });
    this.#referee = wrap<Referee>(port1);
    this.#onError = onError;
    this.#ended = new Promise((resolve) => {
      this.#worker.on("error", onError).on("exit", () => {
        this.#hasEnded = true;
        this.#resolveBatch?.(NOTHING_PLAYED);
        resolve();
      });
    });
  }

  /** Plays one batch. If the thread is stopped or fails, some results or all are missing. */
  play(task: Task): Promise<PlayedBatch> {
    return new Promise((resolve) => {
      if (this.#hasEnded) return resolve(NOTHING_PLAYED);
      this.#resolveBatch = resolve;
      this.#referee.play(task).then(resolve, (error) => {
        this.#onError(error);
        resolve(NOTHING_PLAYED);
      });
    });
  }

  /** Ends the thread once its bots have exited. */
  close(): Promise<void> {
    this.#referee
      .close()
      .catch(this.#onError)
      .then(() => {
        this.#isReleased = true;
        this.#referee[releaseProxy]();
      });
    return this.#ended;
  }

  /** Kills the thread's bots and cuts its batch short. Call `close` afterwards. */
  stop(): void {
    if (!this.#isReleased) this.#referee.stop().catch(this.#onError);
    setTimeout(() => this.#worker.terminate(), STOP_MS).unref();
  }
}

/** Plays on this machine, `jobs` matches at once. */
export function threadVenue(jobs: number): Venue {
  return { lanes: jobs, batchMs: BATCH_MS, openLane: (onError) => new RefereeThread(onError) };
}
