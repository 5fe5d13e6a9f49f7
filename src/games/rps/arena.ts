import type { Contest } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Rps } from "./types.ts";

/** The length of a match in the RoShamBo competitions. */
const THROWS = 1000;

export const arena: Contest<Rps> = {
  settings: (given) => (given.firstTo === undefined ? { throws: THROWS, ...given } : given),
  measure: {
    label: "Lead per 1,000 throws",
    scale: THROWS,
    of: ({ view, seat }) => ({ amount: at(view.wins, seat) - at(view.wins, 1 - seat), outOf: view.throws }),
  },
};
