import { describe, expect, it } from "vitest";
import { newMatch, playAll, reasonOf } from "../../../test/support/match.ts";
import { range } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { rps } from "./index.ts";
import { beatenBy, beats, parseOptions, resemblesRpsls } from "./options.ts";

const RULES = ["half", "alternating"] as const;
const pairsOf = (list) =>
  list.options.flatMap((name, place) => beatenBy(list, place).map((loser) => `${name}>${loser}`));

describe("who beats whom", () => {
  it.each(RULES)("gives rpsls its ten well-known pairs when the rule is %s", (rule) => {
    const known =
      "scissors>paper paper>rock rock>lizard lizard>spock spock>scissors scissors>lizard lizard>paper paper>spock spock>rock rock>scissors";
    expect(pairsOf(unwrap(parseOptions("RPSLS", rule))).sort()).toEqual(known.split(" ").sort());
  });

  it.each(RULES)("is balanced for every odd size to 101 under %s", (rule) => {
    for (let count = 3; count <= 101; count += 2) {
      const list = unwrap(parseOptions(range(count), rule));
      expect(range(count).map((place) => beatenBy(list, place).length)).toEqual(
        Array(count).fill((count - 1) / 2),
      );
      expect(
        range(count).filter((i) => range(i).some((j) => beats(list, i, j) === beats(list, j, i))),
      ).toEqual([]);
    }
  });

  it("follows the rule for a typed list, and notices one that was meant to be rpsls", () => {
    const typed = unwrap(parseOptions("rock,paper,scissors,lizard,spock", "half"));
    expect(pairsOf(typed)).toEqual(expect.arrayContaining(["spock>lizard", "rock>lizard", "scissors>rock"]));
    expect(resemblesRpsls(typed)).toBe(true);
    expect(resemblesRpsls(unwrap(parseOptions("rpsls", "half")))).toBe(false);
  });

  it("has rock beat the seven before it in rps15", () => {
    expect(beatenBy(unwrap(parseOptions("rps15", "alternating")), 0)).toEqual(
      "sponge wolf tree human snake scissors fire".split(" "),
    );
  });
});

describe("a typed list", () => {
  it.each([
    ["", ["rock", "paper", "scissors"]],
    [" a , b,,c, ", ["a", "b", "c"]],
    ["a;b;c", ["a", "b", "c"]],
    ["1,2,3", ["1", "2", "3"]],
    ["Big Rock,石,ножницы", ["Big Rock", "石", "ножницы"]],
    ["constructor,__proto__,toString", ["constructor", "__proto__", "toString"]],
  ])("%j is read", (text, options) => {
    expect(unwrap(parseOptions(text, "half")).options).toEqual(options);
  });

  it.each([
    ["a,b,c,d", /odd number.*has 4/],
    ["a", /at least 3/],
    ["a,B,b", /"b" is repeated/],
    ["é,e\u0301,f", /repeated/],
    ["a,b,!c", /starts with "!"/],
    [`a,b,${"c".repeat(65)}`, /limit of 64/],
    [range(1003).join(), /limit of 1,001/],
  ])("%# is refused with its reason", (text, reason) => {
    expect(reasonOf(parseOptions(text, "half"))).toMatch(reason);
  });

  it("may have 1,001 options", () => {
    expect(parseOptions(range(1001).join(), "half").ok).toBe(true);
  });
});

describe("a match", () => {
  it("ends after its throws, and equal wins draw", () => {
    const match = newMatch(rps, { throws: 2 });
    playAll(match, ["rock", "paper", "rock", "scissors"]);
    expect(match.outcome).toEqual({ ranks: [0, 0], reason: "rules" });
  });

  it("ends at the first to its wins, draws not counted", () => {
    const match = newMatch(rps, { firstTo: 2 });
    playAll(match, ["rock", "paper", "rock", "rock", "rock", "paper"]);
    expect(match.outcome?.ranks).toEqual([1, 0]);
    expect([0, 1].map((seat) => rps.ratingGain?.(match.view(seat), seat))).toEqual([50, 250]);
  });
});
