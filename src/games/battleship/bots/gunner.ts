/** The expert's turn: whose ocean to fire at, and how to spread a salvo. */
import { at, sum } from "../../../core/lists.ts";
import { pickBest, type Random } from "../../../core/random.ts";
import type { Seat, Situation } from "../../../core/rules.ts";
import { openAims, targetsOf } from "../aims.ts";
import type { Aim, Battleship, BattleshipConfig, Shot } from "../types.ts";
import { type Chart, readChart } from "./chart.ts";
import { type Habits, leaningOf } from "./habits.ts";
import { type Budget, isSurelyEmpty } from "./layouts.ts";
import { estimateOdds, type Leaning, type Odds } from "./odds.ts";
import { rankCells } from "./ranking.ts";
import { read } from "./sites.ts";

/** A shot, with what the expert expects of it. */
export interface Plan extends Aim {
  readonly chance: number;
  /** The part of that chance which comes from ships already hit. */
  readonly wounded: number;
}

/** Sites to look at in one turn to show that squares are empty, and in rethinking a salvo. Each is some 20 ms. */
const PROOF_WORK = 300_000;
const RETHINK_WORK = 200_000;
/** In planning the rest of a salvo, a shot with a lower chance than this is taken to have missed. */
const LIKELY = 0.5;

/** The attack on one ocean during one turn. */
class Attack {
  readonly target: Seat;
  readonly #config: BattleshipConfig;
  readonly #random: Random;
  readonly #chart: Chart;
  readonly #leaning: Leaning | undefined;
  readonly #odds: Odds;
  /** The real shots, then the misses that are only supposed. */
  readonly #shots: Shot[];
  /** Cells that are in this salvo already, or have been shown to be empty. */
  readonly #spent = new Set<number>();
  #supposed: Odds;
  #ranking: Iterator<number, undefined>;
  #next: number | undefined;

  constructor({ config, view }: Situation<Battleship>, target: Seat, random: Random, habits?: Habits) {
    this.target = target;
    this.#config = config;
    this.#random = random;
    this.#shots = [...at(view.oceans, target).shots];
    this.#chart = readChart(config, this.#shots);
    this.#leaning = habits && leaningOf(habits, this.#chart);
    this.#odds = estimateOdds(this.#chart, this.#leaning);
    this.#supposed = this.#odds;
    this.#ranking = rankCells(this.#chart, this.#odds, random);
  }

  /** About how many sites it takes to think again. */
  get work(): number {
    const { squadrons, tried } = this.#chart;
    return (
      tried.length +
      sum(squadrons.map(({ length, struck, clear }) => length * (struck.length + clear.length)))
    );
  }

  /** How much the next shot here is worth, or -1 if no ship can be on any square that is left. */
  get urgency(): number {
    const cell = this.#peek();
    return cell === undefined ? -1 : read(this.#supposed.chance, cell);
  }

  /** The next shot, unless its square turns out to be empty. */
  take(proof: Budget): Plan | undefined {
    const cell = this.#peek() as number;
    this.#spent.add(cell);
    if (proof.left > 0 && isSurelyEmpty(this.#chart, cell, proof)) return undefined;
    const square = this.#chart.grid.square(cell);
    if (read(this.#supposed.chance, cell) < LIKELY) this.#shots.push({ square, result: "miss" });
    const { chance, wounded } = this.#odds;
    return {
      target: this.target,
      square,
      chance: Math.min(read(chance, cell), 1),
      wounded: read(wounded, cell),
    };
  }

  /** Ranks the cells again as if the salvo so far had missed, so that its shots do not cover the same sites. */
  rethink(): void {
    const chart = readChart(this.#config, this.#shots);
    this.#supposed = estimateOdds(chart, this.#leaning);
    this.#ranking = this.#rankAgain(chart);
    this.#next = undefined;
  }

  /** The supposed misses may rule out cells where a ship can really be, so those follow. */
  *#rankAgain(supposed: Chart): Generator<number, undefined> {
    yield* rankCells(supposed, this.#supposed, this.#random);
    yield* rankCells(this.#chart, this.#odds, this.#random);
  }

  #peek(): number | undefined {
    while (this.#next === undefined || this.#spent.has(this.#next)) {
      this.#next = this.#ranking.next().value;
      if (this.#next === undefined) break;
    }
    return this.#next;
  }
}

/** The shots of one turn. `habits` holds what is known of each seat. */
export function planShots(
  situation: Situation<Battleship>,
  random: Random,
  habits: readonly (Habits | undefined)[] = [],
): Plan[] {
  const { seat, view } = situation;
  const attacks = targetsOf(view.oceans, seat).map(
    (target) => new Attack(situation, target, random, habits[target]),
  );
  const proof = { left: PROOF_WORK };
  const plans: Plan[] = [];
  let saved = 0;
  while (plans.length < view.shots) {
    const attack = pickBest(random, attacks, ({ urgency }) => urgency);
    if (attack.urgency < 0) return fillUp(situation, plans);
    const plan = attack.take(proof);
    if (!plan || plans.push(plan) === view.shots) continue;
    // Each shot earns its share of the work, so a long salvo is rethought at even intervals.
    saved += RETHINK_WORK / view.shots;
    if (saved < attack.work) continue;
    saved -= attack.work;
    attack.rethink();
  }
  return plans;
}

/** The rules may ask for more shots than there are squares where a ship can be. */
function fillUp(situation: Situation<Battleship>, plans: readonly Plan[]): Plan[] {
  const planned = new Set(plans.map(({ target, square }) => `${target}:${square}`));
  const spare = openAims(situation).filter(({ target, square }) => !planned.has(`${target}:${square}`));
  return [...plans, ...spare.map((aim) => ({ ...aim, chance: 0, wounded: 0 }))].slice(
    0,
    situation.view.shots,
  );
}
