import { at, range } from "../src/core/lists.ts";

/** A running mean with its standard error, in constant memory (Welford's method). */
export class Mean {
  #count = 0;
  #mean = 0;
  #squares = 0;

  add(value: number): void {
    const offset = value - this.#mean;
    this.#mean += offset / ++this.#count;
    this.#squares += offset * (value - this.#mean);
  }

  get count(): number {
    return this.#count;
  }

  get value(): number {
    return this.#mean;
  }

  /** One standard error; 0 until there are two values. */
  get error(): number {
    return this.#count < 2 ? 0 : Math.sqrt(this.#squares / (this.#count - 1) / this.#count);
  }
}

export function meanOf(values: Iterable<number>): Mean {
  const mean = new Mean();
  for (const value of values) mean.add(value);
  return mean;
}

export function median(values: readonly number[]): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.floor(values.length / 2),
  );
}

/** The mean of a measure over `count` seeds, each made from `seed`. */
export function meanOver(count: number, seed: string, measure: (seed: string) => number): Mean {
  return meanOf(range(count).map((index) => measure(`${seed}:${index}`)));
}
