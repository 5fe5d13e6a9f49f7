/** Beam search: a long route that does well against the steps that the rival is likely to take. */
import { at } from "../../../core/lists.ts";
import type { Habits } from "./habits.ts";
import {
  advance,
  destination,
  HASHES,
  isOver,
  keyOf,
  type Mine,
  mix,
  type Position,
  STEPS,
  type Step,
} from "./mine.ts";
import { POINT, prospects } from "./prospects.ts";

/** Steps of our own to plan ahead. */
const HORIZON = 20;
/** A point counts for this much less with each step that it waits: far guesses are less sure. */
const DISCOUNT = 0.99;
/** Work is counted in resources weighed. Keeping a route costs as much as this many more. */
const ROUTE_WORK = 30;

export interface Planning {
  readonly habits: Habits;
  /** By first step: the points that a route starts with. Minus infinity rules a step out. */
  readonly headStarts: readonly number[];
  /** The work allowed for each step ahead. It sets how many routes are kept. */
  readonly effort: number;
  /** Picks one of the ways in which the rival's coin tosses may fall, the same for every route. */
  readonly salt: number;
}

export interface Route {
  /** Each step, and whether it should collect something. */
  readonly legs: readonly { readonly step: Step; readonly collects: boolean }[];
  /** The head start, and the points by which the route should outscore the rival. */
  readonly promise: number;
}

/** A route so far: its last step, with the rival's reply. */
interface Leg {
  readonly before: Leg | undefined;
  readonly step: Step;
  readonly collects: boolean;
  readonly position: Position;
  /** The points gained on the rival so far, and what the next one will count for. */
  readonly banked: number;
  readonly weight: number;
  readonly promise: number;
}

function extend(
  mine: Mine,
  { habits, headStarts, salt }: Planning,
  before: Leg,
  step: Step,
  turn: number,
): Leg | undefined {
  const spot = destination(mine, before.position, step);
  const carried = turn === 0 ? at(headStarts, step) : before.banked;
  if (!spot || carried === -Infinity) return undefined;
  const halfway = advance(mine, before.position, spot);
  const luck = mix(halfway.mover + salt, turn) / HASHES;
  const position = isOver(halfway) ? halfway : advance(mine, halfway, habits.guess(mine, halfway, luck));
  // If our step ended the round, the position is still seen from the rival's side.
  const side = position === halfway ? -1 : 1;
  const banked = carried + before.weight * (side * position.lead - before.position.lead);
  const weight = before.weight * DISCOUNT;
  const promise = banked + (weight * side * prospects(mine, position)) / POINT;
  return { before, step, collects: halfway.left < before.position.left, position, banked, weight, promise };
}

/** The best route found. At least one legal first step must have a head start. */
export function planRoute(mine: Mine, planning: Planning): Route {
  let beam: Leg[] = [
    { before: undefined, step: 0, collects: false, position: mine.start, banked: 0, weight: 1, promise: 0 },
  ];
  const finished: Leg[] = [];
  const width = Math.ceil(planning.effort / (ROUTE_WORK + mine.start.prizes.length));
  for (let turn = 0; turn < HORIZON && beam.length > 0; turn++) {
    const reached = new Map<number, Leg>();
    for (const before of beam) {
      for (const step of STEPS) {
        const leg = extend(mine, planning, before, step, turn);
        if (!leg) continue;
        const key = keyOf(leg.position);
        if (isOver(leg.position)) finished.push(leg);
        else if (leg.promise > (reached.get(key)?.promise ?? -Infinity)) reached.set(key, leg);
      }
    }
    beam = [...reached.values()].sort((a, b) => b.promise - a.promise).slice(0, width);
  }
  const best = [...finished, ...beam].reduce((most, leg) => (leg.promise > most.promise ? leg : most));
  const legs: Leg[] = [];
  for (let leg = best; leg.before; leg = leg.before) legs.unshift(leg);
  return { legs, promise: best.promise };
}
