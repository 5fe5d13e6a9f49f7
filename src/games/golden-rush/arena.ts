import type { ArenaRules } from "../../core/game.ts";
import { at, sum } from "../../core/lists.ts";
import type { GoldenRush } from "./types.ts";

export const arena: ArenaRules<GoldenRush> = {
  measure: {
    label: "Share of points (%)",
    scale: 100,
    isZeroSum: true,
    of: ({ view: { players }, seat }) => ({
      amount: at(players, seat).total,
      outOf: sum(players.map(({ total }) => total)),
    }),
  },
};
