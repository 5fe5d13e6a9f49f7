import type { Daily } from "../../../core/daily.ts";
import { at } from "../../../core/lists.ts";
import type { Battleship } from "../types.ts";
import { CONFIG } from "./config.ts";

export const daily: Daily<Battleship> = {
  config: CONFIG,
  goal: "Sink the hidden fleet in as few shots as you can.",
  unit: "shot",
  isLowerBetter: true,
  score: ({ oceans }) => at(oceans, 1).shots.length,
  load: () => import("./challenges.ts"),
};
