import { NOT_LOADED } from "../ui/deferred.tsx";
import type { Answer, Jobs, Order } from "./jobs.ts";
import workerAddress from "./worker.ts?worker&url";

type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
type Output<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** A Web Worker, and the answers that are awaited from it. */
export class Thinker {
  readonly #worker = new Worker(workerAddress, { type: "module" });
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #orders = 0;
  hasFailed = false;

  constructor() {
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Answer>) =>
      this.#waiting.get(data.id)?.(data),
    );
    this.#worker.addEventListener("error", () => {
      this.hasFailed = true;
      for (const [id, hear] of this.#waiting) hear({ id, error: NOT_LOADED });
    });
  }

  run<Job extends keyof Jobs>(
    job: Job,
    input: Input<Job>,
    onProgress?: (share: number) => void,
  ): Promise<Output<Job>> {
    const id = this.#orders++;
    return new Promise((resolve, reject) => {
      if (this.hasFailed) return reject(new Error(NOT_LOADED));
      this.#waiting.set(id, (answer) => {
        if ("progress" in answer) return onProgress?.(answer.progress);
        this.#waiting.delete(id);
        if ("error" in answer) reject(new Error(answer.error));
        else resolve(answer.output as Output<Job>);
      });
      this.#worker.postMessage({ id, job, input } satisfies Order);
    });
  }

  stop(): void {
    this.#worker.terminate();
  }
}

/** Runs a job that may be long in a worker of its own, where it holds up no opponent and can be called off. */
export function runApart<Job extends keyof Jobs>(
  job: Job,
  input: Input<Job>,
  {
    signal,
    onProgress,
  }: { readonly signal?: AbortSignal; readonly onProgress?: (share: number) => void } = {},
): Promise<Output<Job>> {
  const thinker = new Thinker();
  signal?.addEventListener("abort", () => thinker.stop());
  return thinker.run(job, input, onProgress).finally(() => thinker.stop());
}
