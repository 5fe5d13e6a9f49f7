/**
 * What the expert looks at in a square, beyond its chance of a hit. A match lasts until the last ship
 * is found, so most of it is about how well a miss here would serve the hunt for the shortest ones.
 */
import type { Chart } from "./chart.ts";
import type { Hidden, Odds } from "./odds.ts";
import { add, addOver, peak, read, type Site, sumOver } from "./sites.ts";

/** A length counts as hunted while it has this many ships hidden, on average. */
const HUNTED = 0.25;
/** The rounds of `contest` after which the network is shown the standings. */
const CONTEST_STAGES = [1, 3, 7];

/** The search for the hidden ships of one length. */
class Hunt {
  readonly hidden: Hidden;
  readonly top: number;
  /** The fewest live cells in any one pattern. */
  readonly fewest: number;
  readonly #size: number;
  readonly #stages: Float64Array[] = [];
  /** Every ship of length n crosses each n-th diagonal. This counts the live cells in each such pattern. */
  readonly #patterns: Float64Array;

  constructor(size: number, hidden: Hidden) {
    this.hidden = hidden;
    this.#size = size;
    const { heat, length } = hidden;
    this.top = peak(heat);
    this.#patterns = new Float64Array(2 * length);
    for (let cell = 0; cell < heat.length; cell++) {
      if (read(heat, cell) === 0) continue;
      // A cell that is nearly ruled out hardly needs a shot.
      const live = Math.min((8 * read(heat, cell)) / this.top, 1);
      add(this.#patterns, this.#rising(cell), live);
      add(this.#patterns, this.#falling(cell), live);
    }
    this.fewest = Math.min(...this.#patterns);
    let credit = heat;
    for (let round = 1; this.#stages.length < CONTEST_STAGES.length; round++) {
      credit = contest(hidden, credit);
      if (CONTEST_STAGES.includes(round)) this.#stages.push(credit);
    }
  }

  #rising(cell: number): number {
    return (((cell / this.#size) | 0) + (cell % this.#size)) % this.hidden.length;
  }

  #falling(cell: number): number {
    const { length } = this.hidden;
    return length + ((((cell / this.#size) | 0) + this.#size - (cell % this.#size)) % length);
  }

  /** How many more shots the cheaper pattern through a cell needs than the cheapest of all. */
  detour(cell: number): number {
    const patterns = this.#patterns;
    return Math.min(read(patterns, this.#rising(cell)), read(patterns, this.#falling(cell))) - this.fewest;
  }

  describe(cell: number, into: number[]): void {
    const { heat, sites } = this.hidden;
    const detour = this.detour(cell);
    into.push(read(heat, cell) / this.top, 1 / (1 + detour), detour / (detour + this.fewest + 1));
    into.push(1 / (1 + read(heat, cell) * sites.length));
    for (const credit of this.#stages) into.push(read(credit, cell) / this.top);
  }
}

/**
 * One shot on a site is enough, so its cells compete for the credit. Each round shares every site out
 * by the squares of the last round's credits, and the winners grow into a thrifty pattern of shots.
 */
function contest({ sites, shares }: Hidden, credit: Float64Array): Float64Array {
  const strength = credit.slice();
  for (let cell = 0; cell < credit.length; cell++) strength[cell] = read(credit, cell) * read(credit, cell);
  const next = new Float64Array(credit.length);
  for (let index = 0; index < sites.length; index++) {
    const site = sites[index] as Site;
    addOver(next, site, read(shares, index) / sumOver(strength, site));
  }
  for (let cell = 0; cell < next.length; cell++) next[cell] = read(next, cell) * read(strength, cell);
  return next;
}

const HUNT_FEATURES = 4 + CONTEST_STAGES.length;

export class Features {
  /** The hunts for the two shortest lengths that are still hidden. */
  readonly hunts: readonly Hunt[];
  /** What holds for the whole ocean. */
  readonly scene: readonly number[];
  readonly #chart: Chart;
  readonly #odds: Odds;
  readonly #topWounded: number;
  readonly #topChance: number;

  constructor(chart: Chart, odds: Odds) {
    this.#chart = chart;
    this.#odds = odds;
    this.#topWounded = peak(odds.wounded);
    this.#topChance = peak(odds.chance);
    const hunted = odds.hidden.filter(({ count }) => count >= HUNTED);
    this.hunts = hunted.slice(0, 2).map((hidden) => new Hunt(chart.grid.size, hidden));
    const ships = hunted.reduce((all, { count }) => all + count, 0);
    const scene = [1 / (1 + ships), this.#topWounded, this.#topWounded > 0 ? 1 : 0];
    for (const hunt of [this.hunts[0], this.hunts[1]]) {
      if (hunt) scene.push(2 / hunt.hidden.length, 1 - 1 / (1 + hunt.hidden.count), Math.sqrt(hunt.top));
      else scene.push(0, 0, 0);
    }
    this.scene = scene;
  }

  /** A quick score, good enough to choose the few cells that deserve a closer look. */
  promise(cell: number): number {
    const [shortest] = this.hunts;
    const chance = read(this.#odds.chance, cell);
    if (!shortest) return chance;
    const hunting = (chance - read(this.#odds.wounded, cell) + 4 * read(shortest.hidden.heat, cell)) / 2;
    return read(this.#odds.wounded, cell) + hunting * (1 + 0.25 / (1 + shortest.detour(cell)));
  }

  of(cell: number): number[] {
    const chance = read(this.#odds.chance, cell);
    const wounded = read(this.#odds.wounded, cell);
    const features = [chance / this.#topChance, wounded, 4 * Math.min(chance - wounded, 0.5)];
    if (wounded > 0) features.push(wounded / this.#topWounded, ...this.#followUp(cell));
    else features.push(0, 0, 0, 0, 0);
    for (const hunt of [this.hunts[0], this.hunts[1]]) {
      if (hunt) hunt.describe(cell, features);
      else for (let count = 0; count < HUNT_FEATURES; count++) features.push(0);
    }
    return features;
  }

  /** Looks one shot further at the wounded ships: after a hit, and after a miss. */
  #followUp(cell: number): number[] {
    const { tried } = this.#chart;
    const { wounded, suspects } = this.#odds;
    const withHit = new Float64Array(tried.length);
    let sinks = 0;
    for (const { site, mass } of suspects) {
      if (!site.cells.includes(cell)) continue;
      addOver(withHit, site, mass);
      if (sumOver(tried, site) === site.cells.length - 1) sinks += mass;
    }
    let [afterHit, afterMiss, missServes] = [0, 0, 0];
    const [shortest] = this.hunts;
    for (let other = 0; other < tried.length; other++) {
      if (other === cell || read(wounded, other) === 0) continue;
      afterHit = Math.max(afterHit, read(withHit, other));
      afterMiss = Math.max(afterMiss, read(wounded, other) - read(withHit, other));
    }
    if (shortest) missServes = (1 - read(wounded, cell)) / (1 + shortest.detour(cell));
    return [sinks, afterHit, afterMiss, missServes];
  }
}
