/**
 * The opponent model, which learns from a rival's steps to predict its next ones. It assumes only that the
 * rival heads for some resource, and tracks how often that is wrong.
 */
import { at, range } from "../../../core/lists.ts";
import { POINTS } from "../board.ts";
import {
  columnOf,
  destination,
  type Mine,
  type Position,
  type Prize,
  pointsAt,
  pointsOf,
  rowOf,
  type Spot,
  STEPS,
  type Step,
  spotOf,
  stepsBetween,
} from "./mine.ts";

/** A hypothesis about how the rival chooses the resource to head for. */
interface Hypothesis {
  /** A resource's worth, indexed by its points. Its utility is this divided by the steps to it. */
  readonly worthByPoints: readonly number[];
  /** The factor on the utility of a resource that the other side is nearer to. */
  readonly raceFactor: number;
  /** A decayed count of the steps that this hypothesis does not explain. */
  misses: number;
}

/** Exponents of a resource's points: from taking whatever is nearest, to caring only for value. */
const EXPONENTS = [0, 0.35, 0.5, 0.7, 1, 1.4, 2, 4];
const RACE_FACTORS = [1, 0.5, 0.25, 0.01];
/** The prior favours the simplest hypothesis: others start with this many misses per unit of difference from it. */
const PRIOR_PENALTY = 0.3;
/** The decay of old evidence with each new step, since a rival may change strategy. */
const DECAY = 0.98;
/** The error rate's prior: a new rival starts as if it had taken this many steps, with this many misses. */
const PRIOR_STEPS = 6;
const PRIOR_MISSES = 0.5;
const LEARNING_RATE = 0.7;
const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];

/** The two steps that lead nearer to a goal (0 for none), and the features that predict which is taken. */
interface Approach {
  readonly vertical: Spot;
  readonly horizontal: Spot;
  /** Each is 1 if it favours `horizontal`, -1 if it favours `vertical`, and otherwise 0. */
  readonly longer: number;
  readonly richer: number;
}

function approachTo(mine: Mine, position: Position, goal: Spot): Approach {
  const rows = rowOf(goal) - rowOf(position.mover);
  const columns = columnOf(goal) - columnOf(position.mover);
  const vertical = rows && destination(mine, position, rows < 0 ? UP : DOWN);
  const horizontal = columns && destination(mine, position, columns < 0 ? LEFT : RIGHT);
  return {
    vertical,
    horizontal,
    longer: Math.sign(Math.abs(columns) - Math.abs(rows)),
    richer: Math.sign(pointsAt(mine, position, horizontal) - pointsAt(mine, position, vertical)),
  };
}

function utility(
  mine: Mine,
  { mover, other }: Position,
  { worthByPoints, raceFactor }: Hypothesis,
  prize: Prize,
): number {
  const steps = stepsBetween(mine, mover, spotOf(prize));
  const worth = (worthByPoints[pointsOf(prize)] ?? 0) / steps;
  return raceFactor < 1 && stepsBetween(mine, other, spotOf(prize)) < steps ? worth * raceFactor : worth;
}

/** The prize of highest utility; 0 if there are none. */
function bestPrize(mine: Mine, position: Position, hypothesis: Hypothesis, prizes: readonly Prize[]): Prize {
  let best = 0;
  let most = 0;
  for (let index = 0; index < prizes.length; index++) {
    const prize = prizes[index] ?? 0;
    const worth = utility(mine, position, hypothesis, prize);
    if (worth > most) {
      most = worth;
      best = prize;
    }
  }
  return best;
}

export class OpponentModel {
  readonly #hypotheses: readonly Hypothesis[] = EXPONENTS.flatMap((exponent) => {
    const worthByPoints = range(POINTS.diamond + 1).map((points) => points ** exponent);
    return RACE_FACTORS.map((raceFactor) => ({
      worthByPoints,
      raceFactor,
      misses: PRIOR_PENALTY * (Math.abs(exponent - 1) + 1 - raceFactor),
    }));
  });
  #hypothesis = this.#likeliest();
  #steps = 0;
  /** The weights of a logistic regression: whether the rival steps horizontally when it has the choice. */
  readonly #weights = { horizontal: 0, longer: 0, richer: 0 };

  /** The share of the rival's recent steps that even the best hypothesis does not explain. */
  get errorRate(): number {
    return (this.#hypothesis.misses + PRIOR_MISSES) / (this.#steps + PRIOR_STEPS);
  }

  /** Learns from the step that the rival took at the start of `mine`. */
  observe(mine: Mine, step: Step): void {
    const spot = destination(mine, mine.start, step);
    this.#updateWeights(this.#approach(mine, mine.start), spot);
    this.#updateHypotheses(mine, spot);
  }

  /** Samples the step of the rival, who is the mover. `sample` is a uniform random number from 0 to 1. */
  predict(mine: Mine, position: Position, sample: number): Spot {
    const approach = this.#approach(mine, position);
    if (approach.vertical && approach.horizontal)
      return sample < this.#chanceHorizontal(approach) ? approach.horizontal : approach.vertical;
    let spot = approach.vertical || approach.horizontal;
    for (let step = Math.floor(sample * STEPS.length); !spot; step++) {
      spot = destination(mine, position, at(STEPS, step % STEPS.length));
    }
    return spot;
  }

  #approach(mine: Mine, position: Position): Approach {
    const goal = bestPrize(mine, position, this.#hypothesis, position.prizes);
    return approachTo(mine, position, spotOf(goal));
  }

  #chanceHorizontal({ longer, richer }: Approach): number {
    const weights = this.#weights;
    return 1 / (1 + Math.exp(-weights.horizontal - weights.longer * longer - weights.richer * richer));
  }

  #updateWeights(approach: Approach, spot: Spot): void {
    if (
      !approach.vertical ||
      !approach.horizontal ||
      (spot !== approach.vertical && spot !== approach.horizontal)
    )
      return;
    const update = LEARNING_RATE * (Number(spot === approach.horizontal) - this.#chanceHorizontal(approach));
    this.#weights.horizontal += update;
    this.#weights.longer += update * approach.longer;
    this.#weights.richer += update * approach.richer;
  }

  /** A hypothesis explains a step if no other step would have led nearer to one of its best prizes. */
  #updateHypotheses(mine: Mine, spot: Spot): void {
    const { start } = mine;
    const choices = STEPS.map((step) => destination(mine, start, step)).filter(Boolean);
    const neared = start.prizes.filter((prize) => {
      const steps = stepsBetween(mine, spot, spotOf(prize));
      return choices.every((choice) => stepsBetween(mine, choice, spotOf(prize)) >= steps);
    });
    for (const hypothesis of this.#hypotheses) {
      const most = (prizes: readonly Prize[]): number =>
        utility(mine, start, hypothesis, bestPrize(mine, start, hypothesis, prizes));
      const explained = neared.length > 0 && most(neared) === most(start.prizes);
      hypothesis.misses = DECAY * hypothesis.misses + (explained ? 0 : 1);
    }
    this.#steps = DECAY * this.#steps + 1;
    this.#hypothesis = this.#likeliest();
  }

  #likeliest(): Hypothesis {
    return this.#hypotheses.reduce((best, hypothesis) =>
      hypothesis.misses < best.misses ? hypothesis : best,
    );
  }
}
