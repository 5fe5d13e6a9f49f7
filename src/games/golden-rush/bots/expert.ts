/**
 * The expert combines two searches. Alpha-beta assumes the best replies and sees a few steps ahead. Beam
 * search assumes that the rival follows the opponent model, and sees far. The more often the model is wrong,
 * the more weight alpha-beta gets.
 */
import type { Level } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Situation } from "../../../core/rules.ts";
import { DIRECTIONS, distance, legalSteps, resourcesOn, stepsTowards, walk } from "../board.ts";
import { type PastStep, stepsOf } from "../history.ts";
import type { Cell, Direction, GoldenRush, GoldenRushView, Resource } from "../types.ts";
import { alphaBeta } from "./alpha-beta.ts";
import { beamSearch, type Route } from "./beam-search.ts";
import { encodeMine, HASHES } from "./mine.ts";
import { OpponentModel } from "./opponent-model.ts";
import { SIGHT } from "./value-network.ts";

/** Work budgets for alpha-beta (`budget`) and beam search (`effort`). The search with more weight gets most. */
const FAVOUR_BEAM = { budget: 8_000, effort: 600 };
const FAVOUR_ALPHA_BETA = { budget: 45_000, effort: 150 };
/** The weight of alpha-beta from which it gets the larger budget. */
const FAVOUR_ALPHA_BETA_FROM = 2;
/** Beam search is assumed never to make up for a first step that alpha-beta finds this many points worse. */
const MAX_ROUTE_GAIN = 50;

/** Alpha-beta's weight, where beam search's is 1, is `MIN_WEIGHT + (errorRate / TOLERATED_ERRORS) ** 4`. */
const MIN_WEIGHT = 0.3;
const TOLERATED_ERRORS = 0.03;
const MAX_WEIGHT = 100;
/** A rival more than this many steps away is no immediate threat, so alpha-beta's weight falls off. */
const RIVAL_REACH = 8;

/** A round counts as stalled after this many idle moves for each cell of the board's side. */
const STALL_MOVES_PER_SIDE = 2;
/**
 * The bonus for a step that makes progress. It is less than a bronze, so the expert never gives up a guarded
 * resource for it.
 */
const PROGRESS_BONUS = 8;
/** On joining a match late, the model learns from at most this many of the rival's steps. */
const BACKLOG = 60;
/** The steps of a route that a plan shows: few enough to follow, and likely to be played. */
const OUTLINE_STEPS = 7;

export interface Plan {
  readonly move: Direction;
  /** The next few cells that it expects to walk, from the one that it stands on. */
  readonly path: readonly Cell[];
  /** What it expects to collect on them, in order. */
  readonly collected: readonly Resource[];
  /** The points by which it expects to outscore the rival from here. */
  readonly worth: number;
}

/** Trains the model on those of `steps` that the rival took. */
export function observe(
  model: OpponentModel,
  { config, seat }: Situation<GoldenRush>,
  steps: readonly PastStep[],
): OpponentModel {
  for (const { before, seat: mover, move } of steps.slice(-2 * BACKLOG)) {
    if (mover !== seat)
      model.observe(encodeMine({ config, seat: mover, view: before }, Infinity), DIRECTIONS.indexOf(move));
  }
  return model;
}

/**
 * The steps towards the nearest resources, where the searches might dither: when the round has stalled, or
 * when the resources are out of the networks' sight. Otherwise there are none.
 */
function progressSteps(situation: Situation<GoldenRush>): Direction[] {
  const { config, seat, view } = situation;
  const own = at(view.players, seat);
  const least = Math.min(...view.resources.map((resource) => distance(own, resource)));
  const isStalled = view.idle >= STALL_MOVES_PER_SIDE * config.size;
  if (!isStalled && least <= SIGHT) return [];
  const nearest = view.resources.filter((resource) => distance(own, resource) === least);
  return nearest.flatMap((resource) => stepsTowards(situation, resource));
}

function alphaBetaWeight({ players }: GoldenRushView, { errorRate }: OpponentModel): number {
  const nearness = Math.min(1, RIVAL_REACH / distance(at(players, 0), at(players, 1)));
  return Math.min(MAX_WEIGHT, MIN_WEIGHT + (errorRate / TOLERATED_ERRORS) ** 4) * nearness ** 2;
}

/** The start of a route, cut off where it collects something. */
function outline({ seat, view }: Situation<GoldenRush>, { legs }: Route): Omit<Plan, "worth"> {
  const reach = Math.max(OUTLINE_STEPS, legs.findIndex(({ collects }) => collects) + 1);
  const length = legs.slice(0, reach).findLastIndex(({ collects }) => collects) + 1 || 1;
  const moves = legs.slice(0, length).map(({ step }) => at(DIRECTIONS, step));
  const path = walk(at(view.players, seat), moves);
  const finds = path.slice(1).filter((_, index) => at(legs, index).collects);
  return { move: at(moves, 0), path, collected: resourcesOn(finds, view.resources) };
}

/** Alpha-beta's part in a plan, with the values that routes start with. A step that cannot be best is ruled out. */
function weighSteps(situation: Situation<GoldenRush>, model: OpponentModel, firsts: readonly Direction[]) {
  const mine = encodeMine(situation);
  const weight = alphaBetaWeight(situation.view, model);
  const { budget, effort } = weight < FAVOUR_ALPHA_BETA_FROM ? FAVOUR_BEAM : FAVOUR_ALPHA_BETA;
  const progress = progressSteps(situation);
  const margin = (progress.length > 0 ? PROGRESS_BONUS : 0) + MAX_ROUTE_GAIN / weight;
  const steps = firsts.map((direction) => DIRECTIONS.indexOf(direction));
  const values = alphaBeta(mine, steps, budget, margin);
  const initialValues = DIRECTIONS.map((direction, step) =>
    at(values, step) <= Math.max(...values) - margin
      ? -Infinity
      : weight * at(values, step) + (progress.includes(direction) ? (1 + weight) * PROGRESS_BONUS : 0),
  );
  return { mine, weight, effort, initialValues };
}

/** The best plan that starts with one of `firsts`. */
export function plan(
  situation: Situation<GoldenRush>,
  model: OpponentModel,
  random: Random,
  firsts: readonly Direction[] = legalSteps(situation),
): Plan {
  const { mine, weight, effort, initialValues } = weighSteps(situation, model, firsts);
  const route = beamSearch(mine, { model, initialValues, effort, seed: random.int(HASHES) });
  return { ...outline(situation, route), worth: route.value / (1 + weight) };
}

/** The first step of the plan. If alpha-beta leaves only one, no route is needed. */
function choose(situation: Situation<GoldenRush>, model: OpponentModel, random: Random): Direction {
  const { mine, effort, initialValues } = weighSteps(situation, model, legalSteps(situation));
  const open = DIRECTIONS.filter((_, step) => at(initialValues, step) > -Infinity);
  if (open.length === 1) return at(open, 0);
  const { legs } = beamSearch(mine, { model, initialValues, effort, seed: random.int(HASHES) });
  return at(DIRECTIONS, at(legs, 0).step);
}

export const expert: Level<GoldenRush> = {
  style: "plans long routes, races and blocks, and learns how you walk",
  create({ config, seat, random }) {
    const model = new OpponentModel();
    let previous: GoldenRushView | undefined;
    return {
      move({ view, events }) {
        const situation = { config, seat, view };
        observe(model, situation, stepsOf(events, previous));
        previous = view;
        return choose(situation, model, random);
      },
    };
  },
};
