/**
 * A control variate, which removes most of the variance from a count of shots without adding bias.
 *
 * Given where the other ships really are, a ship's probability of lying on a square is exactly the share of
 * its remaining berths that cover it. So "hit minus that probability" has mean zero for any shooter, and so
 * does any multiple of it that does not depend on where that ship is. An estimate of the shots that the hit
 * would save is such a multiple, and cancels most of the variance. A poor estimate costs only precision.
 */
import { at, range, sum } from "../../../src/core/lists.ts";
import { type Berth, Grid } from "../../../src/games/battleship/grid.ts";
import type { BerthPool } from "../../../src/games/battleship/layout.ts";
import type { Ship, Waters } from "../../../src/games/battleship/types.ts";

/**
 * The estimate, fitted to the expert: a ship is found at an even rate within `berths^GROWTH / length^SPAN`
 * shots.
 */
const GROWTH = 0.81;
const SPAN = 0.58;
/** The shots saved by a hit, beyond ending a search: while some ship is hidden, and once none is. */
const SAVED = { hunting: 0.45, finishing: 1.2 };
const STEPS = range(8).map((step) => (step + 0.5) / 8);

interface TrackedShip {
  readonly berth: Berth;
  /** Those that fit the shots and the other ships, each as often as the placer's pool lists it. */
  berths: readonly Berth[];
  /** Those that no shot has touched. The estimate reads these, as they say nothing of where any ship is. */
  untouched: readonly Berth[];
  isHidden: boolean;
}

export class Luck {
  /** The shots that luck has saved so far. */
  saved = 0;
  readonly #grid: Grid;
  readonly #ships: TrackedShip[];

  constructor(waters: Waters, pool: BerthPool, fleet: readonly Ship[]) {
    const grid = Grid.of(waters.size);
    const berths = fleet.map(({ squares }) => squares.map((square) => grid.cell(square)));
    this.#grid = grid;
    this.#ships = berths.map((berth) => {
      const others = berths.filter((other) => other !== berth).flat();
      const taken = new Set(
        waters.touch ? others : others.flatMap((cell) => [cell, ...at(grid.around, cell)]),
      );
      const free = pool(berth.length).filter((cells) => !cells.some((cell) => taken.has(cell)));
      return { berth, berths: free, untouched: grid.berths(berth.length), isHidden: true };
    });
  }

  /** For each ship, the shots within which it should be found; 0 once it has been. */
  get searches(): number[] {
    return this.#ships.map(({ berth, untouched, isHidden }) =>
      isHidden ? untouched.length ** GROWTH / berth.length ** SPAN : 0,
    );
  }

  note(square: string): void {
    const cell = this.#grid.cell(square);
    const { searches } = this;
    const saved = searches.some(Boolean) ? SAVED.hunting : SAVED.finishing;
    for (const [index, ship] of this.#ships.entries()) {
      const isHit = ship.berth.includes(cell);
      const left = ship.berths.filter((berth) => berth.includes(cell) === isHit);
      const residual = (1 - left.length / ship.berths.length) * (isHit ? 1 : -1);
      if (residual !== 0) this.saved += residual * (saved + delayBy(searches, index));
      ship.berths = left;
      ship.isHidden &&= !isHit;
      if (ship.isHidden) ship.untouched = ship.untouched.filter((berth) => !berth.includes(cell));
    }
  }
}

/** How long the longest of the searches is expected to take. */
export function lengthOf(searches: readonly number[]): number {
  const span = Math.max(...searches);
  const allOver = (step: number): number =>
    searches.reduce((chance, other) => (other > 0 ? chance * Math.min((step * span) / other, 1) : chance), 1);
  return span * (1 - sum(STEPS.map(allOver)) / STEPS.length);
}

/** How long one search is expected to outlast all the others, if each is as likely to end at any time within its span. */
function delayBy(searches: readonly number[], index: number): number {
  const span = at(searches, index);
  if (span === 0) return 0;
  const outlasts = (step: number): number =>
    searches.reduce(
      (chance, other, each) => (each === index ? chance : chance * Math.min((step * span) / other, 1)),
      1 - step,
    );
  return (span * sum(STEPS.map(outlasts))) / STEPS.length;
}
