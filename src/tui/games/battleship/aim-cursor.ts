/** Where a shot is aimed, by arrows, vi keys or a typed square. */
import { ok, type Result, refuse } from "../../../core/result.ts";
import { readSquare } from "../../../core/scanner.ts";
import { fold } from "../../../core/text.ts";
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

/** Room for a square with punctuation, and for a digit too many, so that such a square is refused. */
const MAX_TYPED_LENGTH = 8;

export function isTypingKey(size: number, key: string): boolean {
  return /^\d$/.test(key) || (key.length === 1 && COLUMN_LETTERS.slice(0, size).includes(key.toLowerCase()));
}

/** Whether a key goes on with the typed square, as in `b-7` or `7b`, and does not start another. */
function continues(typed: string, key: string): boolean {
  if (key.length > 1) return false;
  if (/\p{L}/u.test(key)) return /^\W*\d+\W*$/.test(typed);
  return !/\d\W*[a-z]/.test(typed) || !/\d/.test(key);
}

/** Applies a key. `h` is both a step left and a column: it steps at once, and is a column if a digit follows. */
export function applyAimKey(size: number, { cell, isSet, typed }: AimCursor, pressed: string): AimCursor {
  const key = pressed.toLowerCase();
  const isMore = continues(typed, key);
  if (MOVEMENT_KEYS.includes(key) && !isMore)
    return { cell: moveCell(size, cell, key), isSet: true, typed: key.length === 1 ? key : "" };
  const next =
    key === "backspace" ? typed.slice(0, -1) : isMore ? (typed + key).slice(0, MAX_TYPED_LENGTH) : key;
  const named = Grid.of(size).find(squareIn(next));
  return { cell: named ?? cell, isSet: isSet || named !== undefined, typed: next };
}

function squareIn(typed: string): string {
  return readSquare(fold(typed)) ?? typed;
}

/** Whether only a letter or only a number has been typed, so that a space is part of the square. */
export function isHalfTyped(aimCursor: AimCursor): boolean {
  return /^([a-z]|\d+),?$/.test(typedSquare(aimCursor));
}

/** The typed text, or nothing if it is only a vi movement key. */
export function typedSquare({ typed }: AimCursor): string {
  return MOVEMENT_KEYS.includes(typed) ? "" : typed;
}

/** The square to fire at. An incomplete or invalid typed square is refused, and the cursor's is not used. */
export function aimedSquare(size: number, aimCursor: AimCursor): Result<string> {
  const grid = Grid.of(size);
  const typed = squareIn(typedSquare(aimCursor));
  if (typed !== "" && grid.find(typed) === undefined) return offTheOcean(grid, typed);
  return aimCursor.isSet
    ? ok(grid.square(aimCursor.cell))
    : refuse("aim", "Aim first: use the arrows, or type a square such as b4.");
}
