import { expect, test } from "vitest";
import { judgeStep } from "../../../bench/arena/step-errors.ts";
import { range, sum } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { StepTest } from "./step-test.ts";

/** `lead` gives the bot's lead in one match, whose sign decides the match. */
function judge(most: number, lead: () => number) {
  const step = new StepTest();
  let matches = 0;
  for (; matches < most && !step.isDecided; matches += 2) {
    const leads = [lead(), lead()];
    step.add({ score: 0.5 + sum(leads.map(Math.sign)) / 4, leads });
  }
  return { ...step.outcome, matches };
}

/** A class whose bots each win this share of their matches. */
function judgeClass(size: number, most: number, share: number) {
  const random = seededRandom(`${most} matches at ${share}`);
  return range(size).map(() => judgeStep(share, most, random));
}

test.each([10, 20, 40, 200])("of 1,000 even bots none fails by luck in %i matches", (most) => {
  expect(judgeClass(1000, most, 0.5).filter(({ passed }) => !passed)).toEqual([]);
});

test("few even bots are marked close after 1,000 matches", () => {
  expect(judgeClass(200, 1000, 0.5).filter(({ close }) => close).length).toBeLessThan(6);
});

test("a bot that takes 40% of the points fails", () => {
  expect(judgeClass(200, 1000, 0.4).filter(({ passed }) => passed).length).toBeLessThan(6);
});

test("a bot that is somewhat behind fails or is marked close", () => {
  const clearPasses = judgeClass(300, 200, 0.35).filter(({ passed, close }) => passed && !close);
  expect(clearPasses.length).toBeLessThanOrEqual(3);
});

test("a sweep ends early either way", () => {
  expect([judge(200, () => 1), judge(200, () => -1)]).toEqual([
    { passed: true, close: false, matches: 16 },
    { passed: false, close: false, matches: 38 },
  ]);
});

test("in four matches, routs fail and narrow losses pass, and both are marked close", () => {
  const playing = (...leads: number[]) => judge(4, () => leads.pop());
  expect([playing(-0.9, -0.95, -0.92, -0.88), playing(-0.01, -0.06, -0.02, -0.04)]).toMatchObject([
    { passed: false, close: true },
    { passed: true, close: true },
  ]);
});

test("two narrow losses that happen to be equal are no rout", () => {
  expect(judge(2, () => -0.15)).toMatchObject({ passed: true, close: true });
});

test("eight wins in forty fail, however narrow the losses", () => {
  let count = 0;
  expect(judge(40, () => (++count % 5 === 0 ? 0.05 : -0.01)).passed).toBe(false);
});
