/** Beam search for a long route that does well against the steps that the opponent model predicts. */
import { at } from "../../../core/lists.ts";
import { POINT } from "./claims.ts";
import {
  advance,
  destination,
  HASHES,
  hash,
  isOver,
  keyOf,
  type Mine,
  type Position,
  STEPS,
  type Step,
} from "./mine.ts";
import type { OpponentModel } from "./opponent-model.ts";
import { evaluate } from "./prospects.ts";

/** Steps of our own to plan ahead. */
const HORIZON = 20;
/** The discount per step, since distant predictions are less certain. */
const DISCOUNT = 0.99;
/** Work is counted in resources evaluated. Keeping a route costs as much as this many more. */
const ROUTE_WORK = 30;

export interface BeamOptions {
  readonly model: OpponentModel;
  /** For each first step, the value that a route starts with. Minus infinity rules a step out. */
  readonly initialValues: readonly number[];
  /** The work allowed for each step ahead, which sets the beam's width. */
  readonly effort: number;
  /** Seeds the rival's random choices, so that all routes are compared on the same ones. */
  readonly seed: number;
}

export interface Route {
  /** Each step, and whether it should collect something. */
  readonly legs: readonly { readonly step: Step; readonly collects: boolean }[];
  /** The initial value, plus the points by which the route should outscore the rival. */
  readonly value: number;
}

/** A route so far: its last step, with the rival's reply. */
interface BeamNode {
  readonly before: BeamNode | undefined;
  readonly step: Step;
  readonly collects: boolean;
  readonly position: Position;
  /** The points gained on the rival so far, and what the next one will count for. */
  readonly gained: number;
  readonly weight: number;
  readonly value: number;
}

function extend(
  mine: Mine,
  { model, initialValues, seed }: BeamOptions,
  before: BeamNode,
  step: Step,
  turn: number,
): BeamNode | undefined {
  const spot = destination(mine, before.position, step);
  const carried = turn === 0 ? at(initialValues, step) : before.gained;
  if (!spot || carried === -Infinity) return undefined;
  const halfway = advance(mine, before.position, spot);
  const sample = hash(halfway.mover + seed, turn) / HASHES;
  const position = isOver(halfway) ? halfway : advance(mine, halfway, model.predict(mine, halfway, sample));
  // If our step ended the round, the position is still seen from the rival's side.
  const side = position === halfway ? -1 : 1;
  const gained = carried + before.weight * (side * position.lead - before.position.lead);
  const weight = before.weight * DISCOUNT;
  const value = gained + (weight * side * evaluate(mine, position)) / POINT;
  return { before, step, collects: halfway.left < before.position.left, position, gained, weight, value };
}

/** The best route found. At least one legal first step must have a finite initial value. */
export function beamSearch(mine: Mine, options: BeamOptions): Route {
  let beam: BeamNode[] = [
    { before: undefined, step: 0, collects: false, position: mine.start, gained: 0, weight: 1, value: 0 },
  ];
  const finished: BeamNode[] = [];
  const width = Math.ceil(options.effort / (ROUTE_WORK + mine.start.prizes.length));
  for (let turn = 0; turn < HORIZON && beam.length > 0; turn++) {
    const reached = new Map<number, BeamNode>();
    for (const before of beam) {
      for (const step of STEPS) {
        const node = extend(mine, options, before, step, turn);
        if (!node) continue;
        const key = keyOf(node.position);
        if (isOver(node.position)) finished.push(node);
        else if (node.value > (reached.get(key)?.value ?? -Infinity)) reached.set(key, node);
      }
    }
    beam = [...reached.values()].sort((a, b) => b.value - a.value).slice(0, width);
  }
  const best = [...finished, ...beam].reduce((most, node) => (node.value > most.value ? node : most));
  const legs: BeamNode[] = [];
  for (let node = best; node.before; node = node.before) legs.unshift(node);
  return { legs, value: best.value };
}
