import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { fitWidth } from "../../terminal/text.ts";
import { hasUnicode, toAscii } from "./ascii.ts";
import { changes, compose } from "./display.ts";

const RED = "\x1b[31m";
const lines = fc
  .array(fc.constantFrom("a", " ", "é", "e\u0301", "界", "😀", "◆", "─", RED))
  .map((parts) => parts.join(""));
const widths = fc.integer({ min: 2, max: 12 });

test("a fitted line is exactly as wide as asked, in Unicode and in ASCII", () => {
  fc.assert(
    fc.property(lines, widths, (line, width) => {
      expect(stringWidth(fitWidth(line, width))).toBe(width);
      const ascii = toAscii(fitWidth(line.normalize("NFC"), width)).replaceAll(RED, "");
      expect(ascii).toMatch(new RegExp(`^[ -~]{${width}}$`));
    }),
    { seed: 1 },
  );
});

test("a popup that covers half of a wide character leaves a space", () => {
  const under = { x: 0, y: 0, width: 6, height: 1, lines: ["界界界"] };
  const over = { x: 1, y: 0, width: 2, height: 1, lines: ["ok"], level: 1 };
  expect(compose([over, under], { width: 7, height: 1 })).toEqual([" ok 界 "]);
});

test("only the rows that have changed are sent", () => {
  expect(changes(["a", "b"], ["a", "b"])).toBe("");
  expect(changes(["a", "b"], ["a", "c"])).toBe("\x1b[?2026h\x1b[2;1Hc\x1b[?2026l");
});

test.each([
  [{ LANG: "en_GB.UTF-8" }, true],
  [{ LC_ALL: "C", LANG: "en_GB.UTF-8" }, false],
  [{ LC_ALL: "", LC_CTYPE: "C.utf8", LANG: "C" }, true],
  [{ LANG: "de_DE.ISO-8859-1" }, false],
])("the locale %o shows Unicode: %s", (variables, expected) => {
  expect(hasUnicode(variables)).toBe(expected);
});
