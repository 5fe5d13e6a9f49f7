/**
 * Trains Golden Rush's two value networks by temporal differences, from random weights. Each plays rounds,
 * looking one step ahead, and learns every position's λ-return. One plays itself, and the other a greedy
 * walker. The result is `bench/dist/weights.ts`.
 */
import { writeFileSync } from "node:fs";
import { at, range } from "../../src/core/lists.ts";
import { pick, type Random, sample, seededRandom } from "../../src/core/random.ts";
import { type Layer, read } from "../../src/games/golden-rush/bots/layer.ts";
import {
  advance,
  destination,
  encodeMine,
  type Mine,
  type Position,
  STEPS,
} from "../../src/games/golden-rush/bots/mine.ts";
import { OpponentModel } from "../../src/games/golden-rush/bots/opponent-model.ts";
import type { Rival } from "../../src/games/golden-rush/bots/prospects.ts";
import {
  DISCOUNT,
  OUTPUT_POINTS,
  ValueNetwork,
  WEIGHT_STEPS,
} from "../../src/games/golden-rush/bots/value-network.ts";
import { dealBoard } from "../../src/games/golden-rush/deal.ts";
import { Mean } from "../statistics.ts";
import { printTable, type Suite } from "../suite.ts";

/** For each network, the width of its first layer, and the rounds that it plays at `--scale 1`. */
const COURSES = { best: { units: 48, rounds: 5_000 }, greedy: { units: 16, rounds: 2_000 } };
const REPORTS = 5;
/** The sizes of board to draw from. A large one keeps only the resources that a search would see. */
const SIZES = [7, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 18];
/** The share of a target that comes from later play, and not from the next position's value. */
const LAMBDA = 0.85;
/** The share of steps that are taken at random. */
const EXPLORATION = 0.05;
/** A round is cut short after this many moves without a collection. */
const PATIENCE = 24;
/** The learning rate falls from this to 0. Each layer multiplies it, the first most, as its inputs are rare. */
const LEARNING_RATE = 0.006;
const FIRST_RATE = 20;
const SECOND_RATE = 2;
const OUTPUT_RATE = 0.7;
/** A greater error, in points, counts as this much, since a few large steps could make learning diverge. */
const MAX_ERROR = 60;
const INITIAL_SPREAD = 0.2;
const BATCH_ROUNDS = 20;

interface Example {
  readonly position: Position;
  readonly target: number;
}

function dealMine(random: Random): Mine {
  const config = { size: pick(random, SIZES), mirror: false };
  const { starts, resources } = dealBoard(config, random);
  const players = starts.map((cell) => ({ ...cell, points: 0, total: 0, rounds: 0 }));
  return encodeMine({ config, seat: 0, view: { round: 1, idle: 0, players, resources } });
}

/** A new opponent model expects the rival to head for the most points per step. */
const walker = new OpponentModel();

/** Each step that may be taken, with its gain and the next position that the network has to value. */
function optionsIn(
  mine: Mine,
  position: Position,
  rival: Rival,
  luck: number,
): { next: Position; gain: number }[] {
  const options = [];
  for (const step of STEPS) {
    const spot = destination(mine, position, step);
    if (!spot) continue;
    const halfway = advance(mine, position, spot);
    const replies = rival === "greedy" && halfway.prizes.length > 0;
    const next = replies ? advance(mine, halfway, walker.predict(mine, halfway, luck)) : halfway;
    options.push({ next, gain: position.left - halfway.left - (halfway.left - next.left) });
  }
  return options;
}

/** Plays a round, and returns its positions with their λ-returns, the last first. */
function playRound(network: ValueNetwork, rival: Rival, random: Random): Example[] {
  const mine = dealMine(random);
  // In self-play the next position is the rival's. Against the walker it is ours again, two moves later.
  const carry = rival === "best" ? -DISCOUNT : DISCOUNT * DISCOUNT;
  const worthOf = (position: Position): number => (position.prizes.length > 0 ? network.value(position) : 0);
  const played: { position: Position; gain: number; value: number; explored: boolean }[] = [];
  let position = mine.start;
  while (position.prizes.length > 0 && mine.idleLimit - position.idleLeft < PATIENCE) {
    const options = optionsIn(mine, position, rival, random.float());
    const values = options.map(({ next, gain }) => gain + carry * worthOf(next));
    const value = Math.max(...values);
    const best = at(options, values.indexOf(value));
    const chosen = random.float() < EXPLORATION ? pick(random, options) : best;
    played.push({ position, gain: chosen.gain, value, explored: chosen !== best });
    position = chosen.next;
  }
  let target = worthOf(position);
  return played.reverse().map(({ position, gain, value, explored }) => {
    // What follows a random step says nothing of the best one.
    target = explored ? value : LAMBDA * (gain + carry * target) + (1 - LAMBDA) * value;
    return { position, target };
  });
}

