import { squareName } from "../../core/text.ts";

/** A cell's side, in the units of the picture under a board's grid. */
export const CELL = 10;

/** The cell of any board that an element is part of. */
export function cellOf(target: EventTarget | null): number | undefined {
  const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

export function cellName(size: number, cell: number): string {
  return squareName({ x: cell % size, y: Math.floor(cell / size) });
}

/** Moves a picture's origin to the top left of a cell. */
export function onCell(size: number, cell: number): string {
  return `translate(${(cell % size) * CELL} ${Math.floor(cell / size) * CELL})`;
}
