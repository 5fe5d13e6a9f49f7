import { copyOf, read, zeros } from "./numbers.ts";
import { addOver, type Placement, sumOver } from "./placements.ts";
import type { HiddenShips } from "./posterior.ts";

/** Hidden ships of one length, and how much finding them matters. */
export interface WeightedShips {
  readonly hidden: HiddenShips;
  readonly weight: number;
}

/**
 * Approximates a small set of cells that meets every placement (a hitting set) by multiplicative updates.
 * Each round divides every placement's weight among its cells, in proportion to the squares of their last
 * credits, so credit concentrates on a sparse pattern of shots. Returns the credits after each of the
 * `stages`, counted in rounds.
 */
export function softHittingSet(
  targets: readonly WeightedShips[],
  start: Float64Array,
  stages: readonly number[],
): Float64Array[] {
  const snapshots: Float64Array[] = [];
  const credit = copyOf(start);
  const gains = zeros(credit.length);
  for (let round = 1; snapshots.length < stages.length; round++) {
    for (let cell = 0; cell < credit.length; cell++) credit[cell] = read(credit, cell) * read(credit, cell);
    gains.fill(0);
    for (const { hidden, weight } of targets) distribute(hidden, weight, credit, gains);
    for (let cell = 0; cell < credit.length; cell++) credit[cell] = read(credit, cell) * read(gains, cell);
    if (stages.includes(round)) snapshots.push(copyOf(credit));
  }
  return snapshots;
}

function distribute(
  { placements, shares }: HiddenShips,
  weight: number,
  credit: Float64Array,
  gains: Float64Array,
): void {
  for (let index = 0; index < placements.length; index++) {
    const placement = placements[index] as Placement;
    addOver(gains, placement, (weight * read(shares, index)) / sumOver(credit, placement));
  }
}
