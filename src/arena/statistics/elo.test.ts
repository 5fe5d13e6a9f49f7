import { expect, test } from "vitest";
import { coverage } from "../../../bench/arena/elo-coverage.ts";
import { range } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { everyPairing } from "../tournament.ts";
import { rate } from "./elo.ts";
import { Ratio } from "./ratio.ts";

/** `halfPoints` gives side 0's score in one pair of matches, from 0 to 4. */
function ratings(bots: number, pairs: number, halfPoints: (pairing, index: number) => number) {
  const headToHeads = everyPairing(bots).map((pairing) => {
    const score = new Ratio();
    for (const index of range(pairs)) score.add(halfPoints(pairing, index), 4);
    return { pairing, score };
  });
  return rate(headToHeads, bots);
}

test("three points in four are a lead of 191 Elo", () => {
  const [first, second] = ratings(2, 10_000, (_, index) => (index % 2 ? 4 : 2));
  expect(first.elo - second.elo).toBeCloseTo(400 * Math.log10(3), 0);
  expect(first.elo + second.elo).toBeCloseTo(0);
});

test.each([2, 30])("a clean sweep among %i bots is finite, and in order", (bots) => {
  const all = ratings(bots, 500, () => 4);
  expect(all.flatMap(({ low, high }) => [low, high]).every(Number.isFinite)).toBe(true);
  expect(all.slice(1).every(({ elo }, above) => elo < all[above].elo)).toBe(true);
});

test("bots that have not played are level, with wide intervals", () => {
  for (const { elo, high } of ratings(3, 0, () => 0)) expect([elo, high > 300]).toEqual([0, true]);
});

test.each([
  [4, 100, 300],
  [12, 2, 300],
  [2, 20, 800],
  [2, 100, 600],
])(
  "about 19 intervals in 20 hold the true rating, for %i bots, %i matches and a spread of %i",
  (bots, matches, spread) => {
    const held = coverage(bots, matches, spread, 1200, seededRandom("coverage"));
    expect(held).toBeGreaterThan(0.92);
    expect(held).toBeLessThan(0.995);
  },
);
