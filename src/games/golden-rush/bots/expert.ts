import type { Level } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { pickBest } from "../../../core/random.ts";
import { DIRECTIONS, legalSteps } from "../board.ts";
import type { GoldenRush } from "../types.ts";
import { DUEL_RESOURCES, duel } from "./duel.ts";
import { survey } from "./mine.ts";

const BUDGET = 100_000;

export const expert: Level<GoldenRush> = {
  style: "plans routes, races and blocks",
  create: ({ config, seat, random }) => ({
    move({ view }) {
      const situation = { config, seat, view };
      const values = duel(survey(situation, DUEL_RESOURCES), BUDGET);
      return pickBest(random, legalSteps(situation), (step) => at(values, DIRECTIONS.indexOf(step)));
    },
  }),
};
