import type { Review } from "../core/review.ts";
import { colour } from "../terminal/colour.ts";
import { drawBoard, drawChart } from "../terminal/figures.ts";

/** Formats a review as text. Only the notable boards of each figure are included. */
export function formatReview({ summary, figures }: Review): string[] {
  return [
    ...summary,
    ...figures.flatMap((figure) => [
      "",
      colour.bold(figure.title),
      figure.text,
      ...(figure.kind === "boards"
        ? figure.boards
            .filter(({ notable }) => notable)
            .flatMap((board) => ["", board.caption, ...drawBoard(figure.size, board)])
        : ["", ...drawChart(figure)]),
    ]),
  ];
}
