/** Scripted opponents for the Golden Rush benchmark, besides the game's own levels. */
import type { Level } from "../../../src/core/game.ts";
import { at } from "../../../src/core/lists.ts";
import { pick, pickBest, type Random } from "../../../src/core/random.ts";
import type { Situation } from "../../../src/core/rules.ts";
import {
  DIRECTIONS,
  distance,
  legalSteps,
  POINTS,
  stepsTowards,
} from "../../../src/games/golden-rush/board.ts";
import { valueSteps } from "../../../src/games/golden-rush/bots/alpha-beta.ts";
import { encodeMine } from "../../../src/games/golden-rush/bots/mine.ts";
import type { GoldenRush, Resource } from "../../../src/games/golden-rush/types.ts";

function opponent(
  style: string,
  move: (situation: Situation<GoldenRush>, random: Random) => string,
): Level<GoldenRush> {
  return {
    style,
    create: ({ config, seat, random }) => ({ move: ({ view }) => move({ config, seat, view }, random) }),
  };
}

function valueForDistance({ seat, view }: Situation<GoldenRush>): (resource: Resource) => number {
  return (resource) => POINTS[resource.kind] / distance(at(view.players, seat), resource);
}

/** The reference opponent. It breaks ties at random, which makes it the hardest greedy walker to predict. */
export const walker = opponent("walker", (situation, random) => {
  const goal = pickBest(random, situation.view.resources, valueForDistance(situation));
  return pick(random, stepsTowards(situation, goal));
});

/** Of equal resources it takes the last, and it goes across before it goes up or down. */
export const steadyWalker = opponent("walker, fixed tie-breaks", (situation) => {
  const utility = valueForDistance(situation);
  const goal = situation.view.resources.reduce((best, each) =>
    utility(each) >= utility(best) ? each : best,
  );
  const steps = stepsTowards(situation, goal);
  return at(steps, steps.length - 1);
});

/** Heads for the goal of highest utility, but takes one step in ten at random. */
function clumsy(style: string, utilityIn: typeof valueForDistance): Level<GoldenRush> {
  return opponent(`${style}, one step in ten at random`, (situation, random) => {
    const goal = pickBest(random, situation.view.resources, utilityIn(situation));
    return pick(random, random.int(10) === 0 ? legalSteps(situation) : stepsTowards(situation, goal));
  });
}

export const clumsyWalker = clumsy("walker", valueForDistance);
export const nearestFirst = clumsy("nearest first", ({ seat, view }) => (resource) => {
  return -distance(at(view.players, seat), resource);
});
export const richesFirst = clumsy("richest first", ({ seat, view }) => (resource) => {
  return 100 * POINTS[resource.kind] - distance(at(view.players, seat), resource);
});

/** The expert's own alpha-beta search by itself, with a small budget. */
export const searcher = opponent("alpha-beta search", (situation, random) => {
  const values = valueSteps(encodeMine(situation), 3_000, 1);
  return pickBest(random, legalSteps(situation), (step) => at(values, DIRECTIONS.indexOf(step)));
});
