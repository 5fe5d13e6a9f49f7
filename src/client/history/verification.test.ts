import { expect, it } from "vitest";
import { makeHeader } from "../../core/header.ts";
import { Match } from "../../core/match.ts";
import { unwrap } from "../../core/result.ts";
import { rps } from "../../games/rps/index.ts";
import { describeVerdict, verdictOn } from "./verification.ts";

it.each([
  [{ name: "Computer", level: "easy" }, true],
  [{ name: "Bob" }, false],
])("says when the computer's hidden moves have no seal: %o", (opponent, isSaid) => {
  const match = new Match(rps, unwrap(makeHeader(rps, { players: [{ name: "Ann" }, opponent] })));
  for (const seat of [0, 1, 0, 1]) match.play(seat, "rock");
  const verdict = describeVerdict(verdictOn(match)).join(" ");
  expect(verdict.includes("the computer made 2 hidden moves with no seal")).toBe(isSaid);
});
