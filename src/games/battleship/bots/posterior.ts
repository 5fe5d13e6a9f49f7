/**
 * An approximate posterior over placements, found without counting layouts. The ways to cover the wounds are
 * enumerated and weighed. A ship that has not been hit is spread over its placements, with less weight where
 * other ships would probably overlap it.
 */
import type { Constraints, ShipGroup } from "./constraints.ts";
import { byCell, type Candidate, weighCandidates } from "./layout-search.ts";
import { add, copyOf, read, zeros } from "./numbers.ts";
import { OverlapMap } from "./overlap-map.ts";
import { addOver, type Placement } from "./placements.ts";

/** How many times likelier than usual the owner of the ocean is to choose a placement. */
export type Prior = (placement: Placement) => number;

/** Ships of one length that have not been hit. */
export interface HiddenShips {
  readonly length: number;
  /** How many are expected. It is a fraction while a wound may be theirs. */
  readonly count: number;
  readonly placements: readonly Placement[];
  /** For one such ship, the chance of each placement. */
  readonly shares: Float64Array;
  /** For one such ship, the chance of each cell. */
  readonly heat: Float64Array;
}

export interface Posterior {
  /** The placements of ships that have been hit, each with its chance as its `mass`. */
  readonly candidates: readonly Candidate[];
  /** For each untried cell, the chance that a ship which has been hit lies on it. */
  readonly wounded: Float64Array;
  /** Shortest first. */
  readonly hidden: readonly HiddenShips[];
  /** For each untried cell, the chance of a hit. */
  readonly chance: Float64Array;
}

/** A probability this high counts as 1, allowing for rounding and `EPSILON`. */
export const CERTAIN = 0.9999;

/** The budget for weighing the wounds, in placements examined: about a millisecond. */
const WOUND_WORK = 20_000;
/** Rounds of iterative scaling, the fallback when that budget runs out. */
const SCALING_ROUNDS = 12;
/** Stands in for 0, so that an estimate never rules out a placement. */
const EPSILON = 1e-6;

export function estimatePosterior(constraints: Constraints, prior: Prior = () => 1): Posterior {
  const { candidates, weights } = weighPlacements(constraints, prior);
  if (candidates.length > 0 && !weighCandidates(constraints, candidates, { left: WOUND_WORK }))
    scaleCandidates(constraints, candidates);
  const wounded = zeros(constraints.tried.length);
  const found = zeros(constraints.groups.length);
  const overlapMap = candidates.length > 0 ? new OverlapMap(constraints.grid.size) : undefined;
  for (const { placement, group, mass } of candidates) {
    addOver(wounded, placement, mass);
    add(found, group, mass);
    overlapMap?.add(placement, mass);
  }
  for (const wound of constraints.wounds) wounded[wound] = 0;
  const chance = copyOf(wounded);
  const hidden: HiddenShips[] = [];
  for (const [index, { length, count: all, clear: placements }] of constraints.groups.entries()) {
    if (placements.length === 0) continue;
    const shares = weights[index] as Float64Array;
    const heat = marginalise(constraints, placements, shares, overlapMap);
    const count = Math.max(all - read(found, index), EPSILON);
    for (let cell = 0; cell < heat.length; cell++) add(chance, cell, count * read(heat, cell));
    hidden.push({ length, count, placements, shares, heat });
  }
  return { candidates, wounded, hidden, chance };
}

/** Weighs every placement by the room that it leaves for the ships not yet hit. For two ships this is exact. */
function weighPlacements(
  constraints: Constraints,
  prior: Prior,
): { candidates: Candidate[]; weights: Float64Array[] } {
  const allShips = new OverlapMap(constraints.grid.size);
  let ships = 0;
  const distributions = constraints.groups.map(({ clear, count }) => {
    const shares = zeros(clear.length);
    if (clear.length === 0) return { shares };
    for (let index = 0; index < clear.length; index++) shares[index] = prior(clear[index] as Placement);
    const scale = normalise(shares);
    const oneShip = new OverlapMap(constraints.grid.size);
    for (let index = 0; index < clear.length; index++)
      oneShip.add(clear[index] as Placement, read(shares, index));
    allShips.join(oneShip, count);
    ships += count;
    return { shares, scale, oneShip };
  });
  const candidates: Candidate[] = [];
  const weights = distributions.map(({ shares, scale = 1, oneShip }, group) => {
    const { clear, struck } = constraints.groups[group] as ShipGroup;
    const others = oneShip ? ships - 1 : ships;
    const room = (placement: Placement): number =>
      others > 0
        ? chanceOfNone(allShips.overlaps(placement) - (oneShip?.overlaps(placement) ?? 0), others)
        : 1;
    for (let index = 0; index < clear.length; index++)
      shares[index] = read(shares, index) * room(clear[index] as Placement);
    // A ship with no clear placement must be on a wound, so its candidates outweigh all others.
    const elsewhere = oneShip ? scale * normalise(shares) : EPSILON;
    for (const placement of struck)
      candidates.push({
        placement,
        group,
        weight: (prior(placement) * room(placement)) / elsewhere,
        mass: 0,
      });
    return shares;
  });
  return { candidates, weights };
}

/** The probability that none of `ships` ships overlaps a placement, given the expected number of `overlaps`. */
function chanceOfNone(overlaps: number, ships: number): number {
  const each = Math.max(1 - overlaps / ships, 0);
  let chance = each;
  // Multiplying by squares gives the same bits on every engine, which `**` does not promise.
  for (let power = ships - 1, square = each; power > 0; power >>= 1, square *= square) {
    if (power & 1) chance *= square;
  }
  return Math.max(chance, EPSILON);
}

/** Iterative proportional fitting: scales the candidates on each wound in turn so that their masses sum to 1. */
function scaleCandidates({ wounds, groups }: Constraints, candidates: readonly Candidate[]): void {
  const candidatesAt = byCell(candidates);
  for (const candidate of candidates)
    candidate.mass = candidate.weight * (groups[candidate.group] as ShipGroup).count;
  for (let round = 0; round < SCALING_ROUNDS; round++) {
    for (const wound of wounds) {
      const competing = candidatesAt[wound] ?? [];
      const total = competing.reduce((all, { mass }) => all + mass, Number.MIN_VALUE);
      for (const each of competing) each.mass /= total;
    }
  }
}

/**
 * Lowers a hidden ship's `shares` where a wounded ship may overlap it, and returns the probability of each
 * cell.
 */
function marginalise(
  { tried }: Constraints,
  placements: readonly Placement[],
  shares: Float64Array,
  wounded?: OverlapMap,
): Float64Array {
  for (let index = 0; wounded && index < placements.length; index++) {
    shares[index] =
      read(shares, index) * Math.max(1 - wounded.overlaps(placements[index] as Placement), EPSILON);
  }
  normalise(shares);
  const heat = zeros(tried.length);
  for (let index = 0; index < placements.length; index++)
    addOver(heat, placements[index] as Placement, read(shares, index));
  return heat;
}

/** Makes the numbers add up to 1, and returns what they added up to before. */
function normalise(numbers: Float64Array): number {
  let total = 0;
  for (let index = 0; index < numbers.length; index++) total += read(numbers, index);
  for (let index = 0; index < numbers.length; index++) numbers[index] = read(numbers, index) / total;
  return total;
}
