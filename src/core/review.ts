import type { Seat } from "./rules.ts";

/**
 * A review is made of a few kinds of figure, so that a game computes it once and each front end
 * draws every game's review with the same code.
 */
export interface Review {
  /** Two or three plain sentences, one of which says what to do differently. */
  readonly summary: readonly string[];
  readonly figures: readonly Figure[];
  /** One item for each mistake made, so that mistakes can be counted over many matches. */
  readonly faults?: readonly ReviewFault[];
  /** The game's own numbers, for programs. */
  readonly facts: Readonly<Record<string, unknown>>;
  /** In a game with a `skill`, if the match was long enough to tell: from 0 to 100, and more is better. */
  readonly skill?: number;
  /** In a game with a `judge`: the moves that are most worth trying again, the worst first. */
  readonly mistakes?: readonly MistakeMade[];
}

/** What the chart of a person's progress shows for a game. */
export interface Skill {
  /** Goes up when a change would assess old matches differently, so that they are assessed again. */
  readonly version: number;
  readonly label: string;
  /** What the figure means, and what a good one is. */
  readonly meaning: string;
}

export interface MistakeMade {
  /** The move's `step` in the record. */
  readonly step: number;
  /** Which move it was and what was wrong with it, but not what would have been better. */
  readonly label: string;
}

/** How good one move was, by what its player could know. */
export interface Judgement {
  readonly move: string;
  /** What it gave away, in the game's own measure; 0 if it was as good as the best. */
  readonly loss: number;
  /** A phrase to print after the move: "had a hit chance of 30%" follows "b4". */
  readonly words: string;
  /** A sentence that names the best move. */
  readonly best: string;
  /** Where seats move at once: the other seat's move that this one was judged against. A retry plays it. */
  readonly against?: { readonly seat: Seat; readonly move: string };
}

export interface ReviewFault {
  /** The same few words for every fault of its kind, in lower case. */
  readonly label: string;
  /** What to do instead, to follow "Next time,". */
  readonly advice: string;
}

/** A review in progress. It yields its progress, from 0 to 1, often enough to keep a screen responsive. */
export type Reviewing = Generator<number, Review, void>;

export type Figure = TableFigure | BarsFigure | LineFigure | BoardsFigure;

interface Titled {
  readonly title: string;
  /** A description of the figure that makes sense without seeing it. */
  readonly text: string;
}

export interface TableFigure extends Titled {
  readonly kind: "table";
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface BarsFigure extends Titled {
  readonly kind: "bars";
  /** `share` runs from 0 to 1; `value` is the same in words, such as "14 of 18". */
  readonly bars: readonly { readonly label: string; readonly share: number; readonly value: string }[];
}

export interface LineFigure extends Titled {
  readonly kind: "line";
  readonly xLabel: string;
  readonly yLabel: string;
  /** The level of the horizontal axis. By default it is 0. */
  readonly baseline?: number;
  /** A few hundred at most, in order of `x`. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
}

/** Square boards to page through, one for each moment of the match. */
export interface BoardsFigure extends Titled {
  readonly kind: "boards";
  readonly size: number;
  readonly boards: readonly Board[];
}

/** Cells are numbered along the rows from 0 at the top left; columns are lettered, rows numbered. */
export interface Board {
  readonly caption: string;
  /** Worth showing even where there is room for only a few. */
  readonly notable: boolean;
  /** For each cell, a chance from 0 to 1. */
  readonly heat?: readonly number[];
  readonly marks: readonly Mark[];
  /** Cells to walk, the starting one first. */
  readonly routes?: readonly { readonly role: "played" | "better"; readonly cells: readonly number[] }[];
}

export interface Mark {
  readonly cell: number;
  /** One or two ASCII characters. */
  readonly symbol: string;
  /** What the symbol means, for the legend and for screen readers, such as "miss" or "gold". */
  readonly label: string;
  readonly role?: "played" | "better";
}
