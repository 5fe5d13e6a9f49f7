import type { Contest } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Battleship } from "./types.ts";

export const arena: Contest<Battleship> = {
  measure: {
    label: "Shots to sink, in wins",
    scale: 1,
    // Nobody knows how many shots the loser would have needed, so only a sunk fleet counts.
    of({ view, seat }) {
      const { afloat, shots } = at(view.oceans, 1 - seat);
      return afloat.length === 0 ? { amount: shots.length, outOf: 1 } : undefined;
    },
  },
};
