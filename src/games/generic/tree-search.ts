/**
 * Monte Carlo tree search (UCT) with random playouts, for any number of seats. Chance is sampled, seats that move at once
 * choose without seeing each other's moves, and a position whose result is certain is not searched again.
 */
import { at, range } from "../../core/lists.ts";
import { pickBest, type Random, sample } from "../../core/random.ts";
import type { GameTypes, Next, Seat, Situation } from "../../core/rules.ts";
import type { Model } from "./model.ts";

/** How much a move that has been tried seldom is favoured, for rewards from 0 to 1. */
const EXPLORATION = 1;
/** A playout that has not ended by then is scored as it stands. */
const MAX_PLAYOUT_STEPS = 1000;

/** A search stops at whichever of these comes first. */
export interface Budget {
  readonly playouts: number;
  readonly steps: number;
  /** A time by `performance.now()`. Only a game with slow rules meets it. */
  readonly deadline: number;
}

export interface Finding {
  readonly move: string;
  /** The move's mean reward: 1 for a win, and 0 for a loss. */
  readonly value: number;
  readonly isCertain: boolean;
  readonly playouts: number;
}

/** By seat. */
type Rewards = readonly number[];

interface Option {
  readonly move: string;
  visits: number;
  total: number;
  /** The rewards that it leads to with best play, once they are known. */
  certain?: Rewards;
}

interface Choice {
  readonly situation: Situation<GameTypes>;
  readonly options: readonly Option[];
}

interface Node {
  readonly state: unknown;
  readonly next: Next;
  visits: number;
  certain?: Rewards;
  /** One for each seat that moves. Like `children`, it is made at the second visit. */
  choices?: readonly Choice[];
  children?: Map<string, Node>;
}

/** The share of the other seats that each seat has beaten. A tie counts half. */
function rewardsOf(ranks: readonly number[]): Rewards {
  return ranks.map((rank) => {
    const beaten = ranks.reduce((count, other) => count + (Math.sign(other - rank) + 1) / 2, -0.5);
    return beaten / Math.max(1, ranks.length - 1);
  });
}

function meanReward({ certain, total, visits }: Option, seat: Seat): number {
  return certain ? at(certain, seat) : total / Math.max(1, visits);
}

function select({ options, situation: { seat } }: Choice, visits: number): Option {
  const spread = EXPLORATION * Math.sqrt(Math.log(visits));
  let [best, highest] = [at(options, 0), -1];
  for (const option of options) {
    if (option.visits === 0) return option;
    const bound = meanReward(option, seat) + (option.certain ? 0 : spread / Math.sqrt(option.visits));
    if (bound > highest) [best, highest] = [option, bound];
  }
  return best;
}

/** The result with best play, if a seat that moves alone has a winning move or knows where every move leads. */
function solve({ options, situation: { seat } }: Choice): Rewards | undefined {
  const known = options.flatMap(({ certain }) => (certain ? [certain] : []));
  const best = known.reduce((a, b) => (at(b, seat) > at(a, seat) ? b : a));
  return at(best, seat) === 1 || known.length === options.length ? best : undefined;
}

class TreeSearch {
  steps = 0;
  readonly #model: Model;
  readonly #random: Random;

  constructor(model: Model, random: Random) {
    this.#model = model;
    this.#random = random;
  }

  nodeAt(state: unknown): Node {
    const next = this.#model.rules.next(state);
    const ranks = this.#model.ranks(next);
    return { state, next, visits: 0, certain: ranks && rewardsOf(ranks) };
  }

  choicesAt(node: Node): readonly Choice[] {
    node.choices ??= (this.#model.movers(node.next) ?? []).map((seat) => {
      const situation = this.#model.situation(node.state, seat);
      const moves = sample(this.#random, this.#model.rules.legal(situation) ?? []);
      return { situation, options: moves.map((move) => ({ move, visits: 0, total: 0 })) };
    });
    return node.choices;
  }

  /** Follows the tree to a new position, plays on from there, and counts the result on the way back. */
  visit(node: Node): Rewards {
    if (node.certain) return node.certain;
    if (node.visits++ === 0) return this.#playOut(node);
    const choices = this.choicesAt(node);
    const chosen = choices.map((choice) => select(choice, node.visits));
    const { rewards, certain } = this.#follow(node, choices, chosen);
    for (const [index, option] of chosen.entries()) {
      option.visits++;
      option.total += at(rewards, at(choices, index).situation.seat);
    }
    if (certain && choices.length === 1) {
      at(chosen, 0).certain = certain;
      node.certain = solve(at(choices, 0));
    }
    return rewards;
  }

  /** A line of play in which the rules fail is worth nothing to anyone. It ends a match only if it is really played. */
  #follow(
    node: Node,
    choices: readonly Choice[],
    chosen: readonly Option[],
  ): Pick<Node, "certain"> & { rewards: Rewards } {
    try {
      const child = this.#childOf(node, choices, chosen);
      return { rewards: this.visit(child), certain: child.certain };
    } catch {
      return { rewards: range(this.#model.seats).map(() => 0) };
    }
  }

  #childOf(node: Node, choices: readonly Choice[], chosen: readonly Option[]): Node {
    const model = this.#model;
    const isDeal = choices.length === 0;
    const key = isDeal ? model.deal(node.state, this.#random) : chosen.map(({ move }) => move).join("\n");
    this.steps++;
    node.children ??= new Map();
    const known = node.children.get(key);
    if (known) return known;
    const moves = choices.map(({ situation }, index) => model.read(situation, at(chosen, index).move));
    const child = this.nodeAt(
      (isDeal ? model.applyDeal(node.state, key) : model.rules.apply(node.state, moves)).state,
    );
    node.children.set(key, child);
    return child;
  }

  #playOut({ state, next }: Node): Rewards {
    const model = this.#model;
    for (let step = 0; step < MAX_PLAYOUT_STEPS && !model.ranks(next); step++) {
      this.steps++;
      state = model.stepAtRandom(state, next, this.#random);
      next = model.rules.next(state);
    }
    return rewardsOf(model.ranks(next) ?? model.rules.standings?.(state) ?? range(model.seats).map(() => 0));
  }
}

/** The best move for a seat whose turn it is in this state. */
export function searchTree(
  model: Model,
  state: unknown,
  seat: Seat,
  budget: Budget,
  random: Random,
): Finding {
  const search = new TreeSearch(model, random);
  const root = { ...search.nodeAt(state), visits: 1 };
  const { options } = search.choicesAt(root).find(({ situation }) => situation.seat === seat) as Choice;
  let playouts = 0;
  const goesOn = (): boolean =>
    !root.certain &&
    playouts < budget.playouts &&
    search.steps < budget.steps &&
    performance.now() < budget.deadline;
  for (; options.length > 1 && goesOn(); playouts++) search.visit(root);
  // The most tried move is the safest choice, unless it is certain to lose. Its value breaks ties.
  const best = pickBest(random, options, (option) => {
    const value = meanReward(option, seat);
    if (root.certain) return option.certain ? value : -1;
    return option.certain && value === 0 ? -1 : option.visits + value;
  });
  return { move: best.move, value: meanReward(best, seat), isCertain: best.certain !== undefined, playouts };
}
