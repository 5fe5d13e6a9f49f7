/** Principal variation search, with iterative deepening, a transposition table, reductions and futility pruning. */
import { at } from "../../../core/lists.ts";
import { read } from "./layer.ts";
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
import { evaluate, workToEvaluate } from "./prospects.ts";
import { DISCOUNT } from "./value-network.ts";

const MAX_DEPTH = 30;
/** Making a step costs as much work as evaluating this many resources. */
const STEP_WORK = 3;
/** A window this many points wide tells only whether a value is above its lower edge. */
const NULL_WINDOW = 0.01;
/** A search seldom moves an estimate by more than this many points, times the root of its depth. */
const FUTILITY_MARGIN = 13;
/** A step of each player: the depth of the first iteration, and of a reduction. */
const TURN = 2;
/** Once this many iterations in a row have confirmed the best step, only this share of the budget is spent. */
const SETTLED_ITERATIONS = 5;
const SETTLED_SHARE = 0.2;
/** An iteration is abandoned once the work is this many times the budget. */
const OVERRUN = 3;

/** The fields of each slot in the transposition table. */
const [KEY, ESTIMATE, DEPTH, BEST_STEP, LOWER_BOUND, UPPER_BOUND, FIELDS] = [0, 1, 2, 3, 4, 5, 6];
const SLOTS = 2 ** 13;

/** All searches reuse one table and clear it first, since allocating one costs more than a small search. */
let sharedTable: Float64Array | undefined;

class AlphaBeta {
  work = 0;
  readonly #mine: Mine;
  readonly #limit: number;
  readonly #table: Float64Array;
  /** Move ordering: for each spot, the step that was last best from it, which is tried first. */
  readonly #lastBestStep = new Int8Array(SPOTS);

  constructor(mine: Mine, limit: number) {
    sharedTable ??= new Float64Array(SLOTS * FIELDS);
    this.#mine = mine;
    this.#limit = limit;
    this.#table = sharedTable.fill(0);
  }

  /** From then on, positions are only estimated. */
  get isSpent(): boolean {
    return this.work > this.#limit;
  }

  /** Values the steps in points, in the order given. */
  valueSteps(steps: readonly Step[], depth: number, margin: number): number[] {
    const { start } = this.#mine;
    const values = STEPS.map(() => -Infinity);
    let floor = -Infinity;
    for (const step of steps) {
      const next = this.#advance(start, destination(this.#mine, start, step));
      let value =
        floor > -Infinity ? this.#valueOfStep(start, next, depth, floor, floor + NULL_WINDOW) : Infinity;
      if (value > floor) value = this.#valueOfStep(start, next, depth, floor, Infinity);
      floor = Math.max(floor, value - margin);
      values[step] = value;
    }
    return values;
  }

  #advance(position: Position, spot: Spot): Position {
    this.work += STEP_WORK;
    return advance(this.#mine, position, spot);
  }

  /** The worth to the mover of going from one position to the next. */
  #valueOfStep(position: Position, next: Position, depth: number, alpha: number, beta: number): number {
    const gain = position.left - next.left;
    if (isOver(next)) return gain - DISCOUNT * evaluate(this.#mine, next, "best");
    return (
      gain - DISCOUNT * this.#search(next, depth - 1, (gain - beta) / DISCOUNT, (gain - alpha) / DISCOUNT)
    );
  }

  #estimate(position: Position, slot: number): number {
    if (Number.isNaN(read(this.#table, slot + ESTIMATE))) {
      this.work += workToEvaluate(position);
      this.#table[slot + ESTIMATE] = evaluate(this.#mine, position, "best");
    }
    return read(this.#table, slot + ESTIMATE);
  }

  /** The worth of a position to its mover: exact between `alpha` and `beta`, else a bound. */
  #search(position: Position, depth: number, alpha: number, beta: number): number {
    const table = this.#table;
    const key = this.#keyOf(position, depth);
    const slot = (key & (SLOTS - 1)) * FIELDS;
    if (table[slot + KEY] !== key) {
      table[slot + KEY] = key;
      table[slot + ESTIMATE] = Number.NaN;
      table[slot + DEPTH] = 0;
    }
    const known = read(table, slot + DEPTH);
    if (known > 0 && known >= depth) {
      const lowerBound = read(table, slot + LOWER_BOUND);
      const upperBound = read(table, slot + UPPER_BOUND);
      if (lowerBound >= beta || lowerBound === upperBound) return lowerBound;
      if (upperBound <= alpha) return upperBound;
    }
    if (depth <= 0 || this.isSpent) return this.#estimate(position, slot);
    if (beta - alpha < 2 * NULL_WINDOW) {
      const estimate = this.#estimate(position, slot);
      if (Math.abs(estimate - alpha) > FUTILITY_MARGIN * Math.sqrt(depth)) return estimate;
    }
    const first = (known > 0 ? table[slot + BEST_STEP] : this.#lastBestStep[position.mover]) ?? 0;
    let best = -Infinity;
    let bestStep = first;
    for (let turn = 0; turn < STEPS.length && best < beta; turn++) {
      // The step expected to be best, then the two at right angles to it, then its opposite.
      const step = first ^ (-turn & 3);
      const spot = destination(this.#mine, position, step);
      if (!spot) continue;
      const next = this.#advance(position, spot);
      const floor = Math.max(alpha, best);
      // A later step is first only tested, and less deeply if it collects nothing.
      const reduced = next.left === position.left && depth > TURN ? depth - TURN : depth;
      const isTested = best > -Infinity && depth > 1;
      let value = isTested
        ? this.#valueOfStep(position, next, reduced, floor, floor + NULL_WINDOW)
        : Infinity;
      if (value > floor) value = this.#valueOfStep(position, next, depth, floor, beta);
      if (value > best) {
        best = value;
        bestStep = step;
      }
    }
    if (table[slot + KEY] !== key) table[slot + ESTIMATE] = Number.NaN;
    table[slot + KEY] = key;
    table[slot + DEPTH] = depth;
    table[slot + BEST_STEP] = bestStep;
    table[slot + LOWER_BOUND] = best > alpha ? best : -Infinity;
    table[slot + UPPER_BOUND] = best < beta ? best : Infinity;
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
  const search = new AlphaBeta(mine, OVERRUN * budget);
  let values = search.valueSteps(steps, TURN, margin);
  let confirmed = 0;
  for (let depth = TURN + 1; depth <= MAX_DEPTH; depth++) {
    // Without a margin every step's value matters, and not only which is best.
    const isSettled = margin < Infinity && confirmed >= SETTLED_ITERATIONS;
    if (search.work > budget * (isSettled ? SETTLED_SHARE : 1)) break;
    const bestFirst = steps.toSorted((a, b) => at(values, b) - at(values, a));
    const deeper = search.valueSteps(bestFirst, depth, margin);
    if (search.isSpent) break;
    confirmed = at(deeper, at(bestFirst, 0)) === Math.max(...deeper) ? confirmed + 1 : 0;
    values = deeper;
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
