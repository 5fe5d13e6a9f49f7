import { expect, it } from "vitest";
import { drawn } from "../../../test/support/golden-rush.ts";
import { reasonOf } from "../../../test/support/match.ts";
import { unwrap } from "../../core/result.ts";
import { advance, parseWalk, stepsLeft } from "./walk.ts";

const START = drawn(["1..G.", ".....", "2...."]);

it.each([
  ["d", "right"],
  ["DDs", "right right down"],
  ["d d, s", "right right down"],
  ["right right down.", "right right down"],
  ["2 right and 1 down", "right right down"],
  ["go right x2, then down", "right right down"],
  ["right 2 down 1", "right right down"],
  ["→→↓", "right right down"],
  ["d1", "right right right"],
  ["walk to 1-D", "right right right"],
])("%j walks %s", (text, steps) => {
  expect(stepsLeft(START, unwrap(parseWalk(START, text))).join(" ")).toBe(steps);
});

it.each([
  ["", /"" is not a step/],
  ["?", /"\?" is not a step/],
  ["ddx", /"ddx" is not a step/],
  ["right, sideways", /"sideways" is not a step/],
  ["!d", /"!d" is not a step/],
  ["f1", /off the board, which runs from a1 to e5/],
  ["a0", /off the board/],
  ["a1", /there already/],
  ["a3", /other adventurer is there/],
  ["\u04412", /only looks Latin/],
  ["d".repeat(10_001), /limit of 10,000 steps/],
])("refuses walk %#", (text, reason) => expect(reasonOf(parseWalk(START, text))).toMatch(reason));

it("a walk ends with its last step, with its round, or when its resource is taken", () => {
  const [steps, toGold] = ["ds", "d1"].map((text) => unwrap(parseWalk(START, text)));
  expect(stepsLeft(START, advance(steps))).toEqual(["down"]);
  expect(stepsLeft(START, advance(advance(steps)))).toEqual([]);
  expect(stepsLeft(drawn(["1..G.", "2"], { round: 2 }), steps)).toEqual([]);
  expect(stepsLeft(drawn([".1.G.", "2"]), toGold)).toEqual(["right", "right"]);
  expect(stepsLeft(drawn([".1..2"]), toGold)).toEqual([]);
});
