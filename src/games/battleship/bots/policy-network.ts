/** The policy network: one hidden layer that scores a square from its features. A score higher by 1 saves about one shot. */
import { add, copyOf, read, zeros } from "./numbers.ts";
import { WEIGHTS } from "./weights.ts";

/** The hidden layer has this many ReLU units, followed by one linear unit. */
export const UNITS = 32;
export const ROW = UNITS + 1;

export class Network {
  /**
   * Rows with a weight for each unit: one for each square feature and each global feature, then the biases
   * and the output.
   */
  readonly weights: Float64Array;

  constructor(weights: Float64Array) {
    this.weights = weights;
  }

  /** The units' weighted sums of the global features, which all squares share. */
  prepare(globals: readonly number[]): Float64Array {
    const sums = zeros(ROW);
    this.#feed(sums, [...globals, 1], this.weights.length / ROW - globals.length - 2);
    return sums;
  }

  /** The forward pass. It leaves the units' pre-activations in `sums`. */
  score(globals: Float64Array, features: readonly number[], sums: Float64Array = copyOf(globals)): number {
    this.#feed(sums, features, 0);
    const output = this.weights.length - ROW;
    let score = 0;
    for (let unit = 0; unit < ROW; unit++) {
      if (unit === UNITS || read(sums, unit) > 0)
        score += read(sums, unit) * read(this.weights, output + unit);
    }
    return score;
  }

  #feed(sums: Float64Array, inputs: readonly number[], firstRow: number): void {
    const { weights } = this;
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index] as number;
      if (input === 0) continue;
      const row = (firstRow + index) * ROW;
      for (let unit = 0; unit < ROW; unit++) add(sums, unit, input * read(weights, row + unit));
    }
  }
}

/** The weights are stored as integer multiples of this. */
export const WEIGHT_STEP = 0.001;

let trained: Network | undefined;

export function policyNetwork(): Network {
  trained ??= new Network(
    Float64Array.from(WEIGHTS.trim().split(/\s+/), (steps) => Number(steps) * WEIGHT_STEP),
  );
  return trained;
}
