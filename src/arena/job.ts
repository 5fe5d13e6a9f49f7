import { Worker } from "node:worker_threads";
import { packagePath } from "../node/package-files.ts";
import type { Batch, MatchResult, Tournament } from "./tournament.ts";

/** A worker that is deep in a match of built-in bots hears no order. After this long it is ended by force. */
const STOP_MS = 1000;
/** Left alone, V8 spends a long run growing its space for short-lived objects, to no gain. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

export type Order = Batch | "close" | "stop";

/** A worker thread with a referee in it, as the main thread sees it. */
export class Job {
  readonly #worker: Worker;
  readonly #ended: Promise<void>;
  #hasEnded = false;
  #answer: ((results: MatchResult[]) => void) | undefined;

  /** `onError` hears of whatever the thread throws, which also ends it. */
  constructor(tournament: Tournament, onError: (error: Error) => void) {
    this.#worker = new Worker(packagePath("dist/cli/arena-worker.js"), {
      workerData: tournament,
      resourceLimits,
    });
    this.#worker.on("message", (results: MatchResult[]) => this.#answer?.(results)).on("error", onError);
    this.#ended = new Promise((resolve) => {
      this.#worker.on("exit", () => {
        this.#hasEnded = true;
        this.#answer?.([]);
        resolve();
      });
    });
  }

  /** Plays one batch. If the thread is stopped or fails, some results or all are missing. */
  play(batch: Batch): Promise<MatchResult[]> {
    return new Promise((resolve) => {
      if (this.#hasEnded) return resolve([]);
      this.#answer = resolve;
      this.#send(batch);
    });
  }

  /** Ends the thread once its bots have exited. */
  close(): Promise<void> {
    this.#send("close");
    return this.#ended;
  }

  /** Ends the thread and its bots now. */
  stop(): void {
    this.#send("stop");
    setTimeout(() => this.#worker.terminate(), STOP_MS).unref();
  }

  #send(order: Order): void {
    this.#worker.postMessage(order);
  }
}
