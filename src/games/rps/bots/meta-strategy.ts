/**
 * A model of an opponent that runs a meta-strategy: it scores many predictors, each at three levels of
 * second-guessing, and plays the one that has done best. Each such candidate is given odds by its scores.
 */

import { type Forecaster, SIN_120 } from "./mixtures.ts";
import { Vector } from "./vector.ts";

/** A number for each result of a candidate against a target: a draw, a win and a loss. */
type ByResult = readonly [number, number, number];

/** A way to keep score: on each throw, part of the score is kept and something is earned. */
export interface Scoring {
  /** A candidate is played against my choice, against their own, or against the reply that beats their own. */
  readonly target: "mine" | "theirs" | "counter";
  readonly kept: ByResult;
  readonly earned: ByResult;
  /** The log odds that a point of score is worth, at first. */
  readonly weight: number;
}

export interface MetaStrategy {
  readonly scorings: readonly Scoring[];
  /** The factor on the forecast, which is below 1 if the opponent may play none of the candidates. */
  readonly shrinkage: number;
  /** How fast the scorings' weights are fitted to this opponent, and a liking for each candidate. */
  readonly learning?: { readonly weights: number; readonly likings: number };
}

/** Candidates this far behind the likeliest, in log odds, are left out. */
const NEGLIGIBLE = 6;
/** A floor on the likelihood, which bounds a step of learning. */
const MIN_LIKELIHOOD = 0.1;
const LEVELS = 3;
const THIRD_TURN = new Vector().set(-1 / 2, SIN_120);

const get = (numbers: Float64Array, index: number): number => numbers[index] as number;

/** At `LEVELS * predictor + level`: the chance that this candidate is the same as `target`. */
function matchChances(predictors: readonly Vector[], target: Vector, chances: Float64Array): void {
  for (let index = 0; index < predictors.length; index++) {
    const predictor = predictors[index] as Vector;
    const along = predictor.dot(target);
    const across = 2 * SIN_120 * (predictor.x * target.y - predictor.y * target.x);
    chances[LEVELS * index] = (1 + 2 * along) / LEVELS;
    chances[LEVELS * index + 1] = (1 - along + across) / LEVELS;
    chances[LEVELS * index + 2] = (1 - along - across) / LEVELS;
  }
}

/** A candidate wins if the level below it matches the target, and loses if the level above does. */
function updateScores({ kept, earned }: Scoring, chances: Float64Array, scores: Float64Array): void {
  for (let first = 0; first < scores.length; first += LEVELS) {
    for (let level = 0; level < LEVELS; level++) {
      const draw = get(chances, first + level);
      const win = get(chances, first + ((level + 2) % LEVELS));
      const loss = 1 - draw - win;
      // With more than three options a chance can be negative, and a score must still not multiply.
      const share = Math.min(1, draw * kept[0] + win * kept[1] + loss * kept[2]);
      scores[first + level] =
        share * get(scores, first + level) + (draw * earned[0] + win * earned[1] + loss * earned[2]);
    }
  }
}

export function metaStrategy(
  predictors: readonly Vector[],
  { scorings, shrinkage, learning }: MetaStrategy,
): Forecaster {
  const perCandidate = (): Float64Array => new Float64Array(LEVELS * predictors.length);
  const boards = scorings.map((scoring) => ({ scoring, weight: scoring.weight, scores: perCandidate() }));
  const [likings, odds, chances] = [perCandidate(), perCandidate(), perCandidate()];
  const [forecast, rotation, counter] = [new Vector(), new Vector(), new Vector()];
  let totalOdds = 0;

  /** A step of gradient ascent on the log-likelihood of their choice. */
  function ascend(theirs: Vector, rates: NonNullable<MetaStrategy["learning"]>): void {
    matchChances(predictors, theirs, chances);
    const likelihood = (1 + 2 * forecast.dot(theirs)) / LEVELS;
    for (let candidate = 0; candidate < odds.length; candidate++) {
      const ifChosen = shrinkage * get(chances, candidate) + (1 - shrinkage) / LEVELS;
      const slope =
        (get(odds, candidate) / totalOdds) * (ifChosen / Math.max(likelihood, MIN_LIKELIHOOD) - 1);
      likings[candidate] = get(likings, candidate) + rates.likings * slope;
      for (const board of boards) board.weight += rates.weights * slope * get(board.scores, candidate);
    }
  }

  return {
    forecasts: [forecast],
    predict() {
      odds.set(likings);
      let cutoff = -Infinity;
      for (const { weight, scores } of boards)
        for (let candidate = 0; candidate < odds.length; candidate++)
          odds[candidate] = get(odds, candidate) + weight * get(scores, candidate);
      for (let candidate = 0; candidate < odds.length; candidate++)
        cutoff = Math.max(cutoff, get(odds, candidate) - NEGLIGIBLE);
      totalOdds = 0;
      for (let candidate = 0; candidate < odds.length; candidate++) {
        const logOdds = get(odds, candidate) - cutoff;
        odds[candidate] = logOdds < 0 ? 0 : Math.exp(logOdds);
        totalOdds += get(odds, candidate);
      }
      forecast.clear();
      for (let index = 0; index < predictors.length; index++) {
        const same = get(odds, LEVELS * index);
        const ahead = get(odds, LEVELS * index + 1);
        const behind = get(odds, LEVELS * index + 2);
        rotation.set(same - (ahead + behind) / 2, SIN_120 * (ahead - behind));
        forecast.addRotated(predictors[index] as Vector, rotation, shrinkage / totalOdds);
      }
    },
    learn(theirs, mine) {
      if (learning) ascend(theirs, learning);
      const targets = { mine, theirs, counter: counter.clear().addRotated(theirs, THIRD_TURN) };
      for (const { scoring, scores } of boards) {
        matchChances(predictors, targets[scoring.target], chances);
        updateScores(scoring, chances, scores);
      }
    },
  };
}
