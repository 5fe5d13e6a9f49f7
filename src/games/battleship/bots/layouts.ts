/** Going through the layouts that fit a chart: all of them, just their wounded ships, or until one is found. */
import { sum } from "../../../core/lists.ts";
import type { Chart, Squadron } from "./chart.ts";
import { read, zeros } from "./numbers.ts";
import { addOver, addOverZone, type Site, sumOver } from "./sites.ts";

/** One way to account for a wound. */
export interface Suspect {
  readonly site: Site;
  /** An index into the chart's squadrons. */
  readonly squadron: number;
  readonly weight: number;
  /** What the search found: the total weight of the layouts that hold it. */
  mass: number;
}

/** Work that may still be done, counted in sites looked at. Several searches may share one. */
export interface Budget {
  left: number;
}

/**
 * `wounds` lays only the ships that have been hit, and weighs each way. `every` lays whole fleets
 * and counts them, and `first` stops at one.
 */
type Reach = "wounds" | "every" | "first";

/** For each cell, the suspects that cover it. */
export function byCell(suspects: readonly Suspect[]): (Suspect[] | undefined)[] {
  const lists: (Suspect[] | undefined)[] = [];
  for (const suspect of suspects) {
    for (const cell of suspect.site.cells) {
      lists[cell] ??= [];
      lists[cell].push(suspect);
    }
  }
  return lists;
}

/** It covers the first bare wound in each possible way, and so on; then it lays the other ships. */
class Search {
  /** For each cell, the number of layouts in which a ship that has not been hit covers it. */
  readonly covered: Float64Array;
  readonly #chart: Chart;
  readonly #reach: Reach;
  readonly #budget: Budget;
  readonly #suspectsAt: readonly (readonly Suspect[] | undefined)[];
  readonly #waiting: number[];
  readonly #zones: Float64Array;
  readonly #hulls: Float64Array;

  constructor(chart: Chart, suspects: readonly Suspect[], reach: Reach, budget: Budget) {
    this.#chart = chart;
    this.#reach = reach;
    this.#budget = budget;
    this.#waiting = chart.squadrons.map(({ count }) => count);
    this.#zones = zeros(chart.tried.length);
    this.#hulls = zeros(chart.tried.length);
    this.covered = zeros(chart.tried.length);
    this.#suspectsAt = byCell(suspects);
  }

  /** The total weight of the ways to finish from here. `before` is the weight of the ships already laid. */
  coverWounds(from = 0, before = 1): number {
    const { wounds } = this.#chart;
    let bare = from;
    while (bare < wounds.length && read(this.#hulls, wounds[bare] as number) > 0) bare++;
    this.#budget.left -= bare - from;
    const wound = wounds[bare];
    if (wound === undefined) return this.#reach === "wounds" ? 1 : this.#layRest(this.#waiting.length - 1, 0);

    let total = 0;
    for (const suspect of this.#suspectsAt[wound] ?? []) {
      if (this.#isOver(total)) break;
      const { site, squadron } = suspect;
      const waiting = this.#waiting[squadron] as number;
      if (waiting === 0 || sumOver(this.#zones, site) > 0) continue;
      const weight = this.#reach === "wounds" ? suspect.weight * waiting : 1;
      this.#lay(squadron, site, 1);
      const after = weight * this.coverWounds(bare + 1, before * weight);
      this.#lay(squadron, site, -1);
      suspect.mass += before * after;
      total += after;
    }
    return total;
  }

  /** Longest first. Ships of one squadron take their sites in order, so that no layout counts twice. */
  #layRest(squadron: number, from: number): number {
    if (squadron < 0) return 1;
    if (this.#waiting[squadron] === 0) return this.#layRest(squadron - 1, 0);
    const { clear } = this.#chart.squadrons[squadron] as Squadron;
    const isLast =
      this.#waiting[squadron] === 1 && this.#waiting.findIndex((count) => count > 0) === squadron;
    let total = 0;
    for (let index = from; index < clear.length && !this.#isOver(total); index++) {
      const site = clear[index] as Site;
      if (sumOver(this.#zones, site) > 0) continue;
      let after = 1;
      if (!isLast) {
        this.#lay(squadron, site, 1);
        after = this.#layRest(squadron, index + 1);
        this.#lay(squadron, site, -1);
      }
      addOver(this.covered, site, after);
      total += after;
    }
    return total;
  }

  #lay(squadron: number, site: Site, change: 1 | -1): void {
    this.#waiting[squadron] = (this.#waiting[squadron] as number) - change;
    addOver(this.#hulls, site, change);
    addOverZone(this.#zones, this.#chart.grid.size, site, change);
  }

  #isOver(total: number): boolean {
    return (this.#reach === "first" && total > 0) || --this.#budget.left < 0;
  }
}

function suspectsOf({ squadrons }: Chart, sitesOf: (squadron: Squadron) => readonly Site[]): Suspect[] {
  const suspects: Suspect[] = [];
  for (const [squadron, each] of squadrons.entries()) {
    for (const site of sitesOf(each)) suspects.push({ site, squadron, weight: 1, mass: 0 });
  }
  return suspects;
}

/** Gives each suspect its chance as its `mass`. False if there were too many ways to cover the wounds, or none. */
export function weighSuspects(chart: Chart, suspects: readonly Suspect[], budget: Budget): boolean {
  const total = new Search(chart, suspects, "wounds", budget).coverWounds();
  for (const suspect of suspects) suspect.mass /= total;
  return budget.left >= 0 && total > 0 && Number.isFinite(total);
}

/** For each cell, the exact share of all layouts that have a ship on it, unless they are too many to count. */
export function countLayouts(chart: Chart, budget: Budget): Float64Array | undefined {
  const suspects = suspectsOf(chart, ({ struck }) => struck);
  const search = new Search(chart, suspects, "every", budget);
  const total = search.coverWounds();
  if (budget.left < 0 || total === 0) return undefined;
  for (const { site, mass } of suspects) addOver(search.covered, site, mass);
  return search.covered.map((layouts) => layouts / total);
}

/** Whether it can be shown that no layout of the whole fleet has a ship on an untried cell. */
export function isSurelyEmpty(chart: Chart, cell: number, budget: Budget): boolean {
  if (budget.left <= 0) return false;
  const covers = ({ cells }: Site): boolean => cells.includes(cell);
  const suspects = suspectsOf(chart, ({ struck, clear }) => [...struck, ...clear.filter(covers)]);
  budget.left -= sum(
    chart.squadrons.map(({ length, struck, clear }) => length * struck.length + clear.length),
  );
  if (!suspects.some(({ site }) => covers(site))) return true;
  const search = new Search({ ...chart, wounds: [cell, ...chart.wounds] }, suspects, "first", budget);
  return search.coverWounds() === 0 && budget.left >= 0;
}
