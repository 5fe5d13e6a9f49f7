/**
 * The policy network's input features for a square. A match lasts until the last ship is found, so most of
 * them measure how much a miss here would help the hunt for the shortest ships. Every feature is a ratio of
 * about 0 to 1, which lets one network serve every ocean and fleet.
 */
import { sum } from "../../../core/lists.ts";
import type { Constraints } from "./constraints.ts";
import { softHittingSet } from "./hitting-set.ts";
import { HUNT_FEATURES, Hunt } from "./hunt.ts";
import { byCell, type Candidate } from "./layout-search.ts";
import { add, peak, read, zeros } from "./numbers.ts";
import { addOver, sumOver } from "./placements.ts";
import { CERTAIN, type HiddenShips, type Posterior } from "./posterior.ts";

/** A length is hunted while it has this many ships hidden, on average. */
const HUNTED = 0.25;
/**
 * How many of the shortest lengths share one hitting set, and the rounds after which its credits become
 * features.
 */
const JOINT_LENGTHS = 3;
const JOINT_STAGES = [1, 4];
/** A wounded ship comes before the hunt on cells where it is at least this likely. */
export const WORTH_FOLLOWING = 0.01;
export const GLOBAL_FEATURES = 10;
const FOLLOW_UP_FEATURES = 7;
/**
 * The shortest ship's extra weight in `heuristicScore`, and the bonus for its best pattern. Both were found
 * by trial.
 */
const HEURISTIC = { shortest: 4, pattern: 0.25 };

export class Features {
  /** The features of the whole ocean, which all squares share. */
  readonly globals: readonly number[];
  readonly #constraints: Constraints;
  readonly #posterior: Posterior;
  readonly #maxima: { readonly wounded: number; readonly chance: number; readonly longest: number };
  readonly #shortest: Hunt | undefined;
  readonly #second: Hunt | undefined;
  readonly #longest: HiddenShips | undefined;
  readonly #candidatesAt: readonly (readonly Candidate[] | undefined)[];
  readonly #joint: readonly Float64Array[];

  constructor(constraints: Constraints, posterior: Posterior, isFollowing: boolean) {
    const hunted = posterior.hidden.filter(({ count }) => count >= HUNTED);
    this.#constraints = constraints;
    this.#posterior = posterior;
    this.#candidatesAt = byCell(posterior.candidates);
    [this.#shortest, this.#second] = hunted.slice(0, 2).map((hidden) => new Hunt(constraints.grid, hidden));
    this.#longest = hunted.slice(2).at(-1);
    const longest = this.#longest ? peak(this.#longest.heat) : 0;
    this.#maxima = { wounded: peak(posterior.wounded), chance: peak(posterior.chance), longest };
    this.#joint = jointHittingSet(constraints, hunted.slice(0, JOINT_LENGTHS));
    this.globals = [
      1 / (1 + sum(hunted.map(({ count }) => count))),
      isFollowing ? this.#maxima.wounded : 0,
      Number(isFollowing),
      Number(!constraints.namesHits),
      ...(this.#shortest?.globals ?? [0, 0, 0]),
      ...(this.#second?.globals ?? [0, 0, 0]),
    ];
  }

  /** A cheap score, which picks the shortlist of cells for the network. */
  heuristicScore(cell: number): number {
    const chance = read(this.#posterior.chance, cell);
    const wounded = read(this.#posterior.wounded, cell);
    if (!this.#shortest) return chance;
    const hunting = chance - wounded + HEURISTIC.shortest * read(this.#shortest.hidden.heat, cell);
    return wounded + (hunting / 2) * (1 + HEURISTIC.pattern / (1 + this.#shortest.extraShots(cell)));
  }

  of(cell: number): number[] {
    const chance = read(this.#posterior.chance, cell);
    const wounded = read(this.#posterior.wounded, cell);
    const features = [chance / this.#maxima.chance, wounded, 4 * Math.min(chance - wounded, 0.5)];
    if (wounded >= WORTH_FOLLOWING) this.#followUp(cell, features);
    else pad(features, FOLLOW_UP_FEATURES);
    for (const hunt of [this.#shortest, this.#second]) {
      if (hunt) hunt.describe(cell, features);
      else pad(features, HUNT_FEATURES);
    }
    for (const credit of this.#joint) features.push(read(credit, cell));
    features.push(this.#longest ? read(this.#longest.heat, cell) / this.#maxima.longest : 0);
    features.push(this.#shortest?.corners(cell) ?? 0);
    return features;
  }

  /** Looks one shot further at the wounded ships: how sure the next shot is, and what its misses do for the hunt. */
  #followUp(cell: number, into: number[]): void {
    const { tried } = this.#constraints;
    const { wounded } = this.#posterior;
    const chance = read(wounded, cell);
    const withHit = zeros(tried.length);
    let sinks = 0;
    for (const { placement, mass } of this.#candidatesAt[cell] ?? []) {
      addOver(withHit, placement, mass);
      if (sumOver(tried, placement) === placement.cells.length - 1) sinks += mass;
    }
    let [bestAfterHit, bestAfterMiss, useAfterHit, useAfterMiss] = [0, 0, 0, 0];
    for (let other = 0; other < tried.length; other++) {
      if (other === cell || read(wounded, other) === 0) continue;
      const hit = read(withHit, other);
      const miss = read(wounded, other) - hit;
      const use = this.#shortest?.credit(other) ?? 0;
      bestAfterHit = Math.max(bestAfterHit, hit);
      bestAfterMiss = Math.max(bestAfterMiss, miss);
      useAfterHit += use * hit * (1 - hit / chance);
      useAfterMiss += use * miss * (1 - miss / Math.max(1 - chance, 1 - CERTAIN));
    }
    const useOfMiss = this.#shortest ? (1 - chance) / (1 + this.#shortest.extraShots(cell)) : 0;
    into.push(
      chance / this.#maxima.wounded,
      sinks,
      bestAfterHit,
      bestAfterMiss,
      useOfMiss,
      useAfterHit,
      useAfterMiss,
    );
  }
}

function pad(features: number[], count: number): void {
  for (let added = 0; added < count; added++) features.push(0);
}

/** The harder a ship is to find, the more it weighs. */
function jointHittingSet({ tried }: Constraints, hunted: readonly HiddenShips[]): Float64Array[] {
  const targets = hunted.map((hidden) => ({ hidden, weight: hidden.count / peak(hidden.heat) ** 2 }));
  const start = zeros(tried.length);
  for (const { hidden, weight } of targets) {
    for (let cell = 0; cell < start.length; cell++) add(start, cell, weight * read(hidden.heat, cell));
  }
  const top = peak(start);
  for (const target of targets) target.weight /= top;
  return softHittingSet(targets, start, JOINT_STAGES);
}
