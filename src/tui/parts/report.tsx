/** Draws the sentences and charts of a review or a progress report. */
import type { ReactNode } from "react";
import type { Review } from "../../core/review.ts";
import { drawChart } from "../../terminal/figures.ts";
import { wrap } from "../io/text.ts";
import { accent, bold, faint, strong } from "../theme.ts";
import { Canvas } from "./canvas.tsx";

/** Prose is hard to read in longer lines. */
const MAX_PROSE_WIDTH = 100;

export function prose(text: string, width: number): string[] {
  return wrap(text, Math.min(width, MAX_PROSE_WIDTH));
}

/** `extra` goes between the sentences and the charts. */
export function drawReport(
  { summary, figures }: Pick<Review, "summary" | "figures">,
  width: number,
  extra: readonly string[] = [],
): string[] {
  return [
    ...summary.flatMap((sentence) => prose(sentence, width)).map((line) => strong(line)),
    ...extra,
    ...figures.flatMap((figure) =>
      figure.kind === "boards"
        ? []
        : ["", bold(accent)(figure.title), ...prose(figure.text, width), "", ...drawChart(figure)],
    ),
  ];
}

export function Tabs({ titles, place }: { titles: readonly string[]; place: number }): ReactNode {
  const tabs = titles.map((title, each) =>
    each === place ? bold(accent)(`[${title}]`) : faint(` ${title} `),
  );
  return <Canvas height={1} draw={() => [` ${tabs.join(" ")}`]} />;
}
