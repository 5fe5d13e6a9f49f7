/**
 * Elo ratings that fit all results at once (the Bradley-Terry model), with a mean of 0. Their errors
 * come from the observed variance of the scores of pairs, which allows for draws and for shared deals.
 */

import { at, range, sum } from "../../core/lists.ts";
import type { Pairing } from "../tournament.ts";
import { Network } from "./network.ts";
import type { Ratio } from "./ratio.ts";

/** A lead of 400 Elo is odds of 10 to 1. */
const ELO_PER_LOG_ODDS = 400 / Math.LN10;
/** 95% of a normal distribution lies within this many standard deviations. */
const Z_95 = 1.96;
/** In virtual matches for each bot. */
const WEAK_PRIOR = 0.1;
/**
 * A rating at least this far from 0 has the outer side of its interval widened, by `PULLS` times the prior's
 * pull. See `rate`.
 */
const ROUT_ELO = 75;
const PULLS = 4;
const MAX_ITERATIONS = 200;
/** In log odds. */
const MAX_STEP = 4;
const TOLERANCE = 1e-6;

export interface HeadToHead {
  readonly pairing: Pairing;
  /** Side 0's half points out of the possible total, with a sample for each pair of matches. */
  readonly score: Ratio;
}

export interface Rating {
  readonly elo: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** A head-to-head in whole points, including its share of the prior. */
interface Observation extends HeadToHead {
  readonly priorMatches: number;
  readonly matches: number;
  readonly points: number;
}

/** The share of the points that a lead in Elo is expected to take. */
export function expectedScore(lead: number): number {
  return logistic(lead / ELO_PER_LOG_ODDS);
}

function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/**
 * The prior is one virtual match for each bot, half won and half lost. It keeps an unbeaten bot's rating
 * finite.
 */
function withPrior(headToHeads: readonly HeadToHead[], bots: number, weight: number): Observation[] {
  const opponents = new Uint32Array(bots);
  for (const { pairing } of headToHeads) for (const bot of pairing) opponents[bot] = at(opponents, bot) + 1;
  return headToHeads.map(({ pairing, score }) => {
    const priorMatches = weight / Math.min(...pairing.map((bot) => at(opponents, bot)));
    return {
      pairing,
      score,
      priorMatches,
      matches: score.outOf / 2 + priorMatches,
      points: (score.amount + priorMatches) / 2,
    };
  });
}

function expectedIn({ pairing }: HeadToHead, strengths: readonly number[]): number {
  return logistic(at(strengths, pairing[0]) - at(strengths, pairing[1]));
}

/** The variance is measured from the expected score. Measured from the observed score, it would be 0 for a single pair. */
function varianceOf(headToHead: Observation, strengths: readonly number[]): number {
  const expected = expectedIn(headToHead, strengths);
  return (
    headToHead.score.sumOfSquaresAbout(expected) / 4 +
    (headToHead.priorMatches * (expected ** 2 + (1 - expected) ** 2)) / 2
  );
}

/** The information that the results hold about each difference of strengths. */
function networkOf(observations: readonly Observation[], strengths: readonly number[]): Network {
  const edges = observations.map((headToHead) => {
    const expected = expectedIn(headToHead, strengths);
    return { ends: headToHead.pairing, weight: headToHead.matches * expected * (1 - expected) };
  });
  return new Network(strengths.length, edges);
}

/** Each bot's actual minus expected points. */
function residualsOf(observations: readonly Observation[], strengths: readonly number[]): number[] {
  const residuals = strengths.map(() => 0);
  for (const headToHead of observations) {
    const surplus = headToHead.points - headToHead.matches * expectedIn(headToHead, strengths);
    const [first, second] = headToHead.pairing;
    residuals[first] = at(residuals, first) + surplus;
    residuals[second] = at(residuals, second) - surplus;
  }
  return residuals;
}

/** Newton's method, with a capped step size so that it does not overshoot. */
function fitStrengths(observations: readonly Observation[], bots: number): number[] {
  let strengths = range(bots).map(() => 0);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const steps = networkOf(observations, strengths).solve(residualsOf(observations, strengths));
    const longest = Math.max(...steps.map(Math.abs));
    if (longest < TOLERANCE) break;
    const cut = Math.max(1, longest / MAX_STEP);
    strengths = strengths.map((strength, place) => strength + at(steps, place) / cut);
  }
  return strengths;
}

function median(values: readonly number[]): number {
  const [sorted, middle] = [values.toSorted((a, b) => a - b), (values.length - 1) / 2];
  return (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2;
}

/** Each bot's standard error, in log odds. */
function errorsOf(observations: readonly Observation[], strengths: readonly number[]): number[] {
  const network = networkOf(observations, strengths);
  const variances = observations.map((headToHead) => varianceOf(headToHead, strengths));
  return strengths.map((_, bot) => {
    // How far each strength would move for one more point to this bot.
    const moves = network.solve(strengths.map((_, other) => Number(other === bot)));
    const spread = observations.map(
      ({ pairing }, index) => (at(moves, pairing[0]) - at(moves, pairing[1])) ** 2 * at(variances, index),
    );
    return Math.sqrt(sum(spread));
  });
}

/**
 * Rates each bot. The head-to-heads must link every bot to every other, even if some have not played. When a bot
 * wins or loses nearly everything, its rating depends on a few upsets, and a symmetric interval is too short
 * on the side away from 0. For k upsets, the exact Poisson limit is about 1/k further out in log odds, and
 * the prior pulls the rating in by about 1/(2k). So that side is widened by a multiple of the pull, which is
 * measured by fitting again with a very weak prior.
 */
export function rate(headToHeads: readonly HeadToHead[], bots: number): Rating[] {
  const observe = (prior: number): Observation[] => withPrior(headToHeads, bots, prior);
  const observations = observe(1);
  const strengths = fitStrengths(observations, bots);
  const pulls = fitStrengths(observe(WEAK_PRIOR), bots).map(
    (strength, place) => strength - at(strengths, place),
  );
  // One bot that loses everything shifts all the others alike, which says nothing about them.
  const shared = median(pulls);
  return errorsOf(observations, strengths).map((error, place) => {
    const elo = ELO_PER_LOG_ODDS * at(strengths, place);
    const margin = ELO_PER_LOG_ODDS * Z_95 * error;
    const stretch = Math.abs(elo) < ROUT_ELO ? 0 : PULLS * ELO_PER_LOG_ODDS * (at(pulls, place) - shared);
    return { elo, low: elo - margin + Math.min(0, stretch), high: elo + margin + Math.max(0, stretch) };
  });
}
