/**
 * Trains the expert's policy network from scratch by policy gradient (actor-critic), and writes it to
 * `bench/dist/weights.txt` in the form of `bots/weights.ts`. The actor samples from its shortlist by a
 * softmax of the scores. After the game, each score moves towards its advantage: how many fewer misses
 * followed than expected.
 */
import { writeFileSync } from "node:fs";
import { at, range, sum } from "../../src/core/lists.ts";
import { pick, type Random, seededRandom } from "../../src/core/random.ts";
import { constraintsOf } from "../../src/games/battleship/bots/constraints.ts";
import { Features, GLOBAL_FEATURES } from "../../src/games/battleship/bots/features.ts";
import { add, copyOf, read, zeros } from "../../src/games/battleship/bots/numbers.ts";
import {
  Network,
  policyNetwork,
  ROW,
  UNITS,
  WEIGHT_STEP,
} from "../../src/games/battleship/bots/policy-network.ts";
import { estimatePosterior } from "../../src/games/battleship/bots/posterior.ts";
import { shortlists, sortCells } from "../../src/games/battleship/bots/ranking.ts";
import type { BattleshipConfig } from "../../src/games/battleship/types.ts";
import { Mean } from "../statistics.ts";
import { Luck, lengthOf } from "../strength/battleship/luck.ts";
import { configOf, place, Target, uniformPlacer } from "../strength/battleship/solo-games.ts";
import { printTable, type Suite, withError } from "../suite.ts";

const GAMES = 1500;
const REPORTS = 5;
const BATCH = 8;
/** Each is annealed linearly from its first value to its last. A temperature is in shots. */
const TEMPERATURE = [0.05, 0.012] as const;
const LEARNING_RATE = [0.002, 0.0001] as const;
/** The four standard games, and others so that the network does not come to depend on them. */
const STANDARD = [8, 10].flatMap((size) => ["hit", "sunk"].map((announce) => ({ size, announce })));
const OTHERS = [
  { size: 6 },
  { touch: false },
  { size: 11, fleet: "6,4,3" },
  { size: 10, fleet: "4,3,3,2,2,2,1,1,1,1", touch: false },
];
const OTHERS_SHARE = 0.12;

/**
 * The critic corrects the estimate of a game's length. It has this many search lengths as inputs, in units of
 * so many shots.
 */
const CRITIC_SEARCHES = 4;
const CRITIC_SHOTS = 25;

/** A network and its optimiser, Adam (Kingma and Ba, 2015). */
class Learner {
  readonly network: Network;
  readonly #gradient: Float64Array;
  readonly #firstMoment: Float64Array;
  readonly #secondMoment: Float64Array;
  #steps = 0;

  constructor(length: number, random: Random) {
    const start = (index: number): number =>
      (index < length - ROW && index % ROW < UNITS ? 1 : 0.02) * (random.float() - 0.5);
    this.network = new Network(Float64Array.from(range(length), start));
    this.network.weights[length - 1] = 1;
    this.#gradient = new Float64Array(length);
    this.#firstMoment = new Float64Array(length);
    this.#secondMoment = new Float64Array(length);
  }

  /** Backpropagation: adds the gradient of this evaluation's score, times `amount`. */
  addGradient({ inputs, sums }: Evaluation, amount: number): void {
    const { weights } = this.network;
    const output = weights.length - ROW;
    const gradient = this.#gradient;
    const back = zeros(ROW);
    for (let unit = 0; unit < ROW; unit++) {
      if (unit < UNITS && read(sums, unit) <= 0) continue;
      add(gradient, output + unit, amount * read(sums, unit));
      back[unit] = amount * read(weights, output + unit);
    }
    for (let row = 0; row < inputs.length; row++) {
      const input = inputs[row] as number;
      if (input === 0) continue;
      for (let unit = 0; unit < ROW; unit++) add(gradient, row * ROW + unit, input * read(back, unit));
    }
  }

