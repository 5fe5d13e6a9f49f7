/** Beam search for a long route that does well against the steps that the opponent model predicts. */
import { at } from "../../../core/lists.ts";
import {
  advance,
  destination,
  HASHES,
  hash,
  isOver,
  keyOf,
  type Mine,
  opposite,
  type Position,
  STEPS,
  type Step,
} from "./mine.ts";
import type { OpponentModel } from "./opponent-model.ts";
import { evaluate, workToEvaluate } from "./prospects.ts";

/** Steps of our own to plan ahead. */
const HORIZON = 14;
/** The discount per step, since distant predictions are less certain. */
const DISCOUNT = 0.994;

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
  /** -1 if our step ended the round, so that the position is still seen from the rival's side, and else 1. */
  readonly side: number;
  /** The points gained on the rival so far, and what the next one will count for. */
  readonly gained: number;
  readonly weight: number;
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
  const side = position === halfway ? -1 : 1;
  const gained = carried + before.weight * (side * position.lead - before.position.lead);
  const weight = before.weight * DISCOUNT;
  return { before, step, collects: halfway.left < before.position.left, position, side, gained, weight };
}

/** The routes that are one step longer. Of those that reach the same position, it keeps the richest. */
function extendAll(mine: Mine, options: BeamOptions, beam: readonly BeamNode[], turn: number): BeamNode[] {
  const reached = new Map<number, BeamNode>();
  for (const before of beam) {
    for (const step of STEPS) {
      // Turning straight back is of use only for waiting, so only the best route may.
      if (step === opposite(before.step) && !before.collects && before !== beam[0]) continue;
      const node = extend(mine, options, before, step, turn);
      if (!node) continue;
      const key = keyOf(node.position);
      const rival = reached.get(key);
      if (!rival || node.gained > rival.gained) reached.set(key, node);
    }
  }
  return [...reached.values()];
}

/** The best route found. At least one legal first step must have a finite initial value. */
export function beamSearch(mine: Mine, options: BeamOptions): Route {
  const start = {
    before: undefined,
    step: 0,
    collects: false,
    position: mine.start,
    side: 1,
    gained: 0,
    weight: 1,
  };
  const width = Math.ceil(options.effort / workToEvaluate(mine.start));
  let beam: { node: BeamNode; value: number }[] = [{ node: start, value: 0 }];
  const finished: typeof beam = [];
  for (let turn = 0; turn < HORIZON && beam.length > 0; turn++) {
    const routes = extendAll(
      mine,
      options,
      beam.map(({ node }) => node),
      turn,
    )
      .map((node) => ({
        node,
        value: node.gained + node.weight * node.side * evaluate(mine, node.position, "greedy"),
      }))
      .sort((a, b) => b.value - a.value);
    finished.push(...routes.filter(({ node }) => isOver(node.position)));
    beam = routes.filter(({ node }) => !isOver(node.position)).slice(0, width);
  }
  const best = [...finished, ...beam].reduce((most, route) => (route.value > most.value ? route : most));
  const legs: BeamNode[] = [];
  for (let { node } = best; node.before; node = node.before) legs.unshift(node);
  return { legs, value: best.value };
}
