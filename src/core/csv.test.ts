import { expect, test } from "vitest";
import { formatCsv } from "./csv.ts";

test("rows end in CRLF, after a byte order mark, and numbers stay numbers", () => {
  expect(
    formatCsv([
      ["name", "elo", "time"],
      ["Zoë", -12.5, null],
    ]),
  ).toBe("\ufeffname,elo,time\r\nZoë,-12.5,\r\n");
});

test.each([
  ["Ann 2", "Ann 2"],
  ['Ann, "the best"', '"Ann, ""the best"""'],
  ["a;=1+1", '"a;=1+1"'],
  ["=1+1", "'=1+1"],
  [" +1", "' +1"],
  ["-ann", "'-ann"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["007", "'007"],
  ["1e5", "'1e5"],
  ["3/4", "'3/4"],
  ["True", "'True"],
])("the text %j is written %j", (text, written) => {
  expect(formatCsv([[text]])).toBe(`\ufeff${written}\r\n`);
});
