/** Features of the hunt for the hidden ships of one length: how much a shot at each cell would help it. */
import type { Grid } from "../grid.ts";
import { softHittingSet } from "./hitting-set.ts";
import { add, peak, read, zeros } from "./numbers.ts";
import type { HiddenShips } from "./posterior.ts";

/** The rounds of `softHittingSet` after which the credits become features. */
const STAGES = [1, 3, 7];
/** A cell with less than this share of the top chance counts as only partly needing a shot. */
const LIVE_SHARE = 1 / 8;

export const HUNT_FEATURES = 7 + STAGES.length;

export class Hunt {
  readonly hidden: HiddenShips;
  readonly #grid: Grid;
  readonly #top: number;
  /** A ship of length n must cross any pattern made of every n-th diagonal. This counts the live cells in each pattern. */
  readonly #patterns: Float64Array;
  readonly #fewest: number;
  readonly #snapshots: readonly Float64Array[];

  constructor(grid: Grid, hidden: HiddenShips) {
    const { heat, length } = hidden;
    this.hidden = hidden;
    this.#grid = grid;
    this.#top = peak(heat);
    this.#patterns = zeros(2 * length);
    for (let cell = 0; cell < heat.length; cell++) {
      if (read(heat, cell) === 0) continue;
      const live = Math.min(this.share(cell) / LIVE_SHARE, 1);
      add(this.#patterns, this.#rising(cell), live);
      add(this.#patterns, this.#falling(cell), live);
    }
    this.#fewest = this.#patterns.reduce((a, b) => Math.min(a, b));
    this.#snapshots = softHittingSet([{ hidden, weight: 1 }], heat, STAGES);
  }

  #rising(cell: number): number {
    return (this.#grid.x(cell) + this.#grid.y(cell)) % this.hidden.length;
  }

  #falling(cell: number): number {
    const { length } = this.hidden;
    return length + ((this.#grid.size - this.#grid.x(cell) + this.#grid.y(cell)) % length);
  }

  /** How short these ships are, how many, and how near to being found. */
  get globals(): number[] {
    return [2 / this.hidden.length, 1 - 1 / (1 + this.hidden.count), Math.sqrt(this.#top)];
  }

  /** A cell's probability relative to the likeliest cell's. */
  share(cell: number): number {
    return read(this.hidden.heat, cell) / this.#top;
  }

  /** A cell's credit in the hitting set, on the same scale. */
  credit(cell: number, stage = 1): number {
    return read(this.#snapshots[stage] as Float64Array, cell) / this.#top;
  }

  /** How many more shots the cheaper pattern through a cell needs than the cheapest of all. */
  extraShots(cell: number): number {
    const patterns = this.#patterns;
    return Math.min(read(patterns, this.#rising(cell)), read(patterns, this.#falling(cell))) - this.#fewest;
  }

  describe(cell: number, into: number[]): void {
    const { heat, placements } = this.hidden;
    const extraShots = this.extraShots(cell);
    into.push(this.share(cell), 1 / (1 + extraShots), extraShots / (1 + extraShots + this.#fewest));
    // The fewer placements cross a cell, the sooner a hit there sinks the ship.
    into.push(1 / (1 + read(heat, cell) * placements.length));
    for (let stage = 0; stage < STAGES.length; stage++) into.push(this.credit(cell, stage));
    let [total, most, least] = [0, 0, 1];
    for (const neighbour of this.#grid.beside[cell] ?? []) {
      const share = this.share(neighbour);
      total += share;
      most = Math.max(most, share);
      least = Math.min(least, share || 1);
    }
    into.push(total / 4, most, least);
  }

  /** The mean share of the four cells at a cell's corners. */
  corners(cell: number): number {
    const { around, beside } = this.#grid;
    let total = 0;
    for (const other of around[cell] ?? []) if (!beside[cell]?.includes(other)) total += this.share(other);
    return total / 4;
  }
}
