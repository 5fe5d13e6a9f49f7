import { expect, it, vi } from "vitest";
import { reasonOf } from "../../test/support/match.ts";
import { fold, foldName, parseName, printableJson, quote } from "./text.ts";

it.each([
  [" ROCK ", "rock"],
  ["Zoe\u0308", "ZOË"],
  ["STRASSE", "straße"],
  ["ΟΔΟΣ", "οδοσ"],
  ["ｒｏｃｋ", "rock"],
  ["big \t rock", "big rock"],
])("reads %j as %j", (typed, same) => {
  expect(fold(typed)).toBe(fold(same));
});

it("counts a name's length in characters", () => {
  expect(parseName("😀".repeat(64)).ok).toBe(true);
  expect(reasonOf(parseName("😀".repeat(65)))).toMatch(/limit of 64 characters/);
});

it.each(["a\x1b[2Jb", "a\nb", "a\0", "a\x9bb", "a\u202eb"])(
  "refuses the name %j, and does not repeat its control",
  (name) => {
    expect(reasonOf(parseName(name))).toMatch(/^The name "a\ufffd.*control character/);
  },
);

it("quotes only the start of a long text", () => {
  expect(quote("x".repeat(100_000))).toBe(`"${"x".repeat(39)}…"`);
});

it("writes JSON with no control character in it, and loses nothing", () => {
  const name = "A\u009b31m\u202e\n";
  expect(printableJson(name)).toBe('"A\\u009b31m\\u202e\\n"');
  expect(JSON.parse(printableJson(name))).toBe(name);
});

it("takes names that look alike for one, and leaves other typed text apart", () => {
  expect(foldName("\u200eO’Ha\u200bre\u2011Li")).toBe(foldName("o'hare-li"));
  expect(fold("O’Hare")).not.toBe(fold("O'Hare"));
});

it.each([
  ["a name", parseName, "\u0301\u0323"],
  ["typed text", fold, "\u0301\u0323"],
  ["typed text with half-width marks", fold, "\u0301\uff9e"],
])("never normalises a long run of marks in %s", (_, read, marks) => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  read(`a${marks.repeat(32_000)}`);
  const runs = normalize.mock.contexts.flatMap((text) => text.split("\u034f"));
  normalize.mockRestore();
  expect(Math.max(...runs.map(({ length }) => length))).toBeLessThanOrEqual(512);
});
