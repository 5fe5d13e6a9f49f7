import { describe, expect, it } from "vitest";
import { newMatch } from "../../../../test/support/match.ts";
import { range } from "../../../core/lists.ts";
import { pick, seededRandom } from "../../../core/random.ts";
import { DIRECTIONS, legalSteps } from "../board.ts";
import { goldenRush } from "../index.ts";
import { advance, destination, encodeMine, STEPS } from "./mine.ts";

/** Every situation of one round of random play. */
function situations(size: number, seed: string) {
  const random = seededRandom(seed);
  const match = newMatch(goldenRush, { size }).dealWith(random);
  const seen = [];
  while (match.view(null).round === 1 && seen.length < 60) {
    const situation = match.situation(match.toMove[0]);
    const move = pick(random, legalSteps(situation));
    match.play(situation.seat, move);
    seen.push({ situation, move, next: match.situation(1 - situation.seat) });
  }
  return seen.filter(({ next }) => next.view.round === 1);
}

describe("the searches' own form of the game", () => {
  it.each([5, 10, 25])("agrees with the rules on a board of %i", (size) => {
    for (const { situation, move, next } of range(3).flatMap((seed) => situations(size, `rules ${seed}`))) {
      const mine = encodeMine(situation, Infinity);
      const legal = STEPS.filter((step) => destination(mine, mine.start, step));
      expect(legal.map((step) => DIRECTIONS[step])).toEqual(legalSteps(situation));
      const after = advance(mine, mine.start, destination(mine, mine.start, DIRECTIONS.indexOf(move)));
      expect({ ...after, collectedHash: 0, prizes: after.prizes.toSorted() }).toEqual({
        ...encodeMine(next, Infinity).start,
        prizes: encodeMine(next, Infinity).start.prizes.toSorted(),
      });
    }
  });
});
