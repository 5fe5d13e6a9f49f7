import { type Refusal, refuse } from "../../core/result.ts";
import { explainLookalike } from "../../core/scanner.ts";
import { quote } from "../../core/text.ts";
import type { Grid } from "./grid.ts";

/** The reason why a word names no square of this ocean. */
export function offTheOcean(grid: Grid, word: string): Refusal {
  const extent = `a1 to ${grid.squares.at(-1)}`;
  return refuse(
    "illegal",
    /^[a-z]\d+$/.test(word)
      ? `${quote(word)} is off the ocean, which runs from ${extent}.`
      : (explainLookalike(word) ??
          `${quote(word)} is not a square. Type a letter and a number, from ${extent}.`),
  );
}
