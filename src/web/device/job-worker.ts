import { type Remote, wrap } from "comlink";
import { NOT_LOADED } from "../ui/deferred.tsx";
import type { Jobs } from "./jobs.ts";
import workerAddress from "./worker.ts?worker&url";

type Call<Output> = (jobs: Remote<Jobs>) => Promise<Output>;

/** A Web Worker that runs the functions in `jobs.ts`. */
export class JobWorker {
  readonly #worker = new Worker(workerAddress, { type: "module" });
  readonly #jobs = wrap<Jobs>(this.#worker);
  /** Comlink never settles a call to a worker that has failed, so the error handler rejects these. */
  readonly #pending = new Set<(error: Error) => void>();
  hasFailed = false;

  constructor() {
    this.#worker.addEventListener("error", () => {
      this.hasFailed = true;
      for (const reject of this.#pending) reject(new Error(NOT_LOADED));
    });
  }

  run<Output>(call: Call<Output>): Promise<Output> {
    return new Promise((resolve, reject) => {
      if (this.hasFailed) return reject(new Error(NOT_LOADED));
      this.#pending.add(reject);
      call(this.#jobs)
        .then(resolve, reject)
        .finally(() => this.#pending.delete(reject));
    });
  }

  stop(): void {
    this.#worker.terminate();
  }
}

/** Runs a long job in a worker of its own, where it delays no opponent and can be cancelled. */
export function runInNewWorker<Output>(call: Call<Output>, signal?: AbortSignal): Promise<Output> {
  const worker = new JobWorker();
  signal?.addEventListener("abort", () => worker.stop());
  return worker.run(call).finally(() => worker.stop());
}
