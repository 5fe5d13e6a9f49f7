/** Laying out a fleet at random. */
import { at } from "../../core/lists.ts";
import { pick, type Random, seededRandom } from "../../core/random.ts";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import { type Berth, Grid } from "./grid.ts";
import { pack } from "./packing.ts";
import type { Ship, Waters } from "./types.ts";

/** The budget for rejection sampling, in squares drawn. Past it, the layout is no longer exactly uniform. */
const DRAW_LIMIT = 500_000;
/** Drawing a shorter berth costs as much as one of this length. */
const LEAST_DRAW = 4;
/** A smaller budget for checking that a fleet fits. A crowded fleet goes on to the backtracking search. */
const FIT_DRAW_LIMIT = 8_000;
/** Steps of the random walk, for each ship, that randomise a packed layout. */
const MOVES_PER_SHIP = 200;

/** The berths to draw from for a length of ship. One that is listed twice is twice as likely. */
export type BerthPool = (length: number) => readonly Berth[];

/** Counts, for each cell, the ships that keep others off it. */
class Occupancy {
  readonly grid: Grid;
  readonly pool: BerthPool;
  readonly #margin: number;
  readonly #claims: Int16Array;

  constructor({ size, touch }: Waters, berths: readonly Berth[], pool?: BerthPool) {
    this.grid = Grid.of(size);
    this.pool = pool ?? ((length) => this.grid.berths(length));
    this.#margin = touch ? 0 : 1;
    this.#claims = new Int16Array(size * size);
    for (const berth of berths) this.claim(berth, 1);
  }

  isFree(berth: Berth): boolean {
    for (const cell of berth) if (this.#claims[cell] !== 0) return false;
    return true;
  }

  /** This is called some 200,000 times for a crowded ocean, so it indexes directly. */
  claim(berth: Berth, change: 1 | -1): void {
    const { grid } = this;
    const [first, last] = [berth[0] as number, berth[berth.length - 1] as number];
    const right = Math.min(grid.x(last) + this.#margin, grid.size - 1);
    const bottom = Math.min(grid.y(last) + this.#margin, grid.size - 1);
    for (let y = Math.max(grid.y(first) - this.#margin, 0); y <= bottom; y++) {
      for (let x = Math.max(grid.x(first) - this.#margin, 0); x <= right; x++) {
        this.#claims[y * grid.size + x] = (this.#claims[y * grid.size + x] as number) + change;
      }
    }
  }
}

/**
 * Rejection sampling. Restarting after any overlap, instead of moving one ship, makes every layout equally
 * likely.
 */
function draw(
  occupancy: Occupancy,
  lengths: readonly number[],
  random: Random,
  limit: number,
): Berth[] | undefined {
  const berths: Berth[] = [];
  for (let drawn = 0; drawn < limit && berths.length < lengths.length; ) {
    const berth = pick(random, occupancy.pool(at(lengths, berths.length)));
    drawn += Math.max(berth.length, LEAST_DRAW);
    if (occupancy.isFree(berth)) {
      occupancy.claim(berth, 1);
      berths.push(berth);
    } else for (const removed of berths.splice(0)) occupancy.claim(removed, -1);
  }
  return berths.length === lengths.length ? berths : undefined;
}

/** A Markov chain that moves one ship at a time to a random free berth, and so tends towards a uniform layout. */
function randomWalk(occupancy: Occupancy, berths: Berth[], random: Random): Berth[] {
  for (let moves = 0; moves < MOVES_PER_SHIP * berths.length; moves++) {
    const index = random.int(berths.length);
    const old = at(berths, index);
    occupancy.claim(old, -1);
    const proposed = pick(random, occupancy.pool(old.length));
    if (occupancy.isFree(proposed)) berths[index] = proposed;
    occupancy.claim(at(berths, index), 1);
  }
  return berths;
}

/** One of the eight ways to turn or flip the ocean, so that a tight packing is not always the same. */
function randomSymmetry(grid: Grid, berths: readonly Berth[], random: Random): Berth[] {
  const [flipX, flipY, swap] = [random.int(2), random.int(2), random.int(2)];
  const move = (cell: number): number => {
    const x = flipX ? grid.size - 1 - grid.x(cell) : grid.x(cell);
    const y = flipY ? grid.size - 1 - grid.y(cell) : grid.y(cell);
    return swap ? x * grid.size + y : y * grid.size + x;
  };
  return berths.map((berth) => berth.map(move).sort((a, b) => a - b));
}

/** Samples with a fixed seed, then searches, so that a fleet that fitted once always does. */
function findLayout(
  waters: Waters,
  lengths: readonly number[],
  taken: readonly Berth[],
): ReturnType<typeof pack> {
  return (
    draw(new Occupancy(waters, taken), lengths, seededRandom("fit"), FIT_DRAW_LIMIT) ??
    pack(waters, lengths, taken)
  );
}

export function checkFit(waters: Waters): Result {
  const found = findLayout(
    waters,
    waters.fleet.map(({ length }) => length),
    [],
  );
  if (Array.isArray(found)) return done;
  const problem = found === "impossible" ? "cannot fit" : "is too crowded to fit";
  const where = `an ocean of size ${waters.size}${waters.touch ? "" : " without touching"}`;
  return refuse("fleet", `That fleet ${problem} in ${where}. Use fewer or shorter ships, or a larger ocean.`);
}

/** Keeps the ships already `placed` and adds the rest at random. */
export function completeFleet(
  waters: Waters,
  placed: readonly Ship[],
  random: Random,
  pool?: BerthPool,
): Result<Ship[]> {
  const grid = Grid.of(waters.size);
  const taken = placed.map(({ squares }) => squares.map((square) => grid.cell(square)));
  const waiting = waters.fleet.filter(({ ship }) => !placed.some((other) => other.ship === ship));
  const lengths = waiting.map(({ length }) => length);
  let berths = draw(new Occupancy(waters, taken, pool), lengths, random, DRAW_LIMIT);
  if (!berths) {
    const found = findLayout(waters, lengths, taken);
    if (!Array.isArray(found))
      return refuse("crowded", "There is no room left for the other ships. Undo a ship first.");
    const start = taken.length === 0 ? randomSymmetry(grid, found, random) : found;
    berths = randomWalk(new Occupancy(waters, [...taken, ...start], pool), start, random);
  }
  const added = berths.map((berth, index) => ({
    ship: at(waiting, index).ship,
    squares: berth.map((cell) => grid.square(cell)),
  }));
  return ok([...placed, ...added]);
}
