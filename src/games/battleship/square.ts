import { type Refusal, refuse } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import type { Grid } from "./grid.ts";

/** What a square's name looks like, whether or not it is in the ocean. */
export const SQUARE = /^[a-z]\d+$/;

/** The reason why a word names no square of this ocean. */
export function offTheOcean(grid: Grid, word: string): Refusal {
  const extent = `a1 to ${grid.squares.at(-1)}`;
  return refuse(
    "illegal",
    SQUARE.test(word)
      ? `${quote(word)} is off the ocean, which runs from ${extent}.`
      : `${quote(word)} is not a square. Type a letter and a number, from ${extent}.`,
  );
}
