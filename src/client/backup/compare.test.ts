import { expect, it } from "vitest";
import { lossesOf } from "./compare.ts";

const matches = (...all) => ({
  matches: all.map(([id, lines, copyOf]) => ({ summary: { id, copyOf }, lines })),
});
const rating = (name, score) => ({ ratings: [{ name, score }] });
const setting = (key, value) => ({ settings: [{ key, value }] });

it.each([
  ["a match that went on", matches(["a", "1\n"]), matches(["a", "1\n2\n"]), []],
  ["a match under another id", matches(["a", "1\n"]), matches(["b", "1\n"]), []],
  ["a restored copy that went on", matches(["a", "1\n"]), matches(["b", "1\n2\n", "a"]), []],
  ["later moves", matches(["a", "1\n2\n"]), matches(["a", "1\n"]), ["1 match"]],
  ["a match that went another way", matches(["a", "1\n2\n"]), matches(["a", "1\n3\n"]), ["1 match"]],
  ["one of two equal records", matches(["a", "1\n"], ["b", "1\n"]), matches(["a", "1\n"]), ["1 match"]],
  ["a rating that rose", rating("Ann", 5n), rating("ann", 9n), []],
  ["a rating that fell", rating("Ann", 9n), rating("Ann", 5n), ["1 rating"]],
  ["a person", rating("Ann", 0n), rating("Bob", 5n), ["1 rating"]],
  ["a changed setting", setting("sound", true), setting("sound", false), []],
  ["a missing setting", setting("sound", true), {}, ["1 setting"]],
  ["an older version's assessments", setting("skill:rps:1", { a: null }), setting("skill:rps:2", {}), []],
  [
    "a typed list",
    setting("lists:rps:options", ["a,b,c"]),
    setting("lists:rps:options", ["x,y,z"]),
    ["1 setting"],
  ],
])("finds what is lost with %s", (_, old, next, losses) => {
  const empty = { matches: [], ratings: [], settings: [] };
  expect(lossesOf({ ...empty, ...old }, { ...empty, ...next })).toEqual(losses);
});
