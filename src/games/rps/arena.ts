import type { ArenaRules } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { MAX_THROWS } from "./rules.ts";
import type { Rps } from "./types.ts";

/** The length of a match in the RoShamBo competitions. */
const THROWS = 1000;
const THROWS_PER_WIN = 10;

export const arena: ArenaRules<Rps> = {
  settings: (given) => {
    // Two bots that always draw would never finish a race.
    const forRace = Math.min(THROWS_PER_WIN * (Number(given.firstTo) || 0), MAX_THROWS);
    return { throws: Math.max(THROWS, forRace), ...given };
  },
  measure: {
    label: "Lead per 1,000 throws",
    scale: THROWS,
    isZeroSum: true,
    of: ({ view, seat }) => ({ amount: at(view.wins, seat) - at(view.wins, 1 - seat), outOf: view.throws }),
  },
};
