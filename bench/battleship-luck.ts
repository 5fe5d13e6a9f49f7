/**
 * Takes most of the luck out of a count of shots, without bias.
 *
 * Given where the other ships really are, a ship's chance of lying on a square is exactly the share of
 * its remaining berths that cover it. So "hit minus that chance" averages zero for any shooter, and so
 * does any multiple of it that is fixed before the shot. Taking a rough guess at the shots that the hit
 * would save as the multiple cancels most of the spread. A poor guess costs precision, never accuracy.
 */
import { at, range, sum } from "../src/core/lists.ts";
import { type Berth, Grid } from "../src/games/battleship/grid.ts";
import type { Lottery } from "../src/games/battleship/layout.ts";
import type { Ship, Waters } from "../src/games/battleship/types.ts";

/** The guess, fitted to the expert: a ship is found at an even rate within `SEARCH * berths^GROWTH / length` shots. */
const SEARCH = 1.6;
const GROWTH = 0.8;
/** The shots saved by a hit, beyond ending a search: on a ship that is hidden, and on one that is not. */
const SAVED = { hidden: 0, found: 1 };
const STEPS = range(8).map((step) => (step + 0.5) / 8);

interface Quarry {
  readonly berth: Berth;
  /** Those that fit the shots and the other ships, each as often as the placer's lottery lists it. */
  berths: readonly Berth[];
  isHidden: boolean;
}

export class Luck {
  /** The shots that luck has saved so far. */
  saved = 0;
  readonly #grid: Grid;
  readonly #quarries: Quarry[];

  constructor(waters: Waters, lottery: Lottery, fleet: readonly Ship[]) {
    const grid = Grid.of(waters.size);
    const berths = fleet.map(({ squares }) => squares.map((square) => grid.cell(square)));
    this.#grid = grid;
    this.#quarries = berths.map((berth) => {
      const others = berths.filter((other) => other !== berth).flat();
      const taken = new Set(
        waters.touch ? others : others.flatMap((cell) => [cell, ...at(grid.around, cell)]),
      );
      const free = lottery(berth.length).filter((cells) => !cells.some((cell) => taken.has(cell)));
      return { berth, berths: free, isHidden: true };
    });
  }

  note(square: string): void {
    const cell = this.#grid.cell(square);
    const searches = this.#quarries.map((quarry) => (quarry.isHidden ? this.#searchFor(quarry) : 0));
    for (const [index, quarry] of this.#quarries.entries()) {
      const isHit = quarry.berth.includes(cell);
      const left = quarry.berths.filter((berth) => berth.includes(cell) === isHit);
      const surprise = (1 - left.length / quarry.berths.length) * (isHit ? 1 : -1);
      if (surprise !== 0)
        this.saved += surprise * (quarry.isHidden ? SAVED.hidden + delayBy(searches, index) : SAVED.found);
      quarry.berths = left;
      quarry.isHidden &&= !isHit;
    }
  }

  #searchFor({ berth, berths }: Quarry): number {
    // Copies of a berth stand together in a lottery.
    const distinct = berths.reduce((count, each, index) => count + Number(each !== berths[index - 1]), 0);
    return (SEARCH * distinct ** GROWTH) / berth.length;
  }
}

/** How long one search is expected to outlast all the others, if each is as likely to end at any time within its span. */
function delayBy(searches: readonly number[], index: number): number {
  const span = at(searches, index);
  const outlasts = (step: number): number =>
    searches.reduce(
      (chance, other, each) => (each === index ? chance : chance * Math.min((step * span) / other, 1)),
      1 - step,
    );
  return (span * sum(STEPS.map(outlasts))) / STEPS.length;
}
