/** The expert's attack on one ocean during one turn. */
import { at, sum } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Seat, Situation } from "../../../core/rules.ts";
import type { Aim, Battleship, BattleshipConfig, Shot } from "../types.ts";
import { type Chart, readChart } from "./chart.ts";
import { type Habits, leaningOf } from "./habits.ts";
import { type Budget, isSurelyEmpty } from "./layouts.ts";
import { read } from "./numbers.ts";
import { estimateOdds, type Leaning, type Odds } from "./odds.ts";
import { rankCells } from "./ranking.ts";

/** A shot, with what the expert expects of it. */
export interface Plan extends Aim {
  readonly chance: number;
  /** The part of that chance which comes from ships already hit. */
  readonly wounded: number;
}

/** In planning the rest of a salvo, a shot with a lower chance than this is taken to have missed. */
const LIKELY = 0.5;
/** What a cell and a wound add to the cost of thinking, in sites. */
const WORK = { cell: 15, wound: 300 };
/** A shot rules out about two sites for each square of a ship's length, and a search ends half way. */
const SITES_PER_SHOT = 4;

export class Attack {
  /** About how many more shots this fleet will take to sink. */
  strength: number;
  /** About how many sites it takes to think again. */
  readonly work: number;
  readonly #target: Seat;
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

  constructor({ config, view }: Situation<Battleship>, target: Seat, random: Random, habits?: Habits) {
    this.#target = target;
    this.#config = config;
    this.#random = random;
    this.#shots = [...at(view.oceans, target).shots];
    this.#chart = readChart(config, this.#shots);
    this.#leaning = habits && leaningOf(habits, this.#chart);
    this.#odds = estimateOdds(this.#chart, this.#leaning);
    this.#supposed = this.#odds;
    this.#ranking = rankCells(this.#chart, this.#odds, random);
    const { squadrons, tried, wounds, unhit } = this.#chart;
    const sites = sum(squadrons.map(({ length, struck, clear }) => length * (struck.length + clear.length)));
    this.work = sites + WORK.cell * tried.length + WORK.wound * wounds.length;
    this.strength =
      unhit + Math.max(0, ...squadrons.map(({ clear, length }) => clear.length / length)) / SITES_PER_SHOT;
  }

  /** The next shot, unless no ship can be on any square that is left. */
  take(proof: Budget): Plan | undefined {
    for (let cell = this.#ranking.next().value; cell !== undefined; cell = this.#ranking.next().value) {
      if (this.#spent.has(cell)) continue;
      this.#spent.add(cell);
      if (isSurelyEmpty(this.#chart, cell, proof)) continue;
      const square = this.#chart.grid.square(cell);
      if (read(this.#supposed.chance, cell) < LIKELY) this.#shots.push({ square, result: "miss" });
      this.strength--;
      const chance = Math.min(read(this.#odds.chance, cell), 1);
      return { target: this.#target, square, chance, wounded: read(this.#odds.wounded, cell) };
    }
    return undefined;
  }

  /** Ranks the cells again as if the salvo so far had missed, so that its shots do not cover the same sites. */
  rethink(): void {
    const chart = readChart(this.#config, this.#shots);
    this.#supposed = estimateOdds(chart, this.#leaning);
    this.#ranking = this.#rankAgain(chart);
  }

  /** The supposed misses may rule out cells where a ship can really be, so those follow. */
  *#rankAgain(supposed: Chart): Generator<number, undefined> {
    yield* rankCells(supposed, this.#supposed, this.#random);
    yield* rankCells(this.#chart, this.#odds, this.#random);
  }
}
