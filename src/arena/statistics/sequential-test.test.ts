import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { expectedScore } from "./elo.ts";
import { SequentialTest } from "./sequential-test.ts";

function decide(pairScore: () => number) {
  const sequential = new SequentialTest();
  let pairs = 0;
  for (; !sequential.verdict; pairs++) sequential.add(pairScore());
  return { ...sequential.verdict, pairs };
}

function verdictsAt(lead: number) {
  const random = seededRandom(`lead ${lead}`);
  const match = () => (random.float() < expectedScore(lead) ? 0.5 : 0);
  return range(200).map(() => decide(() => match() + match()).better);
}

test("a rout is settled in nine pairs", () => {
  expect([decide(() => 1), decide(() => 0)]).toEqual([
    { better: 0, pairs: 9 },
    { better: 1, pairs: 9 },
  ]);
});

test("bots that always draw are even", () => {
  expect(decide(() => 0.5).better).toBeNull();
});

test("one of two equal bots is called better at most one time in twenty", () => {
  expect(verdictsAt(0).filter((better) => better !== null).length).toBeLessThanOrEqual(10);
});

test("a lead of 40 Elo is found", () => {
  expect(verdictsAt(40).filter((better) => better === 0).length).toBeGreaterThanOrEqual(195);
});
