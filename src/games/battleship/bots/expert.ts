import type { Level } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { unwrap } from "../../../core/result.ts";
import { formatAims, targetsOf } from "../aims.ts";
import { completeFleet } from "../layout.ts";
import { formatShips } from "../placement.ts";
import type { Battleship } from "../types.ts";
import { readChart } from "./chart.ts";
import { estimateOdds } from "./odds.ts";
import { rankCells } from "./ranking.ts";

export const expert: Level<Battleship> = {
  style: "weighs every layout, plans its search and learns where you hide",
  create: ({ config, seat, seats, random }) => ({
    move({ view }) {
      if (view.phase === "place") return formatShips(unwrap(completeFleet(config, [], random)));
      const aims = targetsOf(view.oceans, seat).flatMap((target) => {
        const chart = readChart(config, at(view.oceans, target).shots);
        return rankCells(chart, estimateOdds(chart), random).map((cell) => ({
          target,
          square: chart.grid.square(cell),
        }));
      });
      return formatAims(aims.slice(0, view.shots), seats);
    },
  }),
};