  step(rate: number): void {
    this.#steps++;
    for (const [index, gradient] of this.#gradient.entries()) {
      add(this.#firstMoment, index, 0.1 * (gradient - read(this.#firstMoment, index)));
      add(this.#secondMoment, index, 0.005 * (gradient * gradient - read(this.#secondMoment, index)));
      const spread = Math.sqrt(read(this.#secondMoment, index) / (1 - 0.995 ** this.#steps)) + 1e-6;
      add(
        this.network.weights,
        index,
        (rate * read(this.#firstMoment, index)) / (1 - 0.9 ** this.#steps) / spread,
      );
    }
    this.#gradient.fill(0);
  }
}

interface Evaluation {
  readonly inputs: readonly number[];
  readonly sums: Float64Array;
  readonly score: number;
}

interface Decision {
  readonly options: readonly Evaluation[];
  readonly chances: readonly number[];
  readonly chosen: number;
  /**
   * The baseline is `misses` (those so far, with luck removed, plus an estimate of those to come) plus the
   * critic's score.
   */
  readonly baseline: Evaluation;
  readonly misses: number;
}

/** Gives a function that scores any features under these global ones. */
function evaluator({ network }: Learner, globals: readonly number[]): (features: number[]) => Evaluation {
  const prepared = network.prepare(globals);
  return (features) => {
    const sums = copyOf(prepared);
    return { inputs: features.concat(globals, 1), sums, score: network.score(prepared, features, sums) };
  };
}

/** Plays one game and learns from it. Returns its shots, with luck removed. */
function train(
  config: BattleshipConfig,
  actor: Learner,
  critic: Learner,
  temperature: number,
  random: Random,
): number {
  const placer = uniformPlacer(config);
  const fleet = place(placer, random);
  const [target, luck] = [new Target(config, fleet), new Luck(config, placer.pool, fleet)];
  const missesSoFar = (): number =>
    target.shots.filter(({ result }) => result === "miss").length + luck.saved;
  const decisions: Decision[] = [];
  while (target.afloat.length > 0) {
    const constraints = constraintsOf(config, target.shots);
    const posterior = estimatePosterior(constraints);
    const { sure, following, hunting } = sortCells(constraints, posterior);
    let [cell] = sure;
    if (cell === undefined) {
      const features = new Features(constraints, posterior, following.length > 0);
      const cells =
        shortlists(features, following.length > 0 ? following : hunting, random).next().value ?? [];
      const options = cells.map((each) => features.of(each)).map(evaluator(actor, features.globals));
      const { chances, chosen } = choose(options, temperature, random);
      const { searches } = luck;
      const outlook = [lengthOf(searches), ...searches.toSorted((a, b) => b - a)].map(
        (shots) => shots / CRITIC_SHOTS,
      );
      const evaluateOutlook = evaluator(critic, features.globals);
      const baseline = evaluateOutlook(range(CRITIC_SEARCHES).map((index) => outlook[index] ?? 0));
      decisions.push({ options, chances, chosen, baseline, misses: missesSoFar() + lengthOf(searches) });
      cell = at(cells, chosen);
    }
    target.fire(constraints.grid.square(cell));
    luck.note(constraints.grid.square(cell));
  }
  const misses = missesSoFar();
  for (const decision of decisions) learn(decision, misses, actor, critic);
  return target.shots.length + luck.saved;
}

function choose(
  options: readonly Evaluation[],
  temperature: number,
  random: Random,
): Pick<Decision, "chances" | "chosen"> {
  const best = Math.max(...options.map(({ score }) => score));
  const weights = options.map(({ score }) => Math.exp((score - best) / temperature));
  const chances = weights.map((weight) => weight / sum(weights));
  let drawn = random.float();
  let chosen = 0;
  while (chosen < options.length - 1 && drawn >= at(chances, chosen)) drawn -= at(chances, chosen++);
  return { chances, chosen };
}

function learn(
  { options, chances, chosen, baseline, misses }: Decision,
  total: number,
  actor: Learner,
  critic: Learner,
): void {
  const excessMisses = total - misses - baseline.score;
  critic.addGradient(baseline, excessMisses);
  const predictedAdvantage =
    at(options, chosen).score - sum(options.map(({ score }, index) => score * at(chances, index)));
  for (const [index, option] of options.entries()) {
    actor.addGradient(
      option,
      (-excessMisses - predictedAdvantage) * (Number(index === chosen) - at(chances, index)),
    );
  }
}

export const run: Suite = async ({ scale, seed }) => {
  const random = seededRandom(`training:${seed}`);
  const [standard, others] = [STANDARD.map(configOf), OTHERS.map(configOf)];
  const actor = new Learner(policyNetwork().weights.length, random);
  const critic = new Learner((CRITIC_SEARCHES + GLOBAL_FEATURES + 2) * ROW, random);
  const games = Math.ceil(GAMES * scale);
  const means = range(REPORTS).map(() => standard.map(() => new Mean()));
  for (const game of range(games)) {
    const annealed = ([first, last]: readonly [number, number]): number =>
      first + ((last - first) * game) / games;
    const config = pick(random, random.float() < OTHERS_SHARE ? others : standard);
    const shots = train(config, actor, critic, annealed(TEMPERATURE), random);
    at(means, Math.floor((game * REPORTS) / games))[standard.indexOf(config)]?.add(shots);
    critic.step(annealed(LEARNING_RATE));
    if (game % BATCH === BATCH - 1) actor.step(annealed(LEARNING_RATE));
  }
  printTable(
    [
      "Mean shots while training",
      ...STANDARD.map(({ size, announce }) => `${size}×${size}, \`${announce}\``),
    ],
    means.map((row, part) => [`Part ${part + 1}`, ...row.map((mean) => withError(mean, 2))]),
  );
  const steps = Array.from(actor.network.weights, (weight) => Math.round(weight / WEIGHT_STEP));
  const rows = range(steps.length / ROW).map(
    (row) => `${steps.slice(row * ROW, (row + 1) * ROW).join(" ")}\n`,
  );
  writeFileSync(new URL("weights.txt", import.meta.url), rows.join(""));
};
