/**
 * The expert asks two searches. The duel assumes the best replies and sees a few steps ahead; the
 * route assumes that the rival keeps to its habits and sees far. The more the rival surprises it, the
 * more the duel has to say.
 */
import type { Level } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Situation } from "../../../core/rules.ts";
import { DIRECTIONS, distance, legalSteps, resourcesOn, stepsTowards, walk } from "../board.ts";
import { type PastStep, stepsOf } from "../history.ts";
import type { Cell, Direction, GoldenRush, GoldenRushView, Resource } from "../types.ts";
import { duel } from "./duel.ts";
import { Habits } from "./habits.ts";
import { HASHES, survey } from "./mine.ts";
import { planRoute, type Route } from "./route.ts";

/** What the searches may spend: most goes to the one that is believed. */
const TRUSTING = { budget: 15_000, effort: 2_000 };
const WARY = { budget: 120_000, effort: 600 };
/** The caution from which the duel is the one believed. */
const WARY_FROM = 2;
const DUEL_RESOURCES = 30;
const ROUTE_RESOURCES = 60;
/** No route is believed to make up for a first step that the duel finds this many points worse. */
const MAX_ROUTE_GAIN = 100;

/** Caution is the duel's weight, where the route's is 1. It is the least times `e ** (ALARM * surprise)`. */
const LEAST_CAUTION = 0.28;
const ALARM = 30;
const MOST_CAUTION = 30;
/** Beyond this many steps a rival can spring nothing soon, and caution falls off. */
const RIVAL_REACH = 8;

/** After this many idle moves for each cell of the board's side, it will pay to get on with the round. */
const IMPATIENCE = 2;
/** The points that it will pay: less than a bronze, so that it gives up nothing that is really guarded. */
const HASTE = 8;
/** When it joins a match late, it studies no more of the rival's steps than this. */
const BACKLOG = 60;
/** As much of a route as a person can take in, and as is likely to hold. */
const OUTLINE_STEPS = 7;

export interface Plan {
  readonly move: Direction;
  /** The next few cells that it expects to walk, from the one that it stands on. */
  readonly path: readonly Cell[];
  /** What it expects to collect on them, in order. */
  readonly haul: readonly Resource[];
  /** The points by which it expects to outscore the rival from here. */
  readonly worth: number;
}

/** Learns from the rival's share of some steps. */
export function observe(
  habits: Habits,
  { config, seat }: Situation<GoldenRush>,
  steps: readonly PastStep[],
): Habits {
  for (const { before, seat: mover, move } of steps.slice(-2 * BACKLOG)) {
    if (mover !== seat)
      habits.observe(survey({ config, seat: mover, view: before }), DIRECTIONS.indexOf(move));
  }
  return habits;
}

/** Once the round has stood still for long: the steps towards the nearest resources. */
function hastySteps(situation: Situation<GoldenRush>): Direction[] {
  const { config, seat, view } = situation;
  if (view.idle < IMPATIENCE * config.size) return [];
  const own = at(view.players, seat);
  const least = Math.min(...view.resources.map((resource) => distance(own, resource)));
  const nearest = view.resources.filter((resource) => distance(own, resource) === least);
  return nearest.flatMap((resource) => stepsTowards(situation, resource));
}

function cautionFor({ players }: GoldenRushView, { surprise }: Habits): number {
  const nearness = Math.min(1, RIVAL_REACH / distance(at(players, 0), at(players, 1)));
  return Math.min(MOST_CAUTION, LEAST_CAUTION * Math.exp(ALARM * surprise)) * nearness ** 2;
}

/** The start of a route, cut off where it collects something. */
function outline({ seat, view }: Situation<GoldenRush>, { legs }: Route): Omit<Plan, "worth"> {
  const reach = Math.max(OUTLINE_STEPS, legs.findIndex(({ collects }) => collects) + 1);
  const length = legs.slice(0, reach).findLastIndex(({ collects }) => collects) + 1 || 1;
  const moves = legs.slice(0, length).map(({ step }) => at(DIRECTIONS, step));
  const path = walk(at(view.players, seat), moves);
  const finds = path.slice(1).filter((_, index) => at(legs, index).collects);
  return { move: at(moves, 0), path, haul: resourcesOn(finds, view.resources) };
}

/** The best plan that starts with one of `firsts`. */
export function plan(
  situation: Situation<GoldenRush>,
  habits: Habits,
  random: Random,
  firsts: readonly Direction[] = legalSteps(situation),
): Plan {
  const caution = cautionFor(situation.view, habits);
  const { budget, effort } = caution < WARY_FROM ? TRUSTING : WARY;
  const steps = firsts.map((direction) => DIRECTIONS.indexOf(direction));
  const values = duel(survey(situation, DUEL_RESOURCES), steps, budget, HASTE + MAX_ROUTE_GAIN / caution);
  const hasty = hastySteps(situation);
  const headStarts = DIRECTIONS.map(
    (direction, step) => caution * at(values, step) + (hasty.includes(direction) ? (1 + caution) * HASTE : 0),
  );
  const route = planRoute(survey(situation, ROUTE_RESOURCES), {
    habits,
    headStarts,
    effort,
    salt: random.int(HASHES),
  });
  return { ...outline(situation, route), worth: route.promise / (1 + caution) };
}

export const expert: Level<GoldenRush> = {
  style: "plans long routes, races and blocks, and learns how you walk",
  create({ config, seat, random }) {
    const habits = new Habits();
    let previous: GoldenRushView | undefined;
    return {
      move({ view, events }) {
        const situation = { config, seat, view };
        observe(habits, situation, stepsOf(events, previous));
        previous = view;
        return plan(situation, habits, random).move;
      },
    };
  },
};
