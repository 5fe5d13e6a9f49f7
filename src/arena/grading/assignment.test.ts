import { expect, test } from "vitest";
import { parseAssignment, parseSteps } from "./assignment.ts";

test.each(["my bots/ref=97.5,easy=60", " easy = 60% , my bots/ref=97.5,", "easy=60 my bots/ref=97.5"])(
  "%j is read with its lowest step first",
  (text) => {
    expect(parseSteps(text).value).toEqual([
      { opponent: "easy", percent: 60 },
      { opponent: "my bots/ref", percent: 97.5 },
    ]);
  },
);

test.each([
  ["easy", "such as easy=60"],
  ["", "1 to 20 steps"],
  ["easy=120", "a percentage from 0 to 100"],
  ["easy=", "a percentage from 0 to 100"],
  ["easy=60,easy=80", 'names "easy" twice'],
])("%j is refused", (text, cause) => {
  expect(parseSteps(text).message).toContain(cause);
});

test.each([
  [{ game: "rps", grade: { easy: 60 }, timeMS: 5 }, "Did you mean timeMs?"],
  [{ game: "rps", grade: { easy: 60 }, matches: 0 }, "matches must be a whole number"],
  [{ game: "rps" }, "must give its steps"],
  [{ grade: { easy: 60 } }, "must name its game"],
  [[], "must be given as an object"],
])("the assignment %j is refused", (json, cause) => {
  expect(parseAssignment(json).message).toContain(cause);
});
