import type { Encoding } from "../../core/learning.ts";
import { at } from "../../core/lists.ts";
import { placeOf } from "./options.ts";
import type { Rps, RpsConfig } from "./types.ts";

const THROWS_SEEN = 5;
const SHORT_THROWS = 50;

/** For each of the last throws, the latest first: one number for each option of mine, and then for each of the rival's. */
export function learning(config: RpsConfig): Encoding<Rps> {
  const count = config.options.length;
  return {
    actions: config.options,
    size: THROWS_SEEN * 2 * count,
    observe({ seat, events }, observation) {
      for (let age = 0; age < Math.min(THROWS_SEEN, events.length); age++) {
        const { moves } = at(events, events.length - 1 - age);
        for (const [side, mover] of [seat, 1 - seat].entries())
          observation[(2 * age + side) * count + (placeOf(config, at(moves, mover)) ?? 0)] = 1;
      }
    },
    mask: (_, mask) => void mask.fill(1),
    score: ({ seat, view: { wins } }) => at(wins, seat) - at(wins, 1 - seat),
    short: { config: { throws: SHORT_THROWS } },
  };
}
