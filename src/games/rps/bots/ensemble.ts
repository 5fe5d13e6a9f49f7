/** The final ensemble: an exponentially weighted average of the forecasts, with a fixed share. */

import type { Forecaster } from "./mixtures.ts";
import { Vector } from "./vector.ts";

/** How strongly a squared error reduces a member's weight. */
const LEARNING_RATE = 0.35;
/** The part of the weight that is spread evenly on each throw, so that any member can recover. */
const FIXED_SHARE = 0.005;

export interface Member {
  readonly forecast: Vector;
  weight: number;
}

/** Makes a member of each forecast, and splits `weight` evenly among them. */
export function membersOf(forecasters: readonly Forecaster[], weight: number): Member[] {
  const forecasts = forecasters.flatMap((forecaster) => forecaster.forecasts);
  return forecasts.map((forecast) => ({ forecast, weight: weight / forecasts.length }));
}

export function weightedAverage(all: readonly Member[]): Vector {
  const average = new Vector();
  for (const { forecast, weight } of all) average.add(forecast, weight);
  return average;
}

/** Moves weight towards the forecasts that came nearest to the opponent's choice. */
export function reweight(all: readonly Member[], theirs: Vector): void {
  const error = new Vector();
  let total = 0;
  for (const member of all) {
    error.copy(theirs).add(member.forecast, -1);
    member.weight *= Math.exp(-LEARNING_RATE * error.dot(error));
    total += member.weight;
  }
  for (const member of all)
    member.weight = (member.weight / total) * (1 - FIXED_SHARE) + FIXED_SHARE / all.length;
}
