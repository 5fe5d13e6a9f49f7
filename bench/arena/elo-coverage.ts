/** How often the arena's 95% Elo interval holds the true rating, in simulated tournaments. */
import { expectedScore, rate } from "../../src/arena/statistics/elo.ts";
import { Ratio } from "../../src/arena/statistics/ratio.ts";
import { everyPairing } from "../../src/arena/tournament.ts";
import { at, range } from "../../src/core/lists.ts";
import type { Random } from "../../src/core/random.ts";
import { seededRandom } from "../../src/core/random.ts";
import { printTable, type Suite } from "../suite.ts";

const INTERVALS = 2400;
/** The number of bots, and of matches for each two. */
const FIELDS = [
  [2, 20],
  [2, 100],
  [4, 20],
  [4, 100],
  [12, 2],
  [12, 20],
  [30, 10],
] as const;
/** From the weakest bot to the strongest, with the others evenly between. */
const SPREADS = [0, 200, 400, 600, 800, 1200];

export function coverage(
  bots: number,
  matches: number,
  spread: number,
  intervals: number,
  random: Random,
): number {
  const truth = range(bots).map((place) => spread * (place / (bots - 1) - 0.5));
  const held = range(Math.ceil(intervals / bots)).flatMap(() => {
    const headToHeads = everyPairing(bots).map((pairing) => {
      const chance = expectedScore(at(truth, pairing[0]) - at(truth, pairing[1]));
      const play = (): number => (random.float() < chance ? 2 : 0);
      const score = new Ratio();
      for (let played = 0; played < matches; played += 2) score.add(play() + play(), 4);
      return { pairing, score };
    });
    return rate(headToHeads, bots).map(
      ({ low, high }, place) => low <= at(truth, place) && at(truth, place) <= high,
    );
  });
  return held.filter(Boolean).length / held.length;
}

export const run: Suite = async ({ scale, seed }) => {
  const random = seededRandom(seed);
  printTable(
    ["Bots", "Matches", ...SPREADS.map((spread) => `${spread} Elo`)],
    FIELDS.map(([bots, matches]) => [
      bots,
      matches,
      ...SPREADS.map(
        (spread) => `${(100 * coverage(bots, matches, spread, INTERVALS * scale, random)).toFixed(1)}%`,
      ),
    ]),
  );
};
