/**
 * The chance of each site, without counting layouts. The ways to cover the wounds are weighed one by
 * one; a ship that has not been hit is spread over its sites, less where others would be in its way.
 */
import type { Chart, Squadron } from "./chart.ts";
import { Crowd } from "./crowd.ts";
import { byCell, type Suspect, weighSuspects } from "./layouts.ts";
import { add, copyOf, read, zeros } from "./numbers.ts";
import { addOver, type Site } from "./sites.ts";

/** How many times likelier than usual the owner of the ocean is to choose a site. */
export type Leaning = (site: Site) => number;

/** Ships of one length that have not been hit. */
export interface Hidden {
  readonly length: number;
  /** How many are expected. It is a fraction while a wound may be theirs. */
  readonly count: number;
  readonly sites: readonly Site[];
  /** For one such ship, the chance of each site. */
  readonly shares: Float64Array;
  /** For one such ship, the chance of each cell. */
  readonly heat: Float64Array;
}

export interface Odds {
  /** The sites of ships that have been hit, each with its chance as its `mass`. */
  readonly suspects: readonly Suspect[];
  /** For each untried cell, the chance that a ship which has been hit lies on it. */
  readonly wounded: Float64Array;
  /** Shortest first. */
  readonly hidden: readonly Hidden[];
  /** For each untried cell, the chance of a hit. */
  readonly chance: Float64Array;
}

/** A chance this high is 1, but for rounding and traces. */
export const CERTAIN = 0.9999;

/** Sites to look at when weighing the wounds: about a millisecond. */
const WOUND_WORK = 20_000;
/** Rounds of scaling when that is too little. */
const SCALING_ROUNDS = 12;
/** Stands in for 0, so that an estimate never rules out a site. */
const TRACE = 1e-6;

export function estimateOdds(chart: Chart, leaning: Leaning = () => 1): Odds {
  const { suspects, weights } = weighSites(chart, leaning);
  if (suspects.length > 0 && !weighSuspects(chart, suspects, { left: WOUND_WORK }))
    scaleSuspects(chart, suspects);
  const wounded = zeros(chart.tried.length);
  const found = zeros(chart.squadrons.length);
  const crowd = suspects.length > 0 ? new Crowd(chart.grid.size) : undefined;
  for (const { site, squadron, mass } of suspects) {
    addOver(wounded, site, mass);
    add(found, squadron, mass);
    crowd?.add(site, mass);
  }
  for (const wound of chart.wounds) wounded[wound] = 0;
  const chance = copyOf(wounded);
  const hidden: Hidden[] = [];
  for (const [index, { length, count: all, clear: sites }] of chart.squadrons.entries()) {
    if (sites.length === 0) continue;
    const shares = weights[index] as Float64Array;
    const heat = spread(chart, sites, shares, crowd);
    const count = Math.max(all - read(found, index), TRACE);
    for (let cell = 0; cell < heat.length; cell++) add(chance, cell, count * read(heat, cell));
    hidden.push({ length, count, sites, shares, heat });
  }
  return { suspects, wounded, hidden, chance };
}

/** Weighs every site by the room that it leaves for the ships not yet hit. For two ships this is exact. */
function weighSites(chart: Chart, leaning: Leaning): { suspects: Suspect[]; weights: Float64Array[] } {
  const everyone = new Crowd(chart.grid.size);
  let ships = 0;
  const spreads = chart.squadrons.map(({ clear, count }) => {
    const shares = zeros(clear.length);
    if (clear.length === 0) return { shares };
    for (let index = 0; index < clear.length; index++) shares[index] = leaning(clear[index] as Site);
    const scale = normalise(shares);
    const one = new Crowd(chart.grid.size);
    for (let index = 0; index < clear.length; index++) one.add(clear[index] as Site, read(shares, index));
    everyone.join(one, count);
    ships += count;
    return { shares, scale, one };
  });
  const suspects: Suspect[] = [];
  const weights = spreads.map(({ shares, scale = 1, one }, squadron) => {
    const { clear, struck } = chart.squadrons[squadron] as Squadron;
    const others = one ? ships - 1 : ships;
    const room = (site: Site): number =>
      others > 0 ? chanceOfNone(everyone.clashes(site) - (one?.clashes(site) ?? 0), others) : 1;
    for (let index = 0; index < clear.length; index++)
      shares[index] = read(shares, index) * room(clear[index] as Site);
    // A ship with no clear site must be on a wound, so its suspects outweigh all others.
    const elsewhere = one ? scale * normalise(shares) : TRACE;
    for (const site of struck)
      suspects.push({ site, squadron, weight: (leaning(site) * room(site)) / elsewhere, mass: 0 });
    return shares;
  });
  return { suspects, weights };
}

/** The chance that none of some ships is in the way, when `clashes` of them are expected to be. */
function chanceOfNone(clashes: number, ships: number): number {
  const each = Math.max(1 - clashes / ships, 0);
  let chance = each;
  // Multiplying by squares gives the same bits on every engine, which `**` does not promise.
  for (let power = ships - 1, square = each; power > 0; power >>= 1, square *= square) {
    if (power & 1) chance *= square;
  }
  return Math.max(chance, TRACE);
}

/** Scales the suspects on each wound in turn until their chances add up to 1, which settles after a few rounds. */
function scaleSuspects({ wounds, squadrons }: Chart, suspects: readonly Suspect[]): void {
  const suspectsAt = byCell(suspects);
  for (const suspect of suspects)
    suspect.mass = suspect.weight * (squadrons[suspect.squadron] as Squadron).count;
  for (let round = 0; round < SCALING_ROUNDS; round++) {
    for (const wound of wounds) {
      const rivals = suspectsAt[wound] ?? [];
      const total = rivals.reduce((all, { mass }) => all + mass, Number.MIN_VALUE);
      for (const rival of rivals) rival.mass /= total;
    }
  }
}

/** Moves a hidden ship's `shares` out of the way of the wounded ones, and gives the chance of each cell. */
function spread(
  { tried }: Chart,
  sites: readonly Site[],
  shares: Float64Array,
  wounded?: Crowd,
): Float64Array {
  for (let index = 0; wounded && index < sites.length; index++) {
    shares[index] = read(shares, index) * Math.max(1 - wounded.clashes(sites[index] as Site), TRACE);
  }
  normalise(shares);
  const heat = zeros(tried.length);
  for (let index = 0; index < sites.length; index++) addOver(heat, sites[index] as Site, read(shares, index));
  return heat;
}

/** Makes the numbers add up to 1, and returns what they added up to before. */
function normalise(numbers: Float64Array): number {
  let total = 0;
  for (let index = 0; index < numbers.length; index++) total += read(numbers, index);
  for (let index = 0; index < numbers.length; index++) numbers[index] = read(numbers, index) / total;
  return total;
}
