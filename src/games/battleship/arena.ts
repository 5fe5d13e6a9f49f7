import type { ArenaRules } from "../../core/game.ts";
import { at, sum } from "../../core/lists.ts";
import type { Battleship } from "./types.ts";

export const arena: ArenaRules<Battleship> = {
  measure: {
    label: "Shots to sink",
    isLowerBetter: true,
    scale: 1,
    // Shots per hit, times the squares in a fleet. Counting only fleets that sank would favour a weak bot's
    // lucky matches.
    of({ config, view, seat }) {
      const { shots } = at(view.oceans, 1 - seat);
      const fleetSquares = sum(config.fleet.map(({ length }) => length));
      return {
        amount: shots.length * fleetSquares,
        outOf: shots.filter(({ result }) => result !== "miss").length,
      };
    },
  },
};
