/** Finds the steps that cost a player most: a shallow search of every step, then a deep search of the worst. */
import type { PastMatch, ReviewedMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import type { Situation } from "../../../core/rules.ts";
import { DIRECTIONS, walk } from "../board.ts";
import { valueSteps } from "../bots/alpha-beta.ts";
import { observe, type Plan, plan } from "../bots/expert.ts";
import { encodeMine } from "../bots/mine.ts";
import { OpponentModel } from "../bots/opponent-model.ts";
import { collectedBy, type PastStep } from "../history.ts";
import type { Cell, GoldenRush, Resource } from "../types.ts";

const SHALLOW_BUDGET = 800;
export const DEEP_BUDGET = 30_000;
const RESOURCES = 30;
/** How many steps get the deep search, which costs as much as `DEEP_COST` shallow ones. */
const CANDIDATES = 12;
const DEEP_COST = 25;
/** A loss under one bronze is within the error of the search. */
const LEAST_COST = 10;
/** Steps this few moves apart are one mistake. */
const SAME_MISTAKE = 6;

export interface Mistake {
  /** Its place among all the steps of the match, from 0. */
  readonly index: number;
  /** The `step` of the record, which counts the deals too. This is the number that people are told. */
  readonly recordStep: number;
  readonly step: PastStep;
  /** Points of lead, to the nearest 10. */
  readonly cost: number;
  readonly better: Plan;
  /** What happened instead, in as many steps as the better route has. */
  readonly path: readonly Cell[];
  readonly collected: readonly Resource[];
  /** The steps of both players in the rest of the round, starting with this one. */
  readonly rest: readonly PastStep[];
}

/** The record's `step` for each move of either player. */
export function recordStepsOf({ events, eventSteps }: ReviewedMatch<GoldenRush>): number[] {
  return eventSteps.filter((_, place) => at(events, place).type === "move");
}

/** The points of lead by which a step falls short of the best, if both sides play well afterwards. */
function shortfall(situation: Situation<GoldenRush>, { move }: PastStep, budget: number): number {
  const values = valueSteps(encodeMine(situation, RESOURCES), budget);
  return Math.max(...values) - at(values, DIRECTIONS.indexOf(move));
}

/**
 * The position before a step, with the rounds won reset, so that a cost is in points alone even in a deciding
 * round.
 */
export function situationOf(
  { config }: PastMatch<GoldenRush>,
  { seat, before }: PastStep,
): Situation<GoldenRush> {
  const players = before.players.map((player) => ({ ...player, rounds: 0 }));
  return { config, seat, view: { ...before, round: 1, players } };
}

/** What was actually played and collected in the round, from one step on. */
function continuation(
  steps: readonly PastStep[],
  index: number,
  length: number,
): Pick<Mistake, "path" | "collected" | "rest"> {
  const { before, seat } = at(steps, index);
  const rest = steps.slice(index).filter((step) => step.before.round === before.round);
  const own = rest.filter((step) => step.seat === seat).slice(0, length);
  return {
    path: walk(
      at(before.players, seat),
      own.map(({ move }) => move),
    ),
    collected: own.flatMap((step) => collectedBy(step) ?? []),
    rest,
  };
}

/**
 * A step must look bad both against the best replies and to the expert, who knows this rival's
 * habits. So a risk that was worth taking is not held against it.
 */
export function analyse(
  match: ReviewedMatch<GoldenRush>,
  steps: readonly PastStep[],
  index: number,
): Mistake {
  const step = at(steps, index);
  const situation = situationOf(match, step);
  const model = observe(new OpponentModel(), situation, steps.slice(0, index));
  // Both plans get the same seed, so that they differ by the step alone.
  const better = plan(situation, model, seededRandom("review"));
  const played =
    better.move === step.move ? better : plan(situation, model, seededRandom("review"), [step.move]);
  const loss = Math.min(better.worth - played.worth, shortfall(situation, step, DEEP_BUDGET));
  const cost = loss < LEAST_COST ? 0 : 10 * Math.round(loss / 10);
  const recordStep = at(recordStepsOf(match), index);
  return { index, recordStep, step, cost, better, ...continuation(steps, index, better.path.length - 1) };
}

/** The worst first, leaving out those within a few moves of a worse one. */
function distinct(mistakes: readonly Mistake[]): Mistake[] {
  const kept: Mistake[] = [];
  for (const mistake of mistakes.toSorted((a, b) => b.cost - a.cost || a.index - b.index)) {
    const repeats = ({ index, step }: Mistake): boolean =>
      step.before.round === mistake.step.before.round && Math.abs(index - mistake.index) <= SAME_MISTAKE;
    if (mistake.cost > 0 && !kept.some(repeats)) kept.push(mistake);
  }
  return kept;
}

/** The reviewed seat's mistakes, the worst first, and how many of its steps the shallow search finds sound. It yields its progress after each search. */
export function* findMistakes(
  match: ReviewedMatch<GoldenRush>,
  steps: readonly PastStep[],
): Generator<number, { mistakes: Mistake[]; soundSteps: number }, void> {
  const own = [...steps.entries()].filter(([, step]) => step.seat === match.seat);
  const work = own.length + CANDIDATES * DEEP_COST;
  const estimates: { index: number; loss: number }[] = [];
  for (const [index, step] of own) {
    estimates.push({ index, loss: shortfall(situationOf(match, step), step, SHALLOW_BUDGET) });
    yield estimates.length / work;
  }
  const mistakes: Mistake[] = [];
  for (const { index } of estimates.sort((a, b) => b.loss - a.loss).slice(0, CANDIDATES)) {
    mistakes.push(analyse(match, steps, index));
    yield (own.length + mistakes.length * DEEP_COST) / work;
  }
  return {
    mistakes: distinct(mistakes),
    soundSteps: estimates.filter(({ loss }) => loss < LEAST_COST).length,
  };
}