/** Moves the weights of a layer's last inputs along the gradient, given each unit's error. */
function descend({ weights, rows, values, count, units }: Layer, errors: Float64Array, rate: number): void {
  for (let index = 0; index < count; index++) {
    const row = rows[index] as number;
    const step = rate * read(values, index);
    for (let unit = 0; unit < units; unit++)
      weights[row + unit] = read(weights, row + unit) + step * read(errors, unit);
  }
}

/** Stochastic gradient descent on the squared error, by backpropagation. */
class Learner {
  readonly network: ValueNetwork;
  readonly #firstErrors: Float64Array;
  readonly #secondErrors: Float64Array;
  readonly #outputError = new Float64Array(1);

  constructor(units: number, random: Random) {
    this.network = new ValueNetwork(units);
    const { first, second, output } = this.network;
    this.#firstErrors = new Float64Array(first.units);
    this.#secondErrors = new Float64Array(second.units);
    for (const weights of [
      first.weights,
      second.weights,
      output.weights.subarray(0, first.units + second.units),
    ])
      weights.set(weights.map(() => INITIAL_SPREAD * (2 * random.float() - 1)));
  }

  /** Returns the error before learning, in points. */
  learn({ position, target }: Example, rate: number): number {
    const { first, second, output } = this.network;
    const [firstErrors, secondErrors] = [this.#firstErrors, this.#secondErrors];
    const points = target - this.network.value(position);
    const error = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, points)) / OUTPUT_POINTS;
    for (let unit = 0; unit < second.units; unit++)
      secondErrors[unit] = read(second.sums, unit) > 0 ? error * read(output.weights, first.units + unit) : 0;
    for (let unit = 0; unit < first.units; unit++) {
      let total = 0;
      if (read(first.sums, unit) > 0) {
        total = error * read(output.weights, unit);
        for (let later = 0; later < second.units; later++)
          total += read(secondErrors, later) * read(second.weights, unit * second.units + later);
      }
      firstErrors[unit] = total;
    }
    this.#outputError[0] = error;
    descend(output, this.#outputError, rate * OUTPUT_RATE);
    descend(second, secondErrors, rate * SECOND_RATE);
    descend(first, firstErrors, rate * FIRST_RATE);
    return points;
  }
}

function formatNetwork({ first, layers }: ValueNetwork): string {
  const lines = layers.flatMap(({ weights }, index) => {
    const steps = Array.from(weights, (weight) => Math.round(weight / at(WEIGHT_STEPS, index)));
    return range(Math.ceil(steps.length / first.units)).map(() => steps.splice(0, first.units).join(" "));
  });
  return [first.units, ...lines].join("\n");
}

function train(rival: Rival, scale: number, seed: string): ValueNetwork {
  const random = seededRandom(`training:${rival}:${seed}`);
  const learner = new Learner(COURSES[rival].units, random);
  const rounds = Math.ceil(COURSES[rival].rounds * scale);
  const squares = range(REPORTS).map(() => new Mean());
  // Positions of one round are much alike, so those of many rounds are shuffled together.
  for (let round = 0; round < rounds; round += BATCH_ROUNDS) {
    const report = at(squares, Math.floor((round * REPORTS) / rounds));
    const examples = range(BATCH_ROUNDS).flatMap(() => playRound(learner.network, rival, random));
    for (const example of sample(random, examples))
      report.add(learner.learn(example, LEARNING_RATE * (1 - round / rounds)) ** 2);
  }
  printTable(
    [`Training \`${rival}\``, "Positions", "Root mean square error, in points"],
    squares.map(({ count, value }, part) => [`Part ${part + 1}`, count, Math.sqrt(value).toFixed(2)]),
  );
  return learner.network;
}

export const run: Suite = async ({ scale, seed }) => {
  const entries = (Object.keys(COURSES) as Rival[]).map(
    (rival) => `  ${rival}: \`\n${formatNetwork(train(rival, scale, seed))}\n\`,\n`,
  );
  const command = `npm run bench -- golden-rush-training --scale ${scale} --seed ${seed}`;
  writeFileSync(
    new URL("weights.ts", import.meta.url),
    `/** The trained networks: the output of \`${command}\`. */\nexport const WEIGHTS = {\n${entries.join("")}};\n`,
  );
};
