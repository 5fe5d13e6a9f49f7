import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { widthOf, wrap } from "./text.ts";

test("the quick way of measuring agrees with the full one", () => {
  const characters = Array.from({ length: 0x2700 }, (_, code) => String.fromCodePoint(code));
  expect(characters.filter((each) => widthOf(each) !== stringWidth(each))).toEqual([]);
});

test("wrapping loses no character, and leaves no line too long", () => {
  const characters = fc.array(fc.constantFrom("a", " ", "é", "e\u0301", "界", "😀", "◆", "─"));
  fc.assert(
    fc.property(characters, fc.integer({ min: 2, max: 12 }), (parts, width) => {
      const text = parts.join("");
      const wrapped = wrap(text, width);
      expect(wrapped.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect(wrapped.filter((each) => stringWidth(each) > width)).toEqual([]);
    }),
    { seed: 1 },
  );
});
