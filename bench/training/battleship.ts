/**
 * Trains a network for the expert from nothing, by policy gradient, and writes it to `bench/dist/weights.txt`
 * in the form of `bots/weights.ts`. The shooter picks among its shortlist by chance, the likelier the higher
 * a square scores. After the game, each score moves towards how much better than expected the rest went.
 */
import { writeFileSync } from "node:fs";
import { at, range, sum } from "../../src/core/lists.ts";
import { pick, type Random, seededRandom } from "../../src/core/random.ts";
import { readChart } from "../../src/games/battleship/bots/chart.ts";
import { Features, SCENE_FEATURES } from "../../src/games/battleship/bots/features.ts";
import { Network, ROW, trainedNetwork, UNITS, WEIGHT_STEP } from "../../src/games/battleship/bots/network.ts";
import { add, read } from "../../src/games/battleship/bots/numbers.ts";
import { estimateOdds } from "../../src/games/battleship/bots/odds.ts";
import { shortlists, sortCells } from "../../src/games/battleship/bots/ranking.ts";
import type { BattleshipConfig } from "../../src/games/battleship/types.ts";
import { Mean } from "../statistics.ts";
import { Luck, lengthOf } from "../strength/battleship/luck.ts";
import { configOf, place, Target, uniformPlacer } from "../strength/battleship/solo-games.ts";
import { printTable, type Suite, withError } from "../suite.ts";

const GAMES = 1500;
const REPORTS = 5;
const BATCH = 8;
/** Each falls evenly from its first value to its last. A temperature is in shots. */
const TEMPERATURE = [0.05, 0.012] as const;
const RATE = [0.002, 0.0001] as const;
/** The four standard games, and others so that the network does not come to depend on them. */
const STANDARD = [8, 10].flatMap((size) => ["hit", "sunk"].map((announce) => ({ size, announce })));
const OTHERS = [
  { size: 6 },
  { touch: false },
  { size: 11, fleet: "6,4,3" },
  { size: 10, fleet: "4,3,3,2,2,2,1,1,1,1", touch: false },
];
const OTHERS_SHARE = 0.12;

/** The critic, which corrects the guess at a game's length, sees this many searches in units of so many shots. */
const CRITIC_SEARCHES = 4;
const CRITIC_SHOTS = 25;

/** A network and its optimiser, Adam (Kingma and Ba, 2015). */
class Learner {
  readonly network: Network;
  readonly #slope: Float64Array;
  readonly #mean: Float64Array;
  readonly #square: Float64Array;
  #steps = 0;

  constructor(length: number, random: Random) {
    const start = (index: number): number =>
      (index < length - ROW && index % ROW < UNITS ? 1 : 0.02) * (random.float() - 0.5);
    this.network = new Network(Float64Array.from(range(length), start));
    this.network.weights[length - 1] = 1;
    this.#slope = new Float64Array(length);
    this.#mean = new Float64Array(length);
    this.#square = new Float64Array(length);
  }

