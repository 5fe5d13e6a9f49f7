import type { Review } from "../core/review.ts";
import { colour } from "../terminal/colour.ts";
import { drawBoard, drawChart } from "../terminal/figures.ts";

/** A whole review as text. Of a figure with many boards, it shows the notable ones. */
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
