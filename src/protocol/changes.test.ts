import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges, changesBetween } from "./changes.ts";

const overTheWire = (value) => JSON.parse(JSON.stringify({ value })).value;

/** Values from few keys and leaves, so that two of them have much in common. */
const { value: similar } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, null, "", true),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("a", "b", "0", "__proto__", "toString"), tie("value")),
  ),
}));

test("the changes between any two values turn the one into the other, and leave the first as it was", () => {
  fc.assert(
    fc.property(similar, similar, (...values) => {
      const [before, after] = values.map(overTheWire);
      const text = JSON.stringify(before);
      expect(applyChanges(before, overTheWire(changesBetween(before, after)))).toEqual(after);
      expect(JSON.stringify(before)).toBe(text);
      expect(changesBetween(before, overTheWire(before))).toBeUndefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("only what has changed is sent", () => {
  const before = {
    round: 1,
    shots: ["a1", "b2"],
    things: [{ x: 1 }, { x: 2 }, { x: 3 }],
    gone: 1,
    none: undefined,
  };
  const after = { round: 1, shots: ["a1", "b2", "c3"], things: [{ x: 1 }, { x: 3 }], fresh: 2 };
  expect(changesBetween(before, after)).toEqual({
    shots: [2, 0, "c3"],
    things: [1, 1],
    fresh: [2],
    gone: [],
  });
});
