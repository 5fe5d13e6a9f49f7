/** The geometry of an ocean. A square has a name, such as `b4`, and a cell: its number along the rows. */
import { at, range } from "../../core/lists.ts";

export const COLUMN_LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The cells of one way to lay a ship, in order from the top left. */
export type Berth = readonly number[];

export class Grid {
  static readonly #bySize = new Map<number, Grid>();

  /** Grids never change, so each size is worked out once. */
  static of(size: number): Grid {
    const grid = Grid.#bySize.get(size) ?? new Grid(size);
    Grid.#bySize.set(size, grid);
    return grid;
  }

  readonly size: number;
  /** The name of each cell. */
  readonly squares: readonly string[];
  /** For each cell, the up to four that share a side with it. */
  readonly beside: readonly (readonly number[])[];
  /** For each cell, the up to eight that share a side or a corner with it. */
  readonly around: readonly (readonly number[])[];
  readonly #cells: ReadonlyMap<string, number>;
  readonly #berths: (readonly Berth[])[] = [];

  private constructor(size: number) {
    this.size = size;
    const cells = range(size * size);
    const names = cells.map((cell) => `${COLUMN_LETTERS[this.x(cell)]}${this.y(cell) + 1}`);
    // Using the names as property keys interns them, so the engine can compare two by identity.
    this.squares = Object.keys(Object.fromEntries(names.map((name) => [name, true])));
    this.#cells = new Map(this.squares.map((square, cell) => [square, cell]));
    this.around = cells.map((cell) =>
      range(9)
        .flatMap(
          (place) =>
            this.cellAt(this.x(cell) + (place % 3) - 1, this.y(cell) + Math.floor(place / 3) - 1) ?? [],
        )
        .filter((other) => other !== cell),
    );
    this.beside = this.around.map((others, cell) =>
      others.filter((other) => this.x(other) === this.x(cell) || this.y(other) === this.y(cell)),
    );
  }

  x(cell: number): number {
    return cell % this.size;
  }

  y(cell: number): number {
    return Math.floor(cell / this.size);
  }

  cellAt(x: number, y: number): number | undefined {
    return x >= 0 && y >= 0 && x < this.size && y < this.size ? y * this.size + x : undefined;
  }

  /** The cell of a square's exact name, if it is in this ocean. */
  find(square: string): number | undefined {
    return this.#cells.get(square);
  }

  /** The cell of a square that is known to be in this ocean. */
  cell(square: string): number {
    const cell = this.#cells.get(square);
    if (cell === undefined) throw new RangeError(`No square ${square} in an ocean of size ${this.size}`);
    return cell;
  }

  square(cell: number): string {
    return at(this.squares, cell);
  }

  /** The berth that starts at a cell, unless it would run off the ocean. */
  berthFrom(start: number, length: number, way: "across" | "down"): Berth | undefined {
    const room = this.size - (way === "across" ? this.x(start) : this.y(start));
    return length <= room
      ? range(length).map((part) => start + part * (way === "across" ? 1 : this.size))
      : undefined;
  }

  /** Every way to lay a ship in the empty ocean. */
  berths(length: number): readonly Berth[] {
    const ways = length === 1 ? (["across"] as const) : (["across", "down"] as const);
    this.#berths[length] ??= ways.flatMap((way) =>
      this.squares
        .map((_, start) => this.berthFrom(start, length, way))
        .filter((berth) => berth !== undefined),
    );
    return this.#berths[length];
  }
}
