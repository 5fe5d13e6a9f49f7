import { expect, it } from "vitest";
import { range } from "../../core/lists.ts";
import { bracketBranches, bracketRounds } from "./bracket.ts";

/** A bracket of 32 in which the first of each pair has won, for some rounds. */
function after(rounds: number) {
  const slots = (round: number) =>
    range(32 / 2 ** round).map((slot) => (round > rounds ? null : `P${slot * 2 ** round}`));
  return bracketRounds({ bracket: range(6).map(slots) });
}

it("cuts a large bracket into branches that hold every match of the open round", () => {
  const branches = bracketBranches(after(0), 3);
  expect(branches.map((rounds) => rounds.map(({ matches }) => matches.length))).toEqual(
    Array(4).fill([4, 2, 1]),
  );
  expect(branches.flatMap(([first]) => first.matches)).toEqual(after(0)[0].matches);
});

it.each([
  [1, 2, "Round of 16"],
  [2, 1, "Quarter-finals"],
  [5, 1, "Quarter-finals"],
])("after %i rounds, it has %i branches from the %s", (rounds, count, title) => {
  expect(bracketBranches(after(rounds), 3).map(([first]) => first.title)).toEqual(Array(count).fill(title));
});

it("has no branches without a bracket", () => {
  expect(bracketBranches(bracketRounds({}), 3)).toEqual([]);
});
