/**
 * Fits the shape of a claim (`bots/claims.ts`), from which `bots/prospects.ts` values a position. A search
 * that knows only "the nearer side gets half" plays itself, and the shape is fitted by least squares to what
 * each side went on to collect. The next generation plays with that shape.
 */
import { at, range, sum } from "../../src/core/lists.ts";
import { type ClaimShape, Claims, FITTED_SHAPE, POINT } from "../../src/games/golden-rush/bots/claims.ts";
import { encodeMine, type Mine } from "../../src/games/golden-rush/bots/mine.ts";
import { evaluate } from "../../src/games/golden-rush/bots/prospects.ts";
import { stepsOf } from "../../src/games/golden-rush/history.ts";
import { agentFor, duel, play } from "../strength/golden-rush/duels.ts";
import { searcher, searcherWith } from "../strength/golden-rush/opponents.ts";
import { printTable, type Suite, withError } from "../suite.ts";

const CONFIG = { size: 10, mirror: false };
/** The matches of each generation. The first only has to lead to sensible play. */
const GENERATIONS = [10, 40];
const TEST_DEALS = 10;
/** Neighbouring positions say much the same, so one in this many is kept. An odd number keeps both sides'. */
const STRIDE = 3;

/** For each number, where the fit starts and its first step. */
const START: Readonly<Record<keyof ClaimShape, readonly [value: number, step: number]>> = {
  adjacent: [0.5, 0.16],
  adjacentPerPrize: [0, 0.008],
  distant: [0.5, 0.16],
  fade: [0.8, 0.08],
  fadePerPrize: [0, 0.008],
  tempo: [0.5, 0.16],
  halfClaimGap: [0.5, 0.16],
  fetchCostPerPrize: [0.2, 0.16],
  maxFetchCost: [2, 4],
  isolationWeight: [0, 0.5],
};
const NAMES = Object.keys(START) as (keyof ClaimShape)[];
/** How many sizes of step are tried, each half the last. */
const STEP_SIZES = 5;
const DECIMALS = 4;

interface Sample {
  readonly mine: Mine;
  /** What the mover collected in the rest of the round, less what the other did. */
  readonly margin: number;
}

async function selfPlay(shape: ClaimShape, matches: number, seed: string): Promise<Sample[]> {
  const level = searcherWith(new Claims(shape));
  const samples: Sample[] = [];
  for (const index of range(matches)) {
    const { events } = await play(CONFIG, [agentFor(level), agentFor(level)], `${seed} ${index}`);
    const steps = stepsOf(events);
    for (const { before, seat } of steps.filter((_, each) => each % STRIDE === 0)) {
      const end = steps.findLast((step) => step.before.round === before.round)?.after;
      // A round that was called off says nothing of who would have collected what was left.
      if (end?.resources.length !== 0) continue;
      // The value is of the points alone, even in a round that decides the match.
      const mine = { ...encodeMine({ config: CONFIG, seat, view: before }), decider: false };
      const lead = at(end.players, seat).points - at(end.players, 1 - seat).points;
      samples.push({ mine, margin: lead - mine.start.lead });
    }
  }
  return samples;
}

/** The root mean square, in points. */
function errorOf(shape: ClaimShape, samples: readonly Sample[]): number {
  const claims = new Claims(shape);
  const squares = samples.map(
    ({ mine, margin }) => (evaluate({ ...mine, claims }, mine.start) / POINT - margin) ** 2,
  );
  return Math.sqrt(sum(squares) / samples.length);
}

/** Pattern search: takes any step in one number that lowers the error, and halves the steps when none does. */
function fitShape(start: ClaimShape, samples: readonly Sample[]): ClaimShape {
  let [best, least] = [start, errorOf(start, samples)];
  for (let halvings = 0; halvings < STEP_SIZES; ) {
    const before = least;
    for (const name of NAMES) {
      for (const sign of [1, -1]) {
        const value = best[name] + (sign * START[name][1]) / 2 ** halvings;
        const shape = { ...best, [name]: Number(value.toFixed(DECIMALS)) };
        const error = shape.halfClaimGap > 0 && shape.fade <= 1 ? errorOf(shape, samples) : Infinity;
        if (error < least) [best, least] = [shape, error];
      }
    }
    if (least === before) halvings++;
  }
  return best;
}

export const run: Suite = async ({ scale, seed }) => {
  let shape = { ...FITTED_SHAPE, ...Object.fromEntries(NAMES.map((name) => [name, START[name][0]])) };
  let samples: Sample[] = [];
  for (const [generation, matches] of GENERATIONS.entries()) {
    samples = await selfPlay(shape, Math.ceil(matches * scale), `training ${seed} ${generation}`);
    shape = fitShape(shape, samples);
  }
  printTable(
    ["Shape", "Shipped", "Fitted"],
    [
      ...NAMES.map((name) => [name, FITTED_SHAPE[name], shape[name]]),
      [
        `Error on ${samples.length} positions`,
        ...[FITTED_SHAPE, shape].map((each) => errorOf(each, samples).toFixed(2)),
      ],
    ],
  );
  const levels = [searcherWith(new Claims(shape)), searcher] as const;
  const { points, matches } = await duel(levels, CONFIG, Math.ceil(TEST_DEALS * scale), seed);
  printTable(
    ["Search with the fitted shape, against the shipped", "% of points", "% of matches"],
    [[`${2 * matches.count} matches`, withError(points, 1), withError(matches, 1)]],
  );
};
