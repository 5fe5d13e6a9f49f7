import type { Seat } from "./rules.ts";

/** A position as a game describes it. The terminal's board and the browser's are both made from this. */
export interface Picture {
  /** The cells, from the top left. Rows may differ in length, and `null` leaves a gap. */
  readonly rows: readonly (readonly (Cell | null)[])[];
  /** Shown above the columns, and beside the rows. */
  readonly columnLabels?: readonly string[];
  readonly rowLabels?: readonly string[];
  /** Lines for what the cells do not show, such as the score. */
  readonly notes?: readonly string[];
}

export interface Cell {
  /** What is drawn in it: a few characters, or nothing. */
  readonly mark?: string;
  /** What a screen reader says. By default, its place and its mark. */
  readonly label?: string;
  /** The seat whose colour it has. */
  readonly seat?: Seat;
  /** The move that picking it makes. It is offered only while it is legal. */
  readonly move?: string;
  /** Makes it stand out, as the last move or a winning line should. */
  readonly isHighlighted?: boolean;
}
