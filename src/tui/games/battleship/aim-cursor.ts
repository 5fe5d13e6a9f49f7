/** Where a shot is aimed, by arrows, vi keys or a typed square. */
import { ok, type Result, refuse } from "../../../core/result.ts";
import { COLUMN_LETTERS, Grid } from "../../../games/battleship/grid.ts";
import { offTheOcean } from "../../../games/battleship/square.ts";
import { MOVEMENT_KEYS, moveCell } from "./ocean.tsx";

export interface AimCursor {
  readonly cell: number;
  /** False until a key has aimed, so that the Enter which ended the placing cannot fire as well. */
  readonly isSet: boolean;
  /** The part of a square's name that has been typed so far. */
  readonly typed: string;
}

/** A letter and three digits. No square has three, but the third is kept so that the square is refused. */
const MAX_TYPED_LENGTH = 4;

export function isTypingKey(size: number, key: string): boolean {
  return /^\d$/.test(key) || (key.length === 1 && COLUMN_LETTERS.slice(0, size).includes(key.toLowerCase()));
}

/** Applies a key. `h` is both a step left and a column: it steps at once, and is a column if a digit follows. */
export function applyAimKey(size: number, { cell, isSet, typed }: AimCursor, pressed: string): AimCursor {
  const key = pressed.toLowerCase();
  if (MOVEMENT_KEYS.includes(key))
    return { cell: moveCell(size, cell, key), isSet: true, typed: key.length === 1 ? key : "" };
  const next =
    key === "backspace"
      ? typed.slice(0, -1)
      : /\d/.test(key)
        ? (typed + key).slice(0, MAX_TYPED_LENGTH)
        : key;
  const named = Grid.of(size).find(next);
  return { cell: named ?? cell, isSet: isSet || named !== undefined, typed: next };
}

/** The typed text, or nothing if it is only a vi movement key. */
export function typedSquare({ typed }: AimCursor): string {
  return MOVEMENT_KEYS.includes(typed) ? "" : typed;
}

/** The square to fire at. An incomplete or invalid typed square is refused, and the cursor's is not used. */
export function aimedSquare(size: number, aimCursor: AimCursor): Result<string> {
  const grid = Grid.of(size);
  const typed = typedSquare(aimCursor);
  if (typed !== "" && grid.find(typed) === undefined) return offTheOcean(grid, typed);
  return aimCursor.isSet
    ? ok(grid.square(aimCursor.cell))
    : refuse("aim", "Aim first: use the arrows, or type a square such as b4.");
}
