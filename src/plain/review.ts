import type { BoardsFigure, Review } from "../core/review.ts";
import { colour } from "../terminal/colour.ts";
import { drawBoard, drawChart } from "../terminal/figures.ts";
import { offerCommand, outputWidth, prose } from "../terminal/prose.ts";
import { flow } from "../terminal/text.ts";

function formatNotableBoards({ size, boards }: BoardsFigure, width: number): string[] {
  return boards
    .filter(({ notable }) => notable)
    .flatMap((board) => {
      const { rows, key } = drawBoard(size, board);
      return ["", ...prose([board.caption], width), ...rows, ...flow(key, width, ", ")];
    });
}

/** Formats a review, or a report made of the same parts, as text. */
export function formatReview(
  { summary, figures }: Pick<Review, "summary" | "figures">,
  width: number = outputWidth(),
): string[] {
  return [
    ...prose(summary, width),
    ...figures.flatMap((figure) => [
      "",
      colour.bold(figure.title),
      ...prose([figure.text], width),
      ...(figure.kind === "boards" ? formatNotableBoards(figure, width) : ["", ...drawChart(figure, width)]),
    ]),
  ];
}

/** Lists the mistakes that `command` can try again. */
export function formatMistakes(mistakes: Review["mistakes"], command: string): string[] {
  if (!mistakes?.length) return [];
  return [
    "",
    colour.bold("Try it again"),
    ...prose(mistakes.map(({ label }, index) => `  ${index + 1}. ${label}`)),
    ...offerCommand("To take one up:", `${command} --mistake 1`),
  ];
}