  /** Notes that the score of these inputs should rise by `amount`. */
  nudge({ inputs, sums }: Option, amount: number): void {
    const { weights } = this.network;
    const output = weights.length - ROW;
    for (let unit = 0; unit < ROW; unit++) {
      if (unit < UNITS && read(sums, unit) <= 0) continue;
      add(this.#slope, output + unit, amount * read(sums, unit));
      const back = amount * read(weights, output + unit);
      for (let row = 0; row < inputs.length; row++)
        add(this.#slope, row * ROW + unit, back * (inputs[row] as number));
    }
  }

  step(rate: number): void {
    this.#steps++;
    for (const [index, slope] of this.#slope.entries()) {
      add(this.#mean, index, 0.1 * (slope - read(this.#mean, index)));
      add(this.#square, index, 0.005 * (slope * slope - read(this.#square, index)));
      const spread = Math.sqrt(read(this.#square, index) / (1 - 0.995 ** this.#steps)) + 1e-6;
      add(this.network.weights, index, (rate * read(this.#mean, index)) / (1 - 0.9 ** this.#steps) / spread);
    }
    this.#slope.fill(0);
  }
}

interface Option {
  readonly inputs: readonly number[];
  readonly sums: Float64Array;
  readonly score: number;
}

interface Decision {
  readonly options: readonly Option[];
  readonly chances: readonly number[];
  readonly chosen: number;
  /** The misses so far, without luck, plus the rough guess at those to come; and the critic's correction. */
  readonly guess: Option;
  readonly misses: number;
}

function optionOf({ network }: Learner, features: readonly number[], scene: readonly number[]): Option {
  const sums = network.prepare(scene);
  return { inputs: [...features, ...scene, 1], sums, score: network.score(sums, features, sums) };
}

/** Plays one game and learns from it. Returns its shots, without luck. */
function train(
  config: BattleshipConfig,
  actor: Learner,
  critic: Learner,
  temperature: number,
  random: Random,
): number {
  const placer = uniformPlacer(config);
  const fleet = place(placer, random);
  const [target, luck] = [new Target(config, fleet), new Luck(config, placer.lottery, fleet)];
  const missesSoFar = (): number =>
    target.shots.filter(({ result }) => result === "miss").length + luck.saved;
  const decisions: Decision[] = [];
  while (target.afloat.length > 0) {
    const chart = readChart(config, target.shots);
    const odds = estimateOdds(chart);
    const { sure, following, hunting } = sortCells(chart, odds);
    let [cell] = sure;
    if (cell === undefined) {
      const features = new Features(chart, odds, following.length > 0);
      const cells =
        shortlists(features, following.length > 0 ? following : hunting, random).next().value ?? [];
      const options = cells.map((each) => optionOf(actor, features.of(each), features.scene));
      const { chances, chosen } = choose(options, temperature, random);
      const { searches } = luck;
      const outlook = [lengthOf(searches), ...searches.toSorted((a, b) => b - a)].map(
        (shots) => shots / CRITIC_SHOTS,
      );
      const guess = optionOf(
        critic,
        range(CRITIC_SEARCHES).map((index) => outlook[index] ?? 0),
        features.scene,
      );
      decisions.push({ options, chances, chosen, guess, misses: missesSoFar() + lengthOf(searches) });
      cell = at(cells, chosen);
    }
    target.fire(chart.grid.square(cell));
    luck.note(chart.grid.square(cell));
  }
  const misses = missesSoFar();
  for (const decision of decisions) learn(decision, misses, actor, critic);
  return target.shots.length + luck.saved;
}

function choose(
  options: readonly Option[],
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
  { options, chances, chosen, guess, misses }: Decision,
  total: number,
  actor: Learner,
  critic: Learner,
): void {
  const setback = total - misses - guess.score;
  critic.nudge(guess, setback);
  const promised =
    at(options, chosen).score - sum(options.map(({ score }, index) => score * at(chances, index)));
  for (const [index, option] of options.entries()) {
    actor.nudge(option, (-setback - promised) * (Number(index === chosen) - at(chances, index)));
  }
}

export const run: Suite = async ({ scale, seed }) => {
  const random = seededRandom(`training:${seed}`);
  const [standard, others] = [STANDARD.map(configOf), OTHERS.map(configOf)];
  const actor = new Learner(trainedNetwork().weights.length, random);
  const critic = new Learner((CRITIC_SEARCHES + SCENE_FEATURES + 2) * ROW, random);
  const games = Math.ceil(GAMES * scale);
  const means = range(REPORTS).map(() => standard.map(() => new Mean()));
  for (const game of range(games)) {
    const now = ([first, last]: readonly [number, number]): number => first + ((last - first) * game) / games;
    const config = pick(random, random.float() < OTHERS_SHARE ? others : standard);
    const shots = train(config, actor, critic, now(TEMPERATURE), random);
    at(means, Math.floor((game * REPORTS) / games))[standard.indexOf(config)]?.add(shots);
    critic.step(now(RATE));
    if (game % BATCH === BATCH - 1) actor.step(now(RATE));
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
