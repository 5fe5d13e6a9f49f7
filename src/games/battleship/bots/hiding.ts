/** Where the expert hides its fleet. */
import type { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import type { Berth } from "../grid.ts";
import { type BerthPool, completeFleet } from "../layout.ts";
import type { Ship, Waters } from "../types.ts";
import { zeros } from "./numbers.ts";
import { addOver, placementsOf, sumOver } from "./placements.ts";

/**
 * The sampling weight of a berth where the density is highest. Weights are rounded, so a larger base would
 * only add precision.
 */
const BASE_WEIGHT = 3;
/** A cap on the weight, which keeps a ship as long as the ocean from being predictable. */
const MAX_WEIGHT = 15;

/**
 * Shooters start where the density of placements is highest, so a berth is weighted by the inverse square of
 * the density over it. That makes all squares about equally likely, so a shooter who knows the method gains
 * little.
 */
export function lowDensityPool(waters: Waters): BerthPool {
  const byLength: Berth[][] = [];
  return (length) => {
    byLength[length] ??= weightedBerths(waters, length);
    return byLength[length];
  };
}

export function hideFleet(waters: Waters, random: Random): Ship[] {
  return unwrap(completeFleet(waters, [], random, lowDensityPool(waters)));
}

function weightedBerths(waters: Waters, length: number): Berth[] {
  const { all } = placementsOf(waters, length);
  const density = zeros(waters.size ** 2);
  for (const placement of all) addOver(density, placement, 1);
  const densest = Math.max(...all.map((placement) => sumOver(density, placement)));
  const pool: Berth[] = [];
  for (const placement of all) {
    const ratio = densest / sumOver(density, placement);
    const weight = Math.min(Math.round(BASE_WEIGHT * ratio * ratio), MAX_WEIGHT);
    for (let copy = 0; copy < weight; copy++) pool.push(placement.cells);
  }
  return pool;
}
