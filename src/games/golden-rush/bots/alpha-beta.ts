/** Negamax search with alpha-beta pruning, iterative deepening and a transposition table. */
import { at, range } from "../../../core/lists.ts";
import { POINT } from "./claims.ts";
import {
  advance,
  destination,
  hash,
  isOver,
  keyOf,
  type Mine,
  type Position,
  SPOTS,
  type Spot,
  STEPS,
  type Step,
} from "./mine.ts";
import { evaluate } from "./prospects.ts";

/** The discount per move, which makes collecting sooner better. */
const DISCOUNT = 0.99;
const MAX_DEPTH = 30;
/** Work is counted in resources evaluated at a leaf. Making a step costs as much as this many. */
const STEP_WORK = 12;
const UNBOUNDED = 2 ** 29;

/** The fields of each slot in the transposition table. */
const [KEY, DEPTH, BEST_STEP, LOWER_BOUND, UPPER_BOUND, FIELDS] = [0, 1, 2, 3, 4, 5];
const SLOTS = 2 ** 14;

/** All searches reuse one table and clear it first, since allocating one costs more than a small search. */
let sharedTable: Int32Array | undefined;

class AlphaBeta {
  work = 0;
  readonly #mine: Mine;
  readonly #table: Int32Array;
  /** By the moves left to search: what a point collected then is worth. */
  readonly #weights = range(MAX_DEPTH + 1).map((depth) => Math.round(POINT / DISCOUNT ** depth));
  /** Move ordering: for each spot, the step that was last best from it, which is tried first. */
  readonly #lastBestStep = new Int8Array(SPOTS);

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
      const value = this.#valueOfStep(start, destination(this.#mine, start, step), depth, floor, UNBOUNDED);
      floor = Math.max(floor, Math.floor(value - margin * point));
      values[step] = value / point;
    }
    return values;
  }

  /** The worth to the mover of stepping onto a spot. */
  #valueOfStep(position: Position, spot: Spot, depth: number, alpha: number, beta: number): number {
    const next = advance(this.#mine, position, spot);
    const gain = (position.left - next.left) * (this.#weights[depth] ?? 0);
    this.work += STEP_WORK;
    if (depth > 1 && !isOver(next)) return gain - this.#search(next, depth - 1, gain - beta, gain - alpha);
    this.work += next.prizes.length;
    return gain - evaluate(this.#mine, next);
  }

  /** The worth of a position to its mover: exact between `alpha` and `beta`, else a bound. */
  #search(position: Position, depth: number, alpha: number, beta: number): number {
    const table = this.#table;
    const key = this.#keyOf(position, depth);
    const slot = (key & (SLOTS - 1)) * FIELDS;
    const known = table[slot + KEY] === key;
    if (known && table[slot + DEPTH] === depth) {
      const lowerBound = table[slot + LOWER_BOUND] ?? 0;
      const upperBound = table[slot + UPPER_BOUND] ?? 0;
      if (lowerBound >= beta || lowerBound === upperBound) return lowerBound;
      if (upperBound <= alpha) return upperBound;
    }
    const first = (known ? table[slot + BEST_STEP] : this.#lastBestStep[position.mover]) ?? 0;
    let best = -UNBOUNDED;
    let bestStep = first;
    for (let turn = 0; turn < STEPS.length && best < beta; turn++) {
      // The step expected to be best, then the two at right angles to it, then its opposite.
      const step = first ^ (-turn & 3);
      const spot = destination(this.#mine, position, step);
      const value = spot ? this.#valueOfStep(position, spot, depth, Math.max(alpha, best), beta) : best;
      if (value > best) {
        best = value;
        bestStep = step;
      }
    }
    table[slot + KEY] = key;
    table[slot + DEPTH] = depth;
    table[slot + BEST_STEP] = bestStep;
    table[slot + LOWER_BOUND] = best > alpha ? best : -UNBOUNDED;
    table[slot + UPPER_BOUND] = best < beta ? best : UNBOUNDED;
    if (best > alpha) this.#lastBestStep[position.mover] = bestStep;
    return best;
  }

  /** The score and the idle count tell positions apart only where they can change the value. */
  #keyOf(position: Position, depth: number): number {
    const lead = this.#mine.decider ? position.lead : 0;
    const idleLeft = position.idleLeft <= depth ? position.idleLeft : 0;
    return keyOf(position) ^ hash(lead, idleLeft);
  }
}

/**
 * For each step, the points by which the mover will outscore the other from here, or minus infinity for a
 * step that is not among `steps`. The search deepens until it has spent its `budget` of work. A step that is
 * over `margin` points worse than the best gets only an upper bound.
 */
export function alphaBeta(
  mine: Mine,
  steps: readonly Step[],
  budget: number,
  margin: number = Infinity,
): number[] {
  const search = new AlphaBeta(mine);
  let values = search.valueSteps(steps, 2, margin);
  for (let depth = 4; depth <= MAX_DEPTH && search.work < budget; depth += 2) {
    const bestFirst = steps.toSorted((a, b) => at(values, b) - at(values, a));
    values = search.valueSteps(bestFirst, depth, margin);
  }
  return values;
}

/** The same for every step that may be taken. */
export function valueSteps(mine: Mine, budget: number, margin?: number): number[] {
  return alphaBeta(
    mine,
    STEPS.filter((step) => destination(mine, mine.start, step)),
    budget,
    margin,
  );
}
