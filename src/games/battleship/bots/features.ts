/**
 * What the expert looks at in a square, beyond its chance of a hit. A match lasts until the last ship
 * is found, so most of it is about how well a miss here would serve the hunt for the shortest ones.
 * Every feature is a ratio of about 0 to 1, which lets one network serve every ocean and fleet.
 */
import { sum } from "../../../core/lists.ts";
import type { Chart } from "./chart.ts";
import { contest } from "./contest.ts";
import { HUNT_FEATURES, Hunt } from "./hunt.ts";
import { byCell, type Suspect } from "./layouts.ts";
import { add, peak, read, zeros } from "./numbers.ts";
import { CERTAIN, type Hidden, type Odds } from "./odds.ts";
import { addOver, sumOver } from "./sites.ts";

/** A length is hunted while it has this many ships hidden, on average. */
const HUNTED = 0.25;
/** So many of the shortest lengths also hold one contest together, shown after these rounds. */
const JOINT_LENGTHS = 3;
const JOINT_STAGES = [1, 4];
/** A wounded ship comes before the hunt on cells where it is at least this likely. */
export const WORTH_FOLLOWING = 0.01;
export const SCENE_FEATURES = 10;
const FOLLOW_UP_FEATURES = 7;
/** The shortest ship's extra weight in `promise`, and the bonus for its best pattern: found by trial. */
const PROMISE = { shortest: 4, pattern: 0.25 };

export class Features {
  /** What holds for the whole ocean. */
  readonly scene: readonly number[];
  readonly #chart: Chart;
  readonly #odds: Odds;
  readonly #tops: { readonly wounded: number; readonly chance: number; readonly longest: number };
  readonly #shortest: Hunt | undefined;
  readonly #second: Hunt | undefined;
  readonly #longest: Hidden | undefined;
  readonly #suspectsAt: readonly (readonly Suspect[] | undefined)[];
  readonly #joint: readonly Float64Array[];

  constructor(chart: Chart, odds: Odds, isFollowing: boolean) {
    const hunted = odds.hidden.filter(({ count }) => count >= HUNTED);
    this.#chart = chart;
    this.#odds = odds;
    this.#suspectsAt = byCell(odds.suspects);
    [this.#shortest, this.#second] = hunted.slice(0, 2).map((hidden) => new Hunt(chart.grid, hidden));
    this.#longest = hunted.slice(2).at(-1);
    const longest = this.#longest ? peak(this.#longest.heat) : 0;
    this.#tops = { wounded: peak(odds.wounded), chance: peak(odds.chance), longest };
    this.#joint = jointContest(chart, hunted.slice(0, JOINT_LENGTHS));
    this.scene = [
      1 / (1 + sum(hunted.map(({ count }) => count))),
      isFollowing ? this.#tops.wounded : 0,
      Number(isFollowing),
      Number(!chart.namesHits),
      ...(this.#shortest?.scene ?? [0, 0, 0]),
      ...(this.#second?.scene ?? [0, 0, 0]),
    ];
  }

  /** A quick score, good enough to choose the few cells that deserve a closer look. */
  promise(cell: number): number {
    const chance = read(this.#odds.chance, cell);
    const wounded = read(this.#odds.wounded, cell);
    if (!this.#shortest) return chance;
    const hunting = chance - wounded + PROMISE.shortest * read(this.#shortest.hidden.heat, cell);
    return wounded + (hunting / 2) * (1 + PROMISE.pattern / (1 + this.#shortest.detour(cell)));
  }

  of(cell: number): number[] {
    const chance = read(this.#odds.chance, cell);
    const wounded = read(this.#odds.wounded, cell);
    const features = [chance / this.#tops.chance, wounded, 4 * Math.min(chance - wounded, 0.5)];
    if (wounded >= WORTH_FOLLOWING) this.#followUp(cell, features);
    else pad(features, FOLLOW_UP_FEATURES);
    for (const hunt of [this.#shortest, this.#second]) {
      if (hunt) hunt.describe(cell, features);
      else pad(features, HUNT_FEATURES);
    }
    for (const credit of this.#joint) features.push(read(credit, cell));
    features.push(this.#longest ? read(this.#longest.heat, cell) / this.#tops.longest : 0);
    features.push(this.#shortest?.corners(cell) ?? 0);
    return features;
  }

  /** Looks one shot further at the wounded ships: how sure the next shot is, and what its misses do for the hunt. */
  #followUp(cell: number, into: number[]): void {
    const { tried } = this.#chart;
    const { wounded } = this.#odds;
    const chance = read(wounded, cell);
    const withHit = zeros(tried.length);
    let sinks = 0;
    for (const { site, mass } of this.#suspectsAt[cell] ?? []) {
      addOver(withHit, site, mass);
      if (sumOver(tried, site) === site.cells.length - 1) sinks += mass;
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
    const useOfMiss = this.#shortest ? (1 - chance) / (1 + this.#shortest.detour(cell)) : 0;
    into.push(
      chance / this.#tops.wounded,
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
function jointContest({ tried }: Chart, hunted: readonly Hidden[]): Float64Array[] {
  const stakes = hunted.map((hidden) => ({ hidden, weight: hidden.count / peak(hidden.heat) ** 2 }));
  const start = zeros(tried.length);
  for (const { hidden, weight } of stakes) {
    for (let cell = 0; cell < start.length; cell++) add(start, cell, weight * read(hidden.heat, cell));
  }
  const top = peak(start);
  for (const stake of stakes) stake.weight /= top;
  return contest(stakes, start, JOINT_STAGES);
}
