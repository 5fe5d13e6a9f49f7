/** Alpha-beta search: what each step is worth against the best replies. */
import { at, range } from "../../../core/lists.ts";
import {
  advance,
  destination,
  isOver,
  keyOf,
  type Mine,
  mix,
  type Position,
  SPOTS,
  type Spot,
  STEPS,
  type Step,
} from "./mine.ts";
import { POINT, prospects } from "./prospects.ts";

/** A point counts for this much less with each move that it waits, so that sooner is better. */
const DISCOUNT = 0.99;
const MAX_DEPTH = 30;
/** Work is counted in resources weighed at a leaf. Making a step costs as much as this many. */
const STEP_WORK = 12;
const UNBOUNDED = 2 ** 29;

/** Each slot of the table of known positions holds these fields. */
const [KEY, DEPTH, BEST_STEP, AT_LEAST, AT_MOST, FIELDS] = [0, 1, 2, 3, 4, 5];
const SLOTS = 2 ** 14;

/** Searches take turns with one table, which each wipes: a new one would cost more than a small search. */
let sharedTable: Int32Array | undefined;

class Duel {
  work = 0;
  readonly #mine: Mine;
  readonly #table: Int32Array;
  /** By the moves left to search: what a point collected then is worth. */
  readonly #weights = range(MAX_DEPTH + 1).map((depth) => Math.round(POINT / DISCOUNT ** depth));
  /** By spot: the step that was last best from it, which is tried first. */
  readonly #favoured = new Int8Array(SPOTS);

  constructor(mine: Mine) {
    sharedTable ??= new Int32Array(SLOTS * FIELDS);
    this.#mine = mine;
    this.#table = sharedTable.fill(0);
  }

  /** Values the steps in points, in the order given. */
  valueSteps(steps: readonly Step[], depth: number, margin: number): number[] {
    const { start } = this.#mine;
    const point = at(this.#weights, depth);
    const values = STEPS.map(() => -Infinity);
    let floor = -UNBOUNDED;
    for (const step of steps) {
      const value = this.#try(start, destination(this.#mine, start, step), depth, floor, UNBOUNDED);
      floor = Math.max(floor, Math.floor(value - margin * point));
      values[step] = value / point;
    }
    return values;
  }

  /** The worth to the mover of stepping onto a spot. */
  #try(position: Position, spot: Spot, depth: number, alpha: number, beta: number): number {
    const next = advance(this.#mine, position, spot);
    const gain = (position.left - next.left) * (this.#weights[depth] ?? 0);
    this.work += STEP_WORK;
    if (depth > 1 && !isOver(next)) return gain - this.#search(next, depth - 1, gain - beta, gain - alpha);
    this.work += next.prizes.length;
    return gain - prospects(this.#mine, next);
  }

  /** The worth of a position to its mover: exact between `alpha` and `beta`, else a bound. */
  #search(position: Position, depth: number, alpha: number, beta: number): number {
    const table = this.#table;
    const key = this.#keyOf(position, depth);
    const slot = (key & (SLOTS - 1)) * FIELDS;
    const known = table[slot + KEY] === key;
    if (known && table[slot + DEPTH] === depth) {
      const atLeast = table[slot + AT_LEAST] ?? 0;
      const atMost = table[slot + AT_MOST] ?? 0;
      if (atLeast >= beta || atLeast === atMost) return atLeast;
      if (atMost <= alpha) return atMost;
    }
    const first = (known ? table[slot + BEST_STEP] : this.#favoured[position.mover]) ?? 0;
    let best = -UNBOUNDED;
    let bestStep = first;
    for (let turn = 0; turn < STEPS.length && best < beta; turn++) {
      // The likeliest step, then the two across it, then its opposite.
      const step = first ^ (-turn & 3);
      const spot = destination(this.#mine, position, step);
      const value = spot ? this.#try(position, spot, depth, Math.max(alpha, best), beta) : best;
      if (value > best) {
        best = value;
        bestStep = step;
      }
    }
    table[slot + KEY] = key;
    table[slot + DEPTH] = depth;
    table[slot + BEST_STEP] = bestStep;
    table[slot + AT_LEAST] = best > alpha ? best : -UNBOUNDED;
    table[slot + AT_MOST] = best < beta ? best : UNBOUNDED;
    if (best > alpha) this.#favoured[position.mover] = bestStep;
    return best;
  }

  /** The score and the idle count tell positions apart only where they can change the value. */
  #keyOf(position: Position, depth: number): number {
    const lead = this.#mine.decider ? position.lead : 0;
    const patience = position.patience <= depth ? position.patience : 0;
    return keyOf(position) ^ mix(lead, patience);
  }
}

/**
 * By step: the points by which the mover will outscore the other from here, or minus infinity for a
 * step that is not among `steps`. The search goes deeper until it has spent its `budget` of work.
 * Of a step that is over `margin` points worse than the best, it finds out only that much.
 */
export function duel(
  mine: Mine,
  steps: readonly Step[],
  budget: number,
  margin: number = Infinity,
): number[] {
  const search = new Duel(mine);
  let values = search.valueSteps(steps, 2, margin);
  for (let depth = 4; depth <= MAX_DEPTH && search.work < budget; depth += 2) {
    const bestFirst = steps.toSorted((a, b) => at(values, b) - at(values, a));
    values = search.valueSteps(bestFirst, depth, margin);
  }
  return values;
}
