import type { Daily } from "../../../core/daily.ts";
import { at } from "../../../core/lists.ts";
import type { Rps } from "../types.ts";

export const daily: Daily<Rps> = {
  config: { options: ["rock", "paper", "scissors"], rule: "half", throws: 30, firstTo: null },
  goal: "Your opponent has a habit. Work it out, and win as many of 30 throws as you can.",
  unit: "win",
  score: ({ wins }) => at(wins, 0),
  load: () => import("./challenges.ts"),
};
