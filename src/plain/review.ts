import type { Review } from "../core/review.ts";
import { colour } from "../terminal/colour.ts";
import { drawBoard, drawChart } from "../terminal/figures.ts";

/** Formats a review, or a report made of the same parts, as text. Only the notable boards of each figure are included. */
export function formatReview({ summary, figures }: Pick<Review, "summary" | "figures">): string[] {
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

/** Lists the mistakes that `command` can try again. */
export function formatMistakes(mistakes: Review["mistakes"], command: string): string[] {
  if (!mistakes?.length) return [];
  return [
    "",
    colour.bold("Try it again"),
    ...mistakes.map(({ label }, index) => `  ${index + 1}. ${label}`),
    `To take one up: ${command} --mistake 1`,
  ];
}
