/** Where the expert hides its fleet. */
import type { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import type { Berth } from "../grid.ts";
import { completeFleet, type Lottery } from "../layout.ts";
import type { Ship, Waters } from "../types.ts";
import { zeros } from "./numbers.ts";
import { addOver, sitesOf, sumOver } from "./sites.ts";

/** The tickets of a berth in the busiest water. More would only make the rounding finer. */
const TICKETS = 3;
/** No berth gets more, which keeps a ship as long as the ocean from being predictable. */
const MAX_TICKETS = 15;

/**
 * Shooters start where most berths cross, so a berth is drawn more often the quieter its water is.
 * That leaves each square about as likely as the next, and a shooter who knows it little to gain.
 */
export function quietWaters(waters: Waters): Lottery {
  const byLength: Berth[][] = [];
  return (length) => {
    byLength[length] ??= ticketsFor(waters, length);
    return byLength[length];
  };
}

export function hideFleet(waters: Waters, random: Random): Ship[] {
  return unwrap(completeFleet(waters, [], random, quietWaters(waters)));
}

function ticketsFor(waters: Waters, length: number): Berth[] {
  const { all } = sitesOf(waters, length);
  const traffic = zeros(waters.size ** 2);
  for (const site of all) addOver(traffic, site, 1);
  const busiest = Math.max(...all.map((site) => sumOver(traffic, site)));
  const lottery: Berth[] = [];
  for (const site of all) {
    const quiet = busiest / sumOver(traffic, site);
    const tickets = Math.min(Math.round(TICKETS * quiet * quiet), MAX_TICKETS);
    for (let ticket = 0; ticket < tickets; ticket++) lottery.push(site.cells);
  }
  return lottery;
}
