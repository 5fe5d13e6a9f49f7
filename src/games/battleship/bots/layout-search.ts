/**
 * Backtracking search over the layouts that fit the constraints: to count them, weigh the wounded ships or
 * find one.
 */
import { sum } from "../../../core/lists.ts";
import type { Constraints, ShipGroup } from "./constraints.ts";
import { read, zeros } from "./numbers.ts";
import { addOver, addOverZone, type Placement, sumOver } from "./placements.ts";

/** A placement that could explain a wound. */
export interface Candidate {
  readonly placement: Placement;
  /** An index into the constraints' groups. */
  readonly group: number;
  readonly weight: number;
  /** What the search found: the total weight of the layouts that hold it. */
  mass: number;
}

/** Work that may still be done, counted in placements looked at. Several searches may share one. */
export interface Budget {
  left: number;
}

/**
 * `wounds` places only the ships that have been hit, and weighs each arrangement. `every` counts all layouts
 * of the whole fleet, and `first` stops at the first.
 */
type Mode = "wounds" | "every" | "first";

/** For each cell, the candidates that cover it. */
export function byCell(candidates: readonly Candidate[]): (Candidate[] | undefined)[] {
  const lists: (Candidate[] | undefined)[] = [];
  for (const candidate of candidates) {
    for (const cell of candidate.placement.cells) {
      lists[cell] ??= [];
      lists[cell].push(candidate);
    }
  }
  return lists;
}

/** Tries each way to cover the first uncovered wound, and recurses. With all covered, it lays the other ships. */
class Search {
  /** For each cell, the number of layouts in which a ship that has not been hit covers it. */
  readonly covered: Float64Array;
  readonly #constraints: Constraints;
  readonly #mode: Mode;
  readonly #budget: Budget;
  readonly #candidatesAt: readonly (readonly Candidate[] | undefined)[];
  readonly #waiting: number[];
  readonly #zones: Float64Array;
  readonly #occupied: Float64Array;

  constructor(constraints: Constraints, candidates: readonly Candidate[], mode: Mode, budget: Budget) {
    this.#constraints = constraints;
    this.#mode = mode;
    this.#budget = budget;
    this.#waiting = constraints.groups.map(({ count }) => count);
    this.#zones = zeros(constraints.tried.length);
    this.#occupied = zeros(constraints.tried.length);
    this.covered = zeros(constraints.tried.length);
    this.#candidatesAt = byCell(candidates);
  }

  /** The total weight of the ways to finish from here. `before` is the weight of the ships already laid. */
  coverWounds(from = 0, before = 1): number {
    const { wounds } = this.#constraints;
    let uncovered = from;
    while (uncovered < wounds.length && read(this.#occupied, wounds[uncovered] as number) > 0) uncovered++;
    this.#budget.left -= uncovered - from;
    const wound = wounds[uncovered];
    if (wound === undefined) return this.#mode === "wounds" ? 1 : this.#layRest(this.#waiting.length - 1, 0);

    let total = 0;
    for (const candidate of this.#candidatesAt[wound] ?? []) {
      if (this.#isOver(total)) break;
      const { placement, group } = candidate;
      const waiting = this.#waiting[group] as number;
      if (waiting === 0 || sumOver(this.#zones, placement) > 0) continue;
      const weight = this.#mode === "wounds" ? candidate.weight * waiting : 1;
      this.#lay(group, placement, 1);
      const after = weight * this.coverWounds(uncovered + 1, before * weight);
      this.#lay(group, placement, -1);
      candidate.mass += before * after;
      total += after;
    }
    return total;
  }

  /** Longest first. Ships of one group take their placements in order, so that no layout counts twice. */
  #layRest(group: number, from: number): number {
    if (group < 0) return 1;
    if (this.#waiting[group] === 0) return this.#layRest(group - 1, 0);
    const { clear } = this.#constraints.groups[group] as ShipGroup;
    const isLast = this.#waiting[group] === 1 && this.#waiting.findIndex((count) => count > 0) === group;
    let total = 0;
    for (let index = from; index < clear.length && !this.#isOver(total); index++) {
      const placement = clear[index] as Placement;
      if (sumOver(this.#zones, placement) > 0) continue;
      let after = 1;
      if (!isLast) {
        this.#lay(group, placement, 1);
        after = this.#layRest(group, index + 1);
        this.#lay(group, placement, -1);
      }
      addOver(this.covered, placement, after);
      total += after;
    }
    return total;
  }

  #lay(group: number, placement: Placement, change: 1 | -1): void {
    this.#waiting[group] = (this.#waiting[group] as number) - change;
    addOver(this.#occupied, placement, change);
    addOverZone(this.#zones, this.#constraints.grid.size, placement, change);
  }

  #isOver(total: number): boolean {
    return (this.#mode === "first" && total > 0) || --this.#budget.left < 0;
  }
}

function candidatesOf(
  { groups }: Constraints,
  placementsOf: (group: ShipGroup) => readonly Placement[],
): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [group, each] of groups.entries()) {
    for (const placement of placementsOf(each)) candidates.push({ placement, group, weight: 1, mass: 0 });
  }
  return candidates;
}

/**
 * Sets each candidate's `mass` to its probability. False if there were too many ways to cover the wounds, or
 * none.
 */
export function weighCandidates(
  constraints: Constraints,
  candidates: readonly Candidate[],
  budget: Budget,
): boolean {
  const total = new Search(constraints, candidates, "wounds", budget).coverWounds();
  for (const candidate of candidates) candidate.mass /= total;
  return budget.left >= 0 && total > 0 && Number.isFinite(total);
}

/** For each cell, the exact share of all layouts that have a ship on it, unless they are too many to count. */
export function countLayouts(constraints: Constraints, budget: Budget): Float64Array | undefined {
  const candidates = candidatesOf(constraints, ({ struck }) => struck);
  const search = new Search(constraints, candidates, "every", budget);
  const total = search.coverWounds();
  if (budget.left < 0 || total === 0) return undefined;
  for (const { placement, mass } of candidates) addOver(search.covered, placement, mass);
  return search.covered.map((layouts) => layouts / total);
}

/** Whether it can be shown that no layout of the whole fleet has a ship on an untried cell. */
export function isSurelyEmpty(constraints: Constraints, cell: number, budget: Budget): boolean {
  if (budget.left <= 0) return false;
  const covers = ({ cells }: Placement): boolean => cells.includes(cell);
  const candidates = candidatesOf(constraints, ({ struck, clear }) => [...struck, ...clear.filter(covers)]);
  budget.left -= sum(
    constraints.groups.map(({ length, struck, clear }) => length * struck.length + clear.length),
  );
  if (!candidates.some(({ placement }) => covers(placement))) return true;
  const search = new Search(
    { ...constraints, wounds: [cell, ...constraints.wounds] },
    candidates,
    "first",
    budget,
  );
  return search.coverWounds() === 0 && budget.left >= 0;
}
