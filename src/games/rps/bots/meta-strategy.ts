/**
 * A model of an opponent that runs a meta-strategy: it scores many predictors, each at three levels of
 * second-guessing, and plays the one that has done best against me. A predictor is likelier to be its pick
 * the better it has scored, and the better it agrees with the opponent's latest choices.
 */

import { type Forecaster, SIN_120 } from "./mixtures.ts";
import { Vector } from "./vector.ts";

interface MetaStrategyParameters {
  readonly family: "matchBased" | "frequencyBased";
  /** The decay of a score per throw, and the log odds that a point of score is worth. */
  readonly scoreDecay: number;
  readonly scoreWeight: number;
  /** The same for a predictor's agreement with what the opponent chose. */
  readonly agreementDecay: number;
  readonly agreementWeight: number;
}

/** Each family of predictors, scored over the whole match and over the last few dozen throws. */
export const META_STRATEGIES: readonly MetaStrategyParameters[] = [
  { family: "matchBased", scoreDecay: 1, scoreWeight: 1, agreementDecay: 0.8, agreementWeight: 0.67 },
  { family: "matchBased", scoreDecay: 0.9, scoreWeight: 1, agreementDecay: 0.7, agreementWeight: 1.33 },
  { family: "frequencyBased", scoreDecay: 1, scoreWeight: 0.3, agreementDecay: 0.8, agreementWeight: 0.67 },
  {
    family: "frequencyBased",
    scoreDecay: 0.96,
    scoreWeight: 0.7,
    agreementDecay: 0.8,
    agreementWeight: 0.67,
  },
];

/** Picks this far behind the likeliest, in log odds, are left out. */
const NEGLIGIBLE = 4;
/** No opponent uses exactly these predictors and scores, so the forecast is shrunk by this factor. */
const SHRINKAGE = 0.6;

export function metaStrategy(predictors: readonly Vector[], parameters: MetaStrategyParameters): Forecaster {
  const { scoreDecay, scoreWeight, agreementDecay, agreementWeight } = parameters;
  const picks = predictors.map((predictor) => ({
    predictor,
    score: new Vector(),
    agreement: new Vector(),
    same: 0,
    ahead: 0,
    behind: 0,
  }));
  const forecast = new Vector();
  const rotation = new Vector();
  const winner = new Vector();
  let cutoff = -NEGLIGIBLE;
  const oddsOf = (logOdds: number): number => (logOdds < cutoff ? 0 : Math.exp(logOdds - cutoff));
  return {
    forecasts: [forecast],
    predict() {
      let total = 0;
      forecast.clear();
      for (const pick of picks) {
        const same = oddsOf(pick.same);
        const ahead = oddsOf(pick.ahead);
        const behind = oddsOf(pick.behind);
        total += same + ahead + behind;
        forecast.addRotated(
          pick.predictor,
          rotation.set(same - (ahead + behind) / 2, SIN_120 * (ahead - behind)),
        );
      }
      forecast.scale(SHRINKAGE / total);
    },
    learn(theirs, mine) {
      winner.beating(mine, 1 / SIN_120);
      let likeliest = 0;
      for (const pick of picks) {
        pick.score.scale(scoreDecay).addRotation(pick.predictor, winner, scoreWeight);
        pick.agreement.scale(agreementDecay).addRotation(pick.predictor, theirs, agreementWeight);
        const { x, y } = rotation.copy(pick.score).add(pick.agreement);
        pick.same = x;
        pick.ahead = SIN_120 * y - x / 2;
        pick.behind = -SIN_120 * y - x / 2;
        likeliest = Math.max(likeliest, pick.same, pick.ahead, pick.behind);
      }
      cutoff = likeliest - NEGLIGIBLE;
    },
  };
}
