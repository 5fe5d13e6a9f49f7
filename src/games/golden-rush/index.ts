import { defineGame } from "../../core/define-game.ts";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { arena } from "./arena.ts";
import { easy, hard, medium } from "./bots/basic.ts";
import { expert } from "./bots/expert.ts";
import { loadWeights } from "./bots/load-weights.ts";
import { daily } from "./daily/index.ts";
import { hint } from "./hint.ts";
import { learning } from "./learning.ts";
import { rules, settings } from "./rules.ts";
import { sampler } from "./sampler.ts";
import type { GoldenRush } from "./types.ts";
import { wording } from "./wording.ts";

/** Each player's first step of a new round gets extra time, for reading the last round's result. */
const BREAK_CLOCK_FACTOR = 2;

export const goldenRush: Game<GoldenRush> = defineGame({
  id: "golden-rush",
  title: "Golden Rush",
  tagline: "A race through a mine for diamonds and gold",
  seats: { min: 2, max: 2 },
  hasSecrets: false,
  settings,
  rules,
  wording,
  arena,
  bots: { easy, medium, hard, expert },
  leaderboard: { size: (config) => config.size, score: (view, seat) => at(view.players, seat).total },
  clockFactor: ({ round }, events) =>
    round > 1 && events.slice(-2).some(({ type }) => type === "round") ? BREAK_CLOCK_FACTOR : 1,
  loadExpert: loadWeights,
  hint,
  reviewer: () => loadWeights().then(() => import("./review/index.ts")),
  skill: {
    version: 1,
    label: "Sound steps",
    meaning:
      "The share of your steps that would lose less than 10 points against a rival who plays the best replies.",
  },
  sampler,
  learning,
  daily,
});
