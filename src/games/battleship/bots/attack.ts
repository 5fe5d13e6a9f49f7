/** The expert's attack on one ocean during one turn. */
import { at, sum } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Seat, Situation } from "../../../core/rules.ts";
import type { Aim, Battleship, BattleshipConfig, Shot } from "../types.ts";
import { type Constraints, constraintsOf } from "./constraints.ts";
import { type Habits, priorOf } from "./habits.ts";
import { type Budget, isSurelyEmpty } from "./layout-search.ts";
import { read } from "./numbers.ts";
import { estimatePosterior, type Posterior, type Prior } from "./posterior.ts";
import { rankCells } from "./ranking.ts";

/** A shot, with what the expert expects of it. */
export interface Plan extends Aim {
  readonly chance: number;
  /** The part of that chance which comes from ships already hit. */
  readonly wounded: number;
}

/** In planning the rest of a salvo, a shot with a lower chance than this is taken to have missed. */
const LIKELY = 0.5;
/** What a cell and a wound add to the cost of replanning, in placements examined. */
const WORK = { cell: 15, wound: 300 };
/**
 * For estimating the shots left: a shot rules out about two placements per square of a ship's length, and on
 * average the ship is found half way through.
 */
const PLACEMENTS_PER_SHOT = 4;

export class Attack {
  /** About how many more shots this fleet will take to sink. */
  shotsToSink: number;
  /** The approximate cost of `replan`, in placements examined. */
  readonly work: number;
  readonly #target: Seat;
  readonly #config: BattleshipConfig;
  readonly #random: Random;
  readonly #constraints: Constraints;
  readonly #prior: Prior | undefined;
  readonly #posterior: Posterior;
  /** The real shots, followed by the misses assumed for this salvo. */
  readonly #shots: Shot[];
  /** Cells that are in this salvo already, or have been shown to be empty. */
  readonly #excluded = new Set<number>();
  #assumed: Posterior;
  #ranking: Iterator<number, undefined>;

  constructor({ config, view }: Situation<Battleship>, target: Seat, random: Random, habits?: Habits) {
    this.#target = target;
    this.#config = config;
    this.#random = random;
    this.#shots = [...at(view.oceans, target).shots];
    this.#constraints = constraintsOf(config, this.#shots);
    this.#prior = habits && priorOf(habits, this.#constraints, this.#shots);
    this.#posterior = estimatePosterior(this.#constraints, this.#prior);
    this.#assumed = this.#posterior;
    this.#ranking = rankCells(this.#constraints, this.#posterior, random);
    const { groups, tried, wounds, unhit } = this.#constraints;
    const placements = sum(
      groups.map(({ length, struck, clear }) => length * (struck.length + clear.length)),
    );
    this.work = placements + WORK.cell * tried.length + WORK.wound * wounds.length;
    this.shotsToSink =
      unhit + Math.max(0, ...groups.map(({ clear, length }) => clear.length / length)) / PLACEMENTS_PER_SHOT;
  }

  /** The next shot, unless no ship can be on any square that is left. */
  take(proofBudget: Budget): Plan | undefined {
    for (let cell = this.#ranking.next().value; cell !== undefined; cell = this.#ranking.next().value) {
      if (this.#excluded.has(cell)) continue;
      this.#excluded.add(cell);
      if (isSurelyEmpty(this.#constraints, cell, proofBudget)) continue;
      const square = this.#constraints.grid.square(cell);
      if (read(this.#assumed.chance, cell) < LIKELY) this.#shots.push({ square, result: "miss" });
      this.shotsToSink--;
      const chance = Math.min(read(this.#posterior.chance, cell), 1);
      return { target: this.#target, square, chance, wounded: read(this.#posterior.wounded, cell) };
    }
    return undefined;
  }

  /**
   * Ranks the cells again as if the salvo so far had missed, so that its shots do not cover the same
   * placements.
   */
  replan(): void {
    const constraints = constraintsOf(this.#config, this.#shots);
    this.#assumed = estimatePosterior(constraints, this.#prior);
    this.#ranking = this.#rankAgain(constraints);
  }

  /** The assumed misses may rule out cells where a ship can really be, so those cells come last. */
  *#rankAgain(assumed: Constraints): Generator<number, undefined> {
    yield* rankCells(assumed, this.#assumed, this.#random);
    yield* rankCells(this.#constraints, this.#posterior, this.#random);
  }
}
