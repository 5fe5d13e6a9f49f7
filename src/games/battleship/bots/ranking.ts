/** The untried cells of one ocean, from the best shot down. */
import type { Random } from "../../../core/random.ts";
import type { Chart } from "./chart.ts";
import { Features } from "./features.ts";
import type { Odds } from "./odds.ts";
import { read } from "./sites.ts";

export function rankCells(chart: Chart, odds: Odds, random: Random): number[] {
  const features = new Features(chart, odds);
  const scores = chart.tried.map(
    (_, cell) =>
      features.promise(cell) * (1 + 1e-9 * random.float()) + (read(odds.chance, cell) > 0.9999 ? 9 : 0),
  );
  return [...scores.keys()]
    .filter((cell) => !chart.tried[cell])
    .sort((a, b) => read(scores, b) - read(scores, a));
}
