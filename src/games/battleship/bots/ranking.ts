/** The cells of one ocean where a ship may be, from the best shot down. */
import type { Random } from "../../../core/random.ts";
import type { Chart } from "./chart.ts";
import { Features } from "./features.ts";
import { CERTAIN, type Odds } from "./odds.ts";
import { read } from "./sites.ts";

export function rankCells(chart: Chart, odds: Odds, spent: ReadonlySet<number>, random: Random): number[] {
  const features = new Features(chart, odds);
  const scores = chart.tried.map(
    (_, cell) =>
      features.promise(cell) * (1 + 1e-9 * random.float()) + (read(odds.wounded, cell) > CERTAIN ? 9 : 0),
  );
  return [...scores.keys()]
    .filter((cell) => read(odds.chance, cell) > 0 && !spent.has(cell))
    .sort((a, b) => read(scores, b) - read(scores, a));
}
