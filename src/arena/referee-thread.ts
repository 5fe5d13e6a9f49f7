import { Worker } from "node:worker_threads";
import { type Remote, releaseProxy, wrap } from "comlink";
import { packagePath } from "../node/package-files.ts";
import type { Referee } from "./referee.ts";
import type { Batch, MatchResult, Tournament } from "./tournament.ts";

/** A worker receives no calls during a match of built-in bots. After this long it is terminated. */
const STOP_MS = 1000;
/** Without a limit, V8 keeps growing the young generation during a long run, to no gain. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

/** A worker thread that runs a `Referee`, as the main thread sees it. */
export class RefereeThread {
  readonly #worker: Worker;
  readonly #referee: Remote<Referee>;
  readonly #onError: (error: Error) => void;
  readonly #ended: Promise<void>;
  #hasEnded = false;
  #isReleased = false;
  /** Comlink never settles a call to a thread that has ended, so the exit handler does. */
  #resolveBatch: ((results: MatchResult[]) => void) | undefined;

  /** `onError` is called with whatever the thread throws. */
  constructor(tournament: Tournament, onError: (error: Error) => void) {
    const { port1, port2: port } = new MessageChannel();
    this.#worker = new Worker(packagePath("dist/cli/arena-worker.js"), {
      workerData: { tournament, port },
      transferList: [port as never],
      resourceLimits,
    });
    this.#referee = wrap<Referee>(port1);
    this.#onError = onError;
    this.#ended = new Promise((resolve) => {
      this.#worker.on("error", onError).on("exit", () => {
        this.#hasEnded = true;
        this.#resolveBatch?.([]);
        resolve();
      });
    });
  }

  /** Plays one batch. If the thread is stopped or fails, some results or all are missing. */
  play(batch: Batch): Promise<MatchResult[]> {
    return new Promise((resolve) => {
      if (this.#hasEnded) return resolve([]);
      this.#resolveBatch = resolve;
      this.#referee.play(batch).then(resolve, (error) => {
        this.#onError(error);
        resolve([]);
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
