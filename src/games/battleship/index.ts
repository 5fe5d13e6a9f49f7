import { defineGame } from "../../core/define-game.ts";
import type { Game } from "../../core/game.ts";
import { arena } from "./arena.ts";
import { easy, hard, medium } from "./bots/basic.ts";
import { expert } from "./bots/expert.ts";
import { study } from "./bots/study.ts";
import { daily } from "./daily/index.ts";
import { hint } from "./hint.ts";
import { learning } from "./learning.ts";
import { MAX_SEATS, rules, settings } from "./rules.ts";
import { sampler } from "./sampler.ts";
import type { Battleship } from "./types.ts";
import { wording } from "./wording.ts";

const PLACING_CLOCK_FACTOR = 4;

export const battleship: Game<Battleship> = defineGame({
  id: "battleship",
  title: "Battleship",
  tagline: "Hide your fleet, and find theirs first",
  seats: { min: 2, max: MAX_SEATS },
  hasSecrets: true,
  settings,
  rules,
  wording,
  arena,
  bots: { easy, medium, hard, expert },
  clockFactor: ({ phase }) => (phase === "place" ? PLACING_CLOCK_FACTOR : 1),
  isOut: ({ oceans }, seat) => oceans[seat]?.afloat.length === 0,
  study,
  hint,
  reviewer: () => import("./review/index.ts"),
  skill: {
    version: 1,
    label: "Aim",
    meaning: "How likely your shots were to hit, compared with the best ones available. Luck plays no part.",
  },
  sampler,
  learning,
  daily,
});
