import type { Daily } from "../../../core/daily.ts";
import { at } from "../../../core/lists.ts";
import type { GoldenRush } from "../types.ts";

export const daily: Daily<GoldenRush> = {
  config: { size: 8, mirror: false, oneRound: true },
  goal: "Collect as much as you can in one round, against a greedy rival.",
  unit: "point",
  score: ({ players }) => at(players, 0).total,
  load: () => import("./challenges.ts"),
};
