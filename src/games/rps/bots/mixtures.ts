/** Online mixtures, which combine many predictors into a forecast of the opponent's next choice. */
import { type OptionCircle, Vector } from "./vector.ts";

export interface Forecaster {
  /** Their next choice, as of the last `predict`. */
  readonly forecasts: readonly Vector[];
  predict(): void;
  /** Takes in the throw that the last `predict` was for. */
  learn(theirs: Vector, mine: Vector): void;
}

/** The decay, per throw, of a predictor's learned rotation: a memory of about 500 throws. */
const ROTATION_DECAY = 0.998;
/** Smoothing: a predictor starts as if it had seen this many uninformative throws. */
const PSEUDO_COUNT = 1.5;
/** How strongly a predictor's weight responds to being right. With three options, 2 would be Bayes' rule. */
const LIKELIHOOD_SLOPE = 1.9;
/** A floor on the likelihood, so that one wrong prediction never wipes out a weight. */
const MIN_LIKELIHOOD = 0.05;
/** The fixed-share rates: the weight spread evenly on each throw, for opponents who switch seldom and often. */
const SLOW_SHARE = 0.0003;
const FAST_SHARE = 0.01;

/**
 * Bayesian mixing with a fixed share, which finds the one predictor that explains the opponent. Each
 * predictor learns its own rotation to their choice, and its weight is multiplied by the likelihood of what
 * they chose.
 */
export function bayesianMixture(predictors: readonly Vector[]): Forecaster {
  const uniform = 1 / predictors.length;
  const all = predictors.map((predictor) => ({
    predictor,
    rotation: new Vector(),
    prediction: new Vector(),
    seen: 0,
    slow: uniform,
    fast: uniform,
  }));
  const slow = new Vector();
  const fast = new Vector();
  return {
    forecasts: [slow, fast],
    predict() {
      slow.clear();
      fast.clear();
      for (const component of all) {
        const prediction = component.prediction
          .clear()
          .addRotated(component.predictor, component.rotation, 1 / (component.seen + PSEUDO_COUNT));
        slow.add(prediction, component.slow);
        fast.add(prediction, component.fast);
      }
    },
    learn(theirs) {
      let slowTotal = 0;
      let fastTotal = 0;
      for (const component of all) {
        const { predictor } = component;
        const likelihood = Math.max(1 + LIKELIHOOD_SLOPE * component.prediction.dot(theirs), MIN_LIKELIHOOD);
        component.slow *= likelihood;
        component.fast *= likelihood;
        slowTotal += component.slow;
        fastTotal += component.fast;
        component.rotation.scale(ROTATION_DECAY).addRotation(predictor, theirs);
        component.seen = component.seen * ROTATION_DECAY + predictor.dot(predictor);
      }
      const slowScale = (1 - SLOW_SHARE) / slowTotal;
      const fastScale = (1 - FAST_SHARE) / fastTotal;
      for (const component of all) {
        component.slow = component.slow * slowScale + SLOW_SHARE * uniform;
        component.fast = component.fast * fastScale + FAST_SHARE * uniform;
      }
    },
  };
}

/** The sine of a third of a turn. */
export const SIN_120 = Math.sqrt(3) / 2;
const SWITCHING_SHARE = 0.03;

/**
 * A fixed-share mixture for an opponent who keeps switching predictor or level of second-guessing. Each
 * predictor has a weight for three fixed rotations: none, a third of a turn ahead, and a third behind. So
 * nothing has to be relearned after a switch.
 */
export function switchingMixture(predictors: readonly Vector[]): Forecaster {
  const uniform = 1 / (3 * predictors.length);
  const all = predictors.map((predictor) => ({ predictor, same: uniform, ahead: uniform, behind: uniform }));
  const forecast = new Vector();
  const rotation = new Vector();
  return {
    forecasts: [forecast],
    predict() {
      forecast.clear();
      for (const { predictor, same, ahead, behind } of all) {
        forecast.addRotated(predictor, rotation.set(same - (ahead + behind) / 2, SIN_120 * (ahead - behind)));
      }
    },
    learn(theirs) {
      let total = 0;
      for (const component of all) {
        const { x, y } = rotation.clear().addRotation(component.predictor, theirs);
        component.same *= Math.max(1 + x, MIN_LIKELIHOOD);
        component.ahead *= Math.max(1 - x / 2 + SIN_120 * y, MIN_LIKELIHOOD);
        component.behind *= Math.max(1 - x / 2 - SIN_120 * y, MIN_LIKELIHOOD);
        total += component.same + component.ahead + component.behind;
      }
      const kept = (1 - SWITCHING_SHARE) / total;
      const shared = SWITCHING_SHARE * uniform;
      for (const component of all) {
        component.same = component.same * kept + shared;
        component.ahead = component.ahead * kept + shared;
        component.behind = component.behind * kept + shared;
      }
    },
  };
}

/** The part of an error that one throw corrects. */
const LEARNING_RATE = 0.4;
/** How much faster a predictor of average weight learns than one of none. */
const PROPORTIONATE_GAIN = 4;
const WEIGHT_DECAY = 0.9995;

/**
 * Online logistic regression, which adds up many weak predictors. Each one's weight is a rotation. Few
 * predictors matter, so those that have gained weight learn fastest (proportionate updates).
 */
export function logisticRegression(predictors: readonly Vector[], circle: OptionCircle): Forecaster {
  const terms = predictors.map((predictor) => ({ predictor, rotation: new Vector(), rate: 0 }));
  const logits = new Vector();
  const forecast = new Vector();
  const error = new Vector();
  return {
    forecasts: [forecast],
    predict() {
      logits.clear();
      for (const { predictor, rotation } of terms) logits.addRotated(predictor, rotation);
      const most = logits.length;
      let total = 0;
      forecast.clear();
      for (const option of circle.vectors) {
        const odds = Math.exp(logits.dot(option) - most);
        forecast.add(option, odds);
        total += odds;
      }
      forecast.scale(1 / total);
    },
    learn(theirs) {
      error.copy(theirs).add(forecast, -1);
      let weights = Number.EPSILON;
      for (const { rotation } of terms) weights += rotation.length;
      let norm = 0;
      for (const term of terms) {
        term.rate = 1 + (PROPORTIONATE_GAIN * terms.length * term.rotation.length) / weights;
        norm += term.rate * term.predictor.dot(term.predictor);
      }
      error.scale(LEARNING_RATE / norm);
      for (const { predictor, rotation, rate } of terms)
        rotation.scale(WEIGHT_DECAY).addRotation(predictor, error, rate);
    },
  };
}
