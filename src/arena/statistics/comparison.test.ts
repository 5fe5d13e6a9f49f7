import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { Comparison } from "./comparison.ts";
import { expectedScore } from "./elo.ts";

/** `lead` gives side 0's lead in one match, whose sign decides the match. */
function decide(lead: () => number) {
  const comparison = new Comparison();
  let matches = 0;
  let halfway = 0;
  for (; !comparison.verdict; matches += 2) {
    const leads = [lead(), lead()];
    comparison.add({ score: 0.5 + (Math.sign(leads[0]) + Math.sign(leads[1])) / 4, leads });
    if (matches === 200) halfway = comparison.expectedMatches;
  }
  return { ...comparison.verdict, matches, halfway };
}

function verdictsAt(elo: number, size = (_random) => 1) {
  const random = seededRandom(`lead ${elo}`);
  return range(100).map(() => decide(() => (random.float() < expectedScore(elo) ? 1 : -1) * size(random)));
}

test("a rout is settled in 20 matches", () => {
  expect([decide(() => 1), decide(() => -1)]).toMatchObject([
    { better: 0, matches: 20 },
    { better: 1, matches: 20 },
  ]);
});

test("bots that always draw are even", () => {
  expect(decide(() => 0).better).toBeNull();
});

test("one of two equal bots is called better at most one time in twenty", () => {
  const verdicts = verdictsAt(0, (random) => random.float() / 10);
  expect(verdicts.filter(({ better }) => better !== null).length).toBeLessThanOrEqual(5);
});

test("a lead of 40 Elo is found, in about as many matches as were foretold", () => {
  const verdicts = verdictsAt(40);
  const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
  const ratios = verdicts.filter(({ halfway }) => halfway).map(({ halfway, matches }) => halfway / matches);
  expect(verdicts.filter(({ better }) => better === 0).length).toBeGreaterThanOrEqual(95);
  expect(Math.abs(Math.log2(median(ratios)))).toBeLessThan(1);
});

test("wide wins and narrow losses settle it sooner than wins alone", () => {
  const random = seededRandom("wide");
  const verdict = decide(() => (random.float() < 0.53 ? 0.1 : -0.02));
  expect(verdict).toMatchObject({ better: 0, isByLead: true });
  expect(verdict.matches).toBeLessThan(200);
});

test("a bot that loses most matches is not called better for a few wide wins", () => {
  let count = 0;
  expect(decide(() => (++count % 3 === 0 ? 0.9 : -0.01)).better).toBe(1);
});
