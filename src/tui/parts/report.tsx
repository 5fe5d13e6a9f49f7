/** Draws the sentences and charts of a review or a progress report. */
import type { ReactNode } from "react";
import type { Review } from "../../core/review.ts";
import { drawChart } from "../../terminal/figures.ts";
import { prose } from "../../terminal/prose.ts";
import { accent, bold, faint, strong } from "../theme.ts";
import { Canvas } from "./canvas.tsx";

/** `extra` goes between the sentences and the charts. */
export function drawReport(
  { summary, figures }: Pick<Review, "summary" | "figures">,
  width: number,
  extra: readonly string[] = [],
): string[] {
  return [
    ...prose(summary, width).map((line) => strong(line)),
    ...extra,
    ...figures.flatMap((figure) =>
      figure.kind === "boards"
        ? []
        : ["", bold(accent)(figure.title), ...prose([figure.text], width), "", ...drawChart(figure, width)],
    ),
  ];
}

export function Tabs({ titles, place }: { titles: readonly string[]; place: number }): ReactNode {
  const tabs = titles.map((title, each) =>
    each === place ? bold(accent)(`[${title}]`) : faint(` ${title} `),
  );
  return <Canvas height={1} draw={() => [` ${tabs.join(" ")}`]} />;
}
