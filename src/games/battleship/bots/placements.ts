/** Placements: every way to lay one ship, precomputed for the bots' inner loops. */
import { at } from "../../../core/lists.ts";
import { type Berth, Grid } from "../grid.ts";
import type { Waters } from "../types.ts";
import { add, read } from "./numbers.ts";

/** A berth with its zone: the rectangle that a ship there keeps others out of. */
export interface Placement {
  readonly cells: Berth;
  /** Its first and last cells, as a name to store. */
  readonly key: string;
  readonly across: boolean;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

interface PlacementTable {
  readonly all: readonly Placement[];
  /** For each cell, the placements that cover it. */
  readonly through: readonly (readonly Placement[])[];
}

const tables = new Map<number, PlacementTable>();

/** Every placement for one length of ship. Each table is worked out once. */
export function placementsOf(
  { size, touch }: Pick<Waters, "size" | "touch">,
  length: number,
): PlacementTable {
  const key = (size * size + length) * (touch ? 1 : -1);
  const table = tables.get(key) ?? makeTable(Grid.of(size), length, touch ? 0 : 1);
  tables.set(key, table);
  return table;
}

function makeTable(grid: Grid, length: number, margin: number): PlacementTable {
  const through = grid.squares.map((): Placement[] => []);
  const all = grid.berths(length).map((cells) => {
    const [first, last] = [at(cells, 0), at(cells, length - 1)];
    const placement = {
      cells,
      key: `${first}-${last}`,
      across: grid.y(first) === grid.y(last),
      left: Math.max(grid.x(first) - margin, 0),
      right: Math.min(grid.x(last) + margin, grid.size - 1),
      top: Math.max(grid.y(first) - margin, 0),
      bottom: Math.min(grid.y(last) + margin, grid.size - 1),
    };
    for (const cell of cells) through[cell]?.push(placement);
    return placement;
  });
  return { all, through };
}

/** A map holds a number for each cell. */
export function addOver(map: Float64Array, { cells }: Placement, amount: number): void {
  for (let part = 0; part < cells.length; part++) add(map, cells[part] as number, amount);
}

export function sumOver(map: Float64Array, { cells }: Placement): number {
  let total = 0;
  for (let part = 0; part < cells.length; part++) total += read(map, cells[part] as number);
  return total;
}

export function addOverZone(map: Float64Array, size: number, placement: Placement, amount: number): void {
  for (let y = placement.top; y <= placement.bottom; y++) {
    for (let x = placement.left; x <= placement.right; x++) add(map, y * size + x, amount);
  }
}
