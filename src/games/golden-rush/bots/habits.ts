/**
 * Learns from a rival's steps what draws it, so as to guess its next ones. It supposes only that the
 * rival heads for some resource, and keeps count of how often that is wrong.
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

/** One way to choose a resource to head for. */
interface Taste {
  /** By a resource's points: how much they weigh against the steps to it. */
  readonly lure: readonly number[];
  /** What is left of the appeal of a resource that the other side is nearer to. */
  readonly nerve: number;
  /** The recent steps that this taste does not explain. */
  misses: number;
}

/** Powers of a resource's points: from taking whatever is nearest, to caring only for riches. */
const GREEDS = [0, 0.35, 0.5, 0.7, 1, 1.4, 2, 4];
const NERVES = [1, 0.5, 0.25, 0.01];
/** Until steps tell tastes apart the plainest leads, by this many misses for each unit of difference. */
const ODDITY = 0.3;
/** A step's weight in what is learned shrinks by this with each later one, as rivals change their ways. */
const MEMORY = 0.98;
/** A stranger starts as if it had taken this many steps, with this many misses. */
const PRIOR_STEPS = 6;
const PRIOR_MISSES = 0.5;
const LEARNING_RATE = 0.7;
const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];

/** The steps that lead nearer to a goal (0 for none), and what may sway a choice between them. */
interface Fork {
  readonly upright: Spot;
  readonly across: Spot;
  /** Each is 1 if it speaks for `across`, -1 if for `upright`, else 0. */
  readonly longer: number;
  readonly richer: number;
}

function forkTowards(mine: Mine, position: Position, goal: Spot): Fork {
  const rows = rowOf(goal) - rowOf(position.mover);
  const columns = columnOf(goal) - columnOf(position.mover);
  const upright = rows && destination(mine, position, rows < 0 ? UP : DOWN);
  const across = columns && destination(mine, position, columns < 0 ? LEFT : RIGHT);
  return {
    upright,
    across,
    longer: Math.sign(Math.abs(columns) - Math.abs(rows)),
    richer: Math.sign(pointsAt(mine, position, across) - pointsAt(mine, position, upright)),
  };
}

function appeal(mine: Mine, { mover, other }: Position, { lure, nerve }: Taste, prize: Prize): number {
  const steps = stepsBetween(mine, mover, spotOf(prize));
  const worth = (lure[pointsOf(prize)] ?? 0) / steps;
  return nerve < 1 && stepsBetween(mine, other, spotOf(prize)) < steps ? worth * nerve : worth;
}

/** The most appealing of some prizes; 0 if there are none. */
function favourite(mine: Mine, position: Position, taste: Taste, prizes: readonly Prize[]): Prize {
  let best = 0;
  let most = 0;
  for (let index = 0; index < prizes.length; index++) {
    const prize = prizes[index] ?? 0;
    const worth = appeal(mine, position, taste, prize);
    if (worth > most) {
      most = worth;
      best = prize;
    }
  }
  return best;
}

export class Habits {
  readonly #tastes: readonly Taste[] = GREEDS.flatMap((greed) => {
    const lure = range(POINTS.diamond + 1).map((points) => points ** greed);
    return NERVES.map((nerve) => ({ lure, nerve, misses: ODDITY * (Math.abs(greed - 1) + 1 - nerve) }));
  });
  #taste = this.#likeliest();
  #steps = 0;
  /** The weights of a logistic regression: whether the rival goes across when it has the choice. */
  readonly #leaning = { across: 0, longer: 0, richer: 0 };

  /** The share of the rival's recent steps that even the best taste does not explain. */
  get surprise(): number {
    return (this.#taste.misses + PRIOR_MISSES) / (this.#steps + PRIOR_STEPS);
  }

  /** Learns from the step that the rival took at the start of `mine`. */
  observe(mine: Mine, step: Step): void {
    const spot = destination(mine, mine.start, step);
    this.#learnLeaning(this.#fork(mine, mine.start), spot);
    this.#learnTaste(mine, spot);
  }

  /** Where the rival, as the mover, may well step. `luck`, from 0 to 1, settles what is in doubt. */
  guess(mine: Mine, position: Position, luck: number): Spot {
    const fork = this.#fork(mine, position);
    if (fork.upright && fork.across) return luck < this.#chanceAcross(fork) ? fork.across : fork.upright;
    let spot = fork.upright || fork.across;
    for (let step = Math.floor(luck * STEPS.length); !spot; step++) {
      spot = destination(mine, position, at(STEPS, step % STEPS.length));
    }
    return spot;
  }

  #fork(mine: Mine, position: Position): Fork {
    const goal = favourite(mine, position, this.#taste, position.prizes);
    return forkTowards(mine, position, spotOf(goal));
  }

  #chanceAcross({ longer, richer }: Fork): number {
    const leaning = this.#leaning;
    return 1 / (1 + Math.exp(-leaning.across - leaning.longer * longer - leaning.richer * richer));
  }

  #learnLeaning(fork: Fork, spot: Spot): void {
    if (!fork.upright || !fork.across || (spot !== fork.upright && spot !== fork.across)) return;
    const nudge = LEARNING_RATE * (Number(spot === fork.across) - this.#chanceAcross(fork));
    this.#leaning.across += nudge;
    this.#leaning.longer += nudge * fork.longer;
    this.#leaning.richer += nudge * fork.richer;
  }

  /** A taste explains a step if no other step would have led nearer to one of its favourites. */
  #learnTaste(mine: Mine, spot: Spot): void {
    const { start } = mine;
    const choices = STEPS.map((step) => destination(mine, start, step)).filter(Boolean);
    const neared = start.prizes.filter((prize) => {
      const steps = stepsBetween(mine, spot, spotOf(prize));
      return choices.every((choice) => stepsBetween(mine, choice, spotOf(prize)) >= steps);
    });
    for (const taste of this.#tastes) {
      const most = (prizes: readonly Prize[]): number =>
        appeal(mine, start, taste, favourite(mine, start, taste, prizes));
      const explained = neared.length > 0 && most(neared) === most(start.prizes);
      taste.misses = MEMORY * taste.misses + (explained ? 0 : 1);
    }
    this.#steps = MEMORY * this.#steps + 1;
    this.#taste = this.#likeliest();
  }

  #likeliest(): Taste {
    return this.#tastes.reduce((best, taste) => (taste.misses < best.misses ? taste : best));
  }
}
