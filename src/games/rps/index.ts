import { defineGame } from "../../core/define-game.ts";
import type { Game } from "../../core/game.ts";
import { arena } from "./arena.ts";
import { easy, hard, medium } from "./bots/basic.ts";
import { expert, hint } from "./bots/expert.ts";
import { study } from "./bots/study.ts";
import { daily } from "./daily/index.ts";
import { learning } from "./learning.ts";
import { configureOnline } from "./online.ts";
import { ratingGain, rules, settings } from "./rules.ts";
import { sampler } from "./sampler.ts";
import type { Rps } from "./types.ts";
import { wording } from "./wording.ts";

export const rps: Game<Rps> = defineGame({
  id: "rps",
  title: "Rock-Paper-Scissors",
  tagline: "A duel of hands, with any list of options",
  seats: { min: 2, max: 2 },
  hasSecrets: true,
  settings,
  rules,
  wording,
  arena,
  bots: { easy, medium, hard, expert },
  configureOnline,
  ratingGain,
  study,
  hint,
  reviewer: () => import("./review/index.ts"),
  skill: {
    version: 1,
    label: "Unpredictability",
    meaning:
      "The share of your throws that the expert would not have beaten. With three options, random play scores 67%.",
  },
  sampler,
  learning,
  daily,
});
