/** Where a shot is aimed, by arrows, vi keys or a typed square. */
import { ok, type Result, refuse } from "../../../core/result.ts";
import { COLUMN_LETTERS, Grid } from "../../../games/battleship/grid.ts";
import { offTheOcean } from "../../../games/battleship/square.ts";
import { MOVING_KEYS, moved } from "./ocean.tsx";

export interface Sights {
  readonly cell: number;
  /** False until a key has aimed, so that the Enter which ended the placing cannot fire as well. */
  readonly isSet: boolean;
  /** A square as far as it has been typed. */
  readonly typed: string;
}

/** A letter and up to two digits; a third shows that it is off any ocean. */
const LONGEST_TYPED = 4;

export function isTypingKey(size: number, key: string): boolean {
  return /^\d$/.test(key) || (key.length === 1 && COLUMN_LETTERS.slice(0, size).includes(key.toLowerCase()));
}

/** `h` is a step left and also a column. It steps at once, and a digit after it makes it a square. */
export function aimed(size: number, { cell, isSet, typed }: Sights, pressed: string): Sights {
  const key = pressed.toLowerCase();
  if (MOVING_KEYS.includes(key))
    return { cell: moved(size, cell, key), isSet: true, typed: key.length === 1 ? key : "" };
  const next =
    key === "backspace" ? typed.slice(0, -1) : /\d/.test(key) ? (typed + key).slice(0, LONGEST_TYPED) : key;
  const named = Grid.of(size).find(next);
  return { cell: named ?? cell, isSet: isSet || named !== undefined, typed: next };
}

/** What has been typed, unless it was only a step. */
export function typedSquare({ typed }: Sights): string {
  return MOVING_KEYS.includes(typed) ? "" : typed;
}

/** The square to fire at. Half a square, or a wrong one, never falls back on the cursor. */
export function squareInSights(size: number, sights: Sights): Result<string> {
  const grid = Grid.of(size);
  const typed = typedSquare(sights);
  if (typed !== "" && grid.find(typed) === undefined) return offTheOcean(grid, typed);
  return sights.isSet
    ? ok(grid.square(sights.cell))
    : refuse("aim", "Aim first: use the arrows, or type a square such as b4.");
}
