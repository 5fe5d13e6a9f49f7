/** A preview of the ship that a person is about to place, shared by the full-screen and browser front ends. */
import type { Result } from "../../core/result.ts";
import { type Berth, Grid } from "./grid.ts";
import { placeShip } from "./placement.ts";
import type { Ship, ShipClass, Waters } from "./types.ts";

export interface ShipPreview {
  readonly berth: Berth;
  /** The ship in its place, or why it does not fit there. */
  readonly fit: Result<Ship>;
}

/** A ship with its bow at a cell, slid back as far as it must be to stay inside the ocean. */
export function previewAt(
  waters: Waters,
  placed: readonly Ship[],
  { ship, length }: ShipClass,
  cell: number,
  way: "across" | "down",
): ShipPreview {
  const grid = Grid.of(waters.size);
  const x = way === "across" ? Math.min(grid.x(cell), grid.size - length) : grid.x(cell);
  const y = way === "down" ? Math.min(grid.y(cell), grid.size - length) : grid.y(cell);
  const berth = grid.berthFrom(y * grid.size + x, length, way) as Berth;
  return { berth, fit: placeShip(waters, placed, ship, berth) };
}
