/** The linear equations of a fit in which only differences matter, as between the strengths of bots that have met. */
import { at, range, sum } from "../../core/lists.ts";

/** Of the error's square, relative to where it began. */
const TOLERANCE = 1e-20;

export interface Edge {
  readonly ends: readonly [number, number];
  readonly weight: number;
}

function centred(values: readonly number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((total, value, index) => total + value * at(b, index), 0);
}

function plus(a: readonly number[], factor: number, b: readonly number[]): number[] {
  return a.map((value, index) => value + factor * at(b, index));
}

/** A weighted graph's Laplacian. It is kept as its edges, because a large class has few of them for its size. */
export class Network {
  readonly #edges: readonly Edge[];
  readonly #degrees: number[];

  constructor(size: number, edges: readonly Edge[]) {
    this.#edges = edges;
    this.#degrees = range(size).map(() => 0);
    for (const { ends, weight } of edges)
      for (const end of ends) this.#degrees[end] = at(this.#degrees, end) + weight;
  }

  /** The values, with a mean of 0, whose weighted differences give these flows less their mean. It uses conjugate gradients. */
  solve(flows: readonly number[]): number[] {
    const scaled = (errors: readonly number[]): number[] =>
      errors.map((error, node) => error / at(this.#degrees, node));
    let values = flows.map(() => 0);
    let errors = centred(flows);
    let direction = scaled(errors);
    let size = dot(errors, direction);
    const goal = size * TOLERANCE;
    for (let step = 0; step < 2 * flows.length && size > goal; step++) {
      const change = this.#flowsOf(direction);
      const length = size / dot(direction, change);
      values = plus(values, length, direction);
      errors = centred(plus(errors, -length, change));
      const [before, downhill] = [size, scaled(errors)];
      size = dot(errors, downhill);
      direction = plus(downhill, size / before, direction);
    }
    return centred(values);
  }

  #flowsOf(values: readonly number[]): number[] {
    const flows = values.map(() => 0);
    for (const { ends, weight } of this.#edges) {
      const flow = weight * (at(values, ends[0]) - at(values, ends[1]));
      flows[ends[0]] = at(flows, ends[0]) + flow;
      flows[ends[1]] = at(flows, ends[1]) - flow;
    }
    return flows;
  }
}
