/**
 * A model of human play with fixed weights, so it needs no training during a match. People repeat their own
 * short sequences, avoid what they have just chosen, and keep cycling in the same direction. The weights are
 * rounded from least-squares fits to half of Brockbank and Vul's recorded matches.
 */

import { RECENT } from "./context-model.ts";
import type { Forecaster } from "./mixtures.ts";
import type { Predictors } from "./predictors.ts";
import { type OptionCircle, Vector } from "./vector.ts";

/** For each kind of context model, a weight for each of its orders in turn. */
type Weights = Partial<Record<keyof Predictors["models"], readonly number[]>>;

/** A person whose next choice depends only on their own earlier ones. */
export const SELF_FOCUSED: Weights = {
  afterTheirs: [0.43, 0.33, 0.41, 0.16, 0.08],
  afterTheirSteps: [0.05, 0.3, 0, 0.15],
};

/** A person who also reacts to the last result and to their opponent's last choice. */
export const REACTIVE: Weights = {
  afterTheirs: [0.5, 0.04, 0.3, 0.16, 0.08],
  afterTheirSteps: [0, 0.08, 0, 0.1],
  afterBoth: [0.39],
  afterGaps: [0.25],
  afterStepsAndGaps: [0.38],
  fromTheOther: [0.25],
};

/** People's habits are weak, so each tally is smoothed as if it also held this many random choices. */
const PSEUDO_COUNT = 9;
/** How much people avoid a recent choice, by its age. */
const RECENCY_PENALTIES = [0.064, 0.039, 0.035, 0.025];
/** How much people tend to keep cycling in the same direction. */
const MOMENTUM = 0.042;

export function person({ models, history }: Predictors, circle: OptionCircle, weights: Weights): Forecaster {
  const terms = (Object.keys(weights) as (keyof Weights)[]).flatMap((kind) =>
    models[kind].map((model, index) => ({ model, weight: weights[kind]?.[index] ?? 0 })),
  );
  const choice = (age: number): Vector => circle.vectorOf(history.theirs.back(age));
  const forecast = new Vector();
  const step = new Vector();
  return {
    forecasts: [forecast],
    predict() {
      // Their last step taken again, less the same step taken back.
      forecast.clear().addRotated(choice(0), step.clear().addRotation(choice(1), choice(0)), MOMENTUM);
      forecast.add(choice(1), -MOMENTUM);
      for (const [age, weight] of RECENCY_PENALTIES.entries()) forecast.add(choice(age), -weight);
      for (const { model, weight } of terms) {
        const { theirs, count } = model.tally(RECENT);
        forecast.addRotated(theirs, model.theirOrigin, weight / (count + PSEUDO_COUNT));
      }
    },
    learn() {},
  };
}
