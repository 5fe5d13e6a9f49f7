/** Draws a random fleet that is consistent with the results of the shots so far. */
import { at } from "../../core/lists.ts";
import { pick, type Random, sample } from "../../core/random.ts";
import { type Berth, Grid } from "./grid.ts";
import { completeFleet } from "./layout.ts";
import type { BattleshipConfig, Ship, ShipClass, Shot } from "./types.ts";

/** Tries of rejection sampling, under which every fleet that fits is equally likely. After them comes a search. */
const DRAWS = 2000;
/** The budget of the first search, in berths looked at. Each new start doubles it, as one bad early choice can waste it all. */
const FIRST_BUDGET = 50_000;
const LAST_BUDGET = 30_000_000;

/** A ship that has no place yet, and the berths left to it. */
interface Waiting {
  readonly ship: string;
  readonly berths: readonly Berth[];
}

type Laid = readonly (readonly [ship: string, berth: Berth])[];

class Fitting {
  readonly grid: Grid;
  readonly #config: BattleshipConfig;
  readonly #shots: readonly Shot[];
  readonly #random: Random;
  /** For each cell, its shot's place in the list, or -1. */
  readonly #order: Int32Array;
  readonly #hits: readonly number[];
  #budget = 0;

  constructor(config: BattleshipConfig, shots: readonly Shot[], random: Random) {
    this.grid = Grid.of(config.size);
    this.#config = config;
    this.#shots = shots;
    this.#random = random;
    this.#order = new Int32Array(config.size ** 2).fill(-1);
    for (const [index, { square }] of shots.entries()) this.#order[this.grid.cell(square)] = index;
    this.#hits = shots.filter(({ result }) => result !== "miss").map(({ square }) => this.grid.cell(square));
  }

  find(): Laid | undefined {
    const fleet = this.#config.fleet.map((shipClass) => ({
      ship: shipClass.ship,
      berths: this.#berthsOf(shipClass),
    }));
    if (fleet.some(({ berths }) => berths.length === 0)) return undefined;
    for (let tries = 0; tries < DRAWS; tries++) {
      const laid = this.#draw(fleet);
      if (laid) return laid;
    }
    for (let budget = FIRST_BUDGET; budget <= LAST_BUDGET; budget *= 2) {
      this.#budget = budget;
      const laid = this.#search(fleet, this.#hits);
      if (laid || this.#budget > 0) return laid;
    }
    return undefined;
  }

  /** The berths that fit the shots, ignoring the other ships. */
  #berthsOf({ ship, length }: ShipClass): Berth[] {
    const named = this.#shots.filter((shot) => shot.ship === ship);
    const sinking = named.find(({ result }) => result === "sunk");
    const mayBeOwn = (shot: Shot): boolean => shot.result !== "miss" && (shot.ship ?? ship) === ship;
    const isOpen = (cell: number): boolean =>
      at(this.#order, cell) < 0 || mayBeOwn(at(this.#shots, at(this.#order, cell)));
    return this.grid.berths(length).filter((berth) => {
      if (!berth.every(isOpen)) return false;
      const order = berth.map((cell) => at(this.#order, cell));
      const shots = order.map((index) => this.#shots[index]);
      if (!named.every((shot) => shots.includes(shot))) return false;
      return order.includes(-1) ? !sinking : this.#shots[Math.max(...order)] === sinking;
    });
  }

  /** Whether two berths overlap, or touch where ships may not. */
  #clash(a: Berth, b: Berth): boolean {
    const { grid } = this;
    const margin = this.#config.touch ? 0 : 1;
    const isBefore = (one: Berth, other: Berth): boolean => {
      const [last, first] = [at(one, one.length - 1), at(other, 0)];
      return grid.x(last) + margin < grid.x(first) || grid.y(last) + margin < grid.y(first);
    };
    return !isBefore(a, b) && !isBefore(b, a);
  }

  #draw(fleet: readonly Waiting[]): Laid | undefined {
    const laid: [string, Berth][] = [];
    for (const { ship, berths } of fleet) {
      const berth = pick(this.#random, berths);
      if (laid.some(([, other]) => this.#clash(berth, other))) return undefined;
      laid.push([ship, berth]);
    }
    return this.#hits.every((hit) => laid.some(([, berth]) => berth.includes(hit))) ? laid : undefined;
  }

  /** Backtracking with forward checking. It branches on whichever ship, or hit without a ship, has the fewest choices. */
  #search(waiting: readonly Waiting[], hits: readonly number[]): Laid | undefined {
    if (waiting.length === 0) return hits.length === 0 ? [] : undefined;
    const choices = waiting.map(({ ship, berths }) => berths.map((berth) => [ship, berth] as const));
    const all = choices.flat();
    this.#budget -= all.length * (1 + hits.length);
    const covering = hits.map((hit) => all.filter(([, berth]) => berth.includes(hit)));
    const fewest = [...choices, ...covering].reduce((best, each) =>
      each.length < best.length ? each : best,
    );
    for (const [ship, berth] of sample(this.#random, fewest)) {
      if (this.#budget <= 0) break;
      const others = waiting
        .filter((other) => other.ship !== ship)
        .map((other) => ({ ...other, berths: other.berths.filter((each) => !this.#clash(berth, each)) }));
      const rest = this.#search(
        others,
        hits.filter((hit) => !berth.includes(hit)),
      );
      if (rest) return [[ship, berth], ...rest];
    }
    return undefined;
  }
}

/** `undefined` if no fleet fits, or if the search gives up in a very crowded ocean. */
export function fitFleet(
  config: BattleshipConfig,
  shots: readonly Shot[],
  random: Random,
): Ship[] | undefined {
  const untouched = shots.length === 0 && completeFleet(config, [], random);
  if (untouched) return untouched.ok ? untouched.value : undefined;
  const fitting = new Fitting(config, shots, random);
  return fitting
    .find()
    ?.map(([ship, berth]) => ({ ship, squares: berth.map((cell) => fitting.grid.square(cell)) }));
}
