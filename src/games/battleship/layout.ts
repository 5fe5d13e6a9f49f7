/** Laying out a fleet at random. */
import { at } from "../../core/lists.ts";
import { pick, type Random, seededRandom } from "../../core/random.ts";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import { type Berth, Grid } from "./grid.ts";
import { pack } from "./packing.ts";
import type { Ship, Waters } from "./types.ts";

/** Squares drawn, over all berths, before an exactly uniform layout counts as unaffordable. */
const DRAW_LIMIT = 500_000;
/** Drawing a shorter berth costs as much as one of this length. */
const LEAST_DRAW = 4;
/** Fewer draws will do to show that a roomy fleet fits; the search takes the rest. */
const FIT_DRAW_LIMIT = 8_000;
/** Moves tried for each ship when shaking a packed layout loose. */
const SHAKES = 200;

/** The berths to draw from for a length of ship. One that is listed twice is twice as likely. */
export type Lottery = (length: number) => readonly Berth[];

/** Counts, for each cell, the ships that keep others off it. */
class Harbour {
  readonly grid: Grid;
  readonly lottery: Lottery;
  readonly #margin: number;
  readonly #claims: Int16Array;

  constructor({ size, touch }: Waters, berths: readonly Berth[], lottery?: Lottery) {
    this.grid = Grid.of(size);
    this.lottery = lottery ?? ((length) => this.grid.berths(length));
    this.#margin = touch ? 0 : 1;
    this.#claims = new Int16Array(size * size);
    for (const berth of berths) this.claim(berth, 1);
  }

  isFree(berth: Berth): boolean {
    for (const cell of berth) if (this.#claims[cell] !== 0) return false;
    return true;
  }

  /** A crowded ocean comes here some 200,000 times, so it indexes directly. */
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

/** Starting again after any clash, instead of moving the one ship, makes every layout equally likely. */
function draw(
  harbour: Harbour,
  lengths: readonly number[],
  random: Random,
  limit: number,
): Berth[] | undefined {
  const berths: Berth[] = [];
  for (let drawn = 0; drawn < limit && berths.length < lengths.length; ) {
    const berth = pick(random, harbour.lottery(at(lengths, berths.length)));
    drawn += Math.max(berth.length, LEAST_DRAW);
    if (harbour.isFree(berth)) {
      harbour.claim(berth, 1);
      berths.push(berth);
    } else for (const lifted of berths.splice(0)) harbour.claim(lifted, -1);
  }
  return berths.length === lengths.length ? berths : undefined;
}

/** Moves one ship at a time to a random free berth, which drifts towards a uniform layout. */
function shake(harbour: Harbour, berths: Berth[], random: Random): Berth[] {
  for (let shakes = 0; shakes < SHAKES * berths.length; shakes++) {
    const index = random.int(berths.length);
    const old = at(berths, index);
    harbour.claim(old, -1);
    const proposed = pick(random, harbour.lottery(old.length));
    if (harbour.isFree(proposed)) berths[index] = proposed;
    harbour.claim(at(berths, index), 1);
  }
  return berths;
}

/** One of the eight ways to turn or flip the ocean, so that a tight packing is not always the same. */
function turn(grid: Grid, berths: readonly Berth[], random: Random): Berth[] {
  const [flipX, flipY, swap] = [random.int(2), random.int(2), random.int(2)];
  const move = (cell: number): number => {
    const x = flipX ? grid.size - 1 - grid.x(cell) : grid.x(cell);
    const y = flipY ? grid.size - 1 - grid.y(cell) : grid.y(cell);
    return swap ? x * grid.size + y : y * grid.size + x;
  };
  return berths.map((berth) => berth.map(move).sort((a, b) => a - b));
}

/** Draws with fixed dice, then searches, so that a fleet that fitted once always does. */
function findLayout(
  waters: Waters,
  lengths: readonly number[],
  taken: readonly Berth[],
): ReturnType<typeof pack> {
  return (
    draw(new Harbour(waters, taken), lengths, seededRandom("fit"), FIT_DRAW_LIMIT) ??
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
  lottery?: Lottery,
): Result<Ship[]> {
  const grid = Grid.of(waters.size);
  const taken = placed.map(({ squares }) => squares.map((square) => grid.cell(square)));
  const waiting = waters.fleet.filter(({ ship }) => !placed.some((other) => other.ship === ship));
  const lengths = waiting.map(({ length }) => length);
  let berths = draw(new Harbour(waters, taken, lottery), lengths, random, DRAW_LIMIT);
  if (!berths) {
    const found = findLayout(waters, lengths, taken);
    if (!Array.isArray(found))
      return refuse("crowded", "There is no room left for the other ships. Undo a ship first.");
    const start = taken.length === 0 ? turn(grid, found, random) : found;
    berths = shake(new Harbour(waters, [...taken, ...start], lottery), start, random);
  }
  const added = berths.map((berth, index) => ({
    ship: at(waiting, index).ship,
    squares: berth.map((cell) => grid.square(cell)),
  }));
  return ok([...placed, ...added]);
}
