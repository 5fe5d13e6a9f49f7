import { Environment } from "./environment.ts";
import { Frame } from "./frame.ts";
import type { Setup } from "./setup.ts";

/** Many environments that take their steps together. */
export class Batch {
  readonly frame: Frame;
  readonly #environments: readonly Environment[];

  constructor(setup: Setup, count: number) {
    this.frame = new Frame(setup.encoder, count);
    this.#environments = this.frame.slots.map((slot) => new Environment(setup, slot));
  }

  /** A seed of `null` goes on from the last. */
  async reset(seeds: readonly (string | null)[]): Promise<void> {
    await Promise.all(
      this.#environments.map((environment, index) => environment.reset(seeds[index] ?? undefined)),
    );
  }

  /** An environment whose action is negative stays as it is. */
  async step(actions: readonly number[]): Promise<void> {
    const thinking: Promise<unknown>[] = [];
    for (const [index, action] of actions.entries()) {
      const progress = action < 0 ? undefined : this.#environments[index]?.step(action);
      if (progress) thinking.push(progress);
    }
    await Promise.all(thinking);
  }

  async close(): Promise<void> {
    await Promise.all(this.#environments.map((environment) => environment.close()));
  }
}
