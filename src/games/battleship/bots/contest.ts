import { copyOf, read, zeros } from "./numbers.ts";
import type { Hidden } from "./odds.ts";
import { addOver, type Site, sumOver } from "./sites.ts";

/** Hidden ships of one length, and how much finding them matters. */
export interface Stake {
  readonly hidden: Hidden;
  readonly weight: number;
}

/**
 * One shot on a site is enough, so its cells compete for the credit. Each round shares every site out by
 * the squares of the last round's credits, and the winners grow into a thrifty pattern of shots.
 * Returns the credits as they stood after each of the `stages`, counted in rounds.
 */
export function contest(
  stakes: readonly Stake[],
  start: Float64Array,
  stages: readonly number[],
): Float64Array[] {
  const standings: Float64Array[] = [];
  const credit = copyOf(start);
  const won = zeros(credit.length);
  for (let round = 1; standings.length < stages.length; round++) {
    for (let cell = 0; cell < credit.length; cell++) credit[cell] = read(credit, cell) * read(credit, cell);
    won.fill(0);
    for (const { hidden, weight } of stakes) shareOut(hidden, weight, credit, won);
    for (let cell = 0; cell < credit.length; cell++) credit[cell] = read(credit, cell) * read(won, cell);
    if (stages.includes(round)) standings.push(copyOf(credit));
  }
  return standings;
}

function shareOut(
  { sites, shares }: Hidden,
  weight: number,
  strength: Float64Array,
  won: Float64Array,
): void {
  for (let index = 0; index < sites.length; index++) {
    const site = sites[index] as Site;
    addOver(won, site, (weight * read(shares, index)) / sumOver(strength, site));
  }
}
