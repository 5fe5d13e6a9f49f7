/**
 * Elo ratings that fit all results at once (the Bradley-Terry model), with a mean of 0. Their errors
 * come from how the scores of pairs were seen to scatter, which allows for draws and for shared deals.
 */
import { at, range, sum } from "../core/lists.ts";
import type { Ratio } from "./ratio.ts";
import type { Pairing } from "./tournament.ts";

/** A lead of 400 Elo is odds of 10 to 1. */
const ELO_PER_LOG_ODDS = 400 / Math.LN10;
/** 95% of a normal distribution lies within this many standard deviations. */
const Z_95 = 1.96;
const MAX_ITERATIONS = 200;
/** In log odds. */
const MAX_STEP = 4;
const TOLERANCE = 1e-6;

export interface Meeting {
  readonly pairing: Pairing;
  /** The half points of side 0 out of those on offer, with a sample for each pair of matches. */
  readonly score: Ratio;
}

export interface Rating {
  readonly elo: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
}

type Matrix = number[][];

/** A meeting in whole points, with its share of the imagined match. */
interface Evidence extends Meeting {
  readonly imagined: number;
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

/** Each bot is given one imagined match, half won and half lost, which keeps a clean sweep finite. */
function evidenceOf({ pairing, score }: Meeting, bots: number): Evidence {
  const imagined = 1 / (bots - 1);
  return {
    pairing,
    score,
    imagined,
    matches: score.outOf / 2 + imagined,
    points: (score.amount + imagined) / 2,
  };
}

function expectedIn({ pairing }: Meeting, strengths: readonly number[]): number {
  return logistic(at(strengths, pairing[0]) - at(strengths, pairing[1]));
}

/** Measured about the expected score: about its own, a meeting of one pair would seem to be certain. */
function varianceOf(meeting: Evidence, strengths: readonly number[]): number {
  const expected = expectedIn(meeting, strengths);
  return (
    meeting.score.scatterAbout(expected) / 4 + (meeting.imagined * (expected ** 2 + (1 - expected) ** 2)) / 2
  );
}

/** Gauss-Jordan elimination. It needs no pivoting, as the matrix is positive definite. */
function inverse(matrix: Matrix): Matrix {
  const size = matrix.length;
  let rows = matrix.map((row, place) => [...row, ...range(size).map((column) => (column === place ? 1 : 0))]);
  for (const place of range(size)) {
    const pivot = at(rows, place).map((value, _, row) => value / at(row, place));
    rows = rows.map((row, other) =>
      other === place ? pivot : row.map((value, column) => value - at(row, place) * at(pivot, column)),
    );
  }
  return rows.map((row) => row.slice(size));
}

/**
 * At these strengths: how many more points each bot has than they expect, and how far each strength
 * would move for one more point to each bot.
 */
function linearise(
  evidence: readonly Evidence[],
  strengths: readonly number[],
): { surprises: number[]; levers: Matrix } {
  const surprises = strengths.map(() => 0);
  // Only differences of strength matter. Adding 1 throughout holds the mean at 0.
  const information = strengths.map(() => strengths.map(() => 1));
  for (const meeting of evidence) {
    const { pairing, matches, points } = meeting;
    const expected = expectedIn(meeting, strengths);
    for (const [side, one] of pairing.entries()) {
      surprises[one] = at(surprises, one) + (side === 0 ? 1 : -1) * (points - matches * expected);
      const row = at(information, one);
      for (const other of pairing)
        row[other] = at(row, other) + (one === other ? 1 : -1) * matches * expected * (1 - expected);
    }
  }
  return { surprises, levers: inverse(information) };
}

/** Newton's method, with its steps cut short so that it does not overshoot. */
function fitStrengths(evidence: readonly Evidence[], bots: number): number[] {
  let strengths = range(bots).map(() => 0);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const { levers, surprises } = linearise(evidence, strengths);
    const steps = levers.map((row) => sum(row.map((lever, place) => lever * at(surprises, place))));
    const longest = Math.max(...steps.map(Math.abs));
    if (longest < TOLERANCE) break;
    const cut = Math.max(1, longest / MAX_STEP);
    strengths = strengths.map((strength, place) => strength + at(steps, place) / cut);
  }
  return strengths;
}

/** A rating for each bot, given a meeting for each two of them, played or not. */
export function rate(meetings: readonly Meeting[], bots: number): Rating[] {
  const evidence = meetings.map((meeting) => evidenceOf(meeting, bots));
  const strengths = fitStrengths(evidence, bots);
  return linearise(evidence, strengths).levers.map((row, place) => {
    const spread = evidence.map((meeting) => {
      const lever = at(row, meeting.pairing[0]) - at(row, meeting.pairing[1]);
      return lever ** 2 * varianceOf(meeting, strengths);
    });
    return {
      elo: ELO_PER_LOG_ODDS * at(strengths, place),
      margin: ELO_PER_LOG_ODDS * Z_95 * Math.sqrt(sum(spread)),
    };
  });
}
