import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { payoff, placeAt, positionOf } from "./circle.ts";
import { beats } from "./options.ts";

const lists = [3, 5, 7, 15, 101].flatMap((size) => ["half", "alternating"].map((rule) => ({ size, rule })));

test.each(lists)("the circle gives the table of $size options under $rule", ({ size, rule }) => {
  const list = { options: range(size).map(String), rule };
  const positions = range(size).map((place) => positionOf(list, place));
  expect(positions.map((position) => placeAt(list, position))).toEqual(range(size));
  expect(positions.map((one) => positions.map((other) => payoff(size, one, other)))).toEqual(
    range(size).map((one) => range(size).map((other) => beats(list, one, other) - beats(list, other, one))),
  );
});
