/**
 * A model of human play with fixed weights, so it needs no training during a match. People repeat their own
 * short sequences, avoid what they have just chosen, and keep cycling in the same direction. The weights are
 * rounded from least-squares fits to half of Brockbank and Vul's recorded matches, which `bench/training/rps.ts`
 * repeats.
 */

import { RECENT } from "./context-model.ts";
import type { Forecaster } from "./mixtures.ts";
import type { Predictors } from "./predictors.ts";
import { type OptionCircle, Vector } from "./vector.ts";

/**
 * For each kind of context model, a weight for each of its orders in turn. `recency` is how much people avoid
 * a recent choice, by its age, and `momentum` how much they keep cycling in the same direction.
 */
export type Weights = Partial<Record<keyof Predictors["models"] | "recency" | "momentum", readonly number[]>>;

export const PEOPLE: readonly Weights[] = [
  // A person whose next choice depends only on their own earlier ones.
  {
    recency: [0.064, 0.039, 0.035, 0.025],
    momentum: [0.042],
    afterTheirs: [0.43, 0.33, 0.41, 0.16, 0.08],
    afterTheirSteps: [0.05, 0.3, 0, 0.15],
  },
  // One who also reacts to the last result and to their opponent's last choice.
  {
    recency: [0.064, 0.039, 0.035, 0.025],
    momentum: [0.042],
    afterTheirs: [0.5, 0.04, 0.3, 0.16, 0.08],
    afterTheirSteps: [0, 0.08, 0, 0.1],
    afterBoth: [0.39],
    afterGaps: [0.25],
    afterStepsAndGaps: [0.38],
    fromTheOther: [0.25],
  },
];

/** People's habits are weak, so each tally is smoothed as if it also held this many random choices. */
const PSEUDO_COUNT = 9;

export function person({ models, history }: Predictors, circle: OptionCircle, weights: Weights): Forecaster {
  const { recency = [], momentum: [momentum = 0] = [], ...byKind } = weights;
  const terms = (Object.keys(byKind) as (keyof typeof byKind)[]).flatMap((kind) =>
    models[kind].map((model, index) => ({ model, weight: byKind[kind]?.[index] ?? 0 })),
  );
  const choice = (age: number): Vector => circle.vectorOf(history.theirs.back(age));
  const forecast = new Vector();
  const step = new Vector();
  return {
    forecasts: [forecast],
    predict() {
      // The choice that repeats their last step round the circle, minus the choice that reverses it.
      forecast.clear().addRotated(choice(0), step.clear().addRotation(choice(1), choice(0)), momentum);
      forecast.add(choice(1), -momentum);
      for (const [age, weight] of recency.entries()) forecast.add(choice(age), -weight);
      for (const { model, weight } of terms) {
        const { theirs, count } = model.tally(RECENT);
        forecast.addRotated(theirs, model.theirOrigin, weight / (count + PSEUDO_COUNT));
      }
    },
    learn() {},
  };
}
