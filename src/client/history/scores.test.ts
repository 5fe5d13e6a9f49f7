import { expect, it } from "vitest";
import { goldenRush } from "../../games/golden-rush/index.ts";
import { allTime, leaderboard, winRecords } from "./scores.ts";

function played(name: string, size: number, score: number, changes = {}) {
  const players = [{ name }, { name: "Computer", level: "easy" }];
  const outcome = { ranks: [0, 1], reason: "rules" };
  return {
    game: "golden-rush",
    players,
    outcome,
    steps: 9,
    leaderboard: { size, scores: [score, 9000] },
    ...changes,
  };
}

/** Stores list the newest first. */
const inOrder = (...matches) => matches.reverse();

it("keeps three places for each size, where an earlier equal score stays ahead", () => {
  const places = leaderboard(
    inOrder(
      played("Ann Lee", 5, 300),
      played("Bob", 5, 300),
      played("Ann Lee", 5, 400),
      played("Cy", 5, 300),
      played("Di", 6, 350),
    ),
    goldenRush,
  );
  expect(places.map(({ name, size, score }) => `${name} ${size} ${score}`)).toEqual([
    "Ann Lee 5 400",
    "Di 6 350",
    "Ann Lee 5 300",
    "Bob 5 300",
  ]);
  expect(allTime(places)).toEqual(places.slice(0, 3));
});

it("leaves out losers, computers, draws, practice and unfinished matches", () => {
  const matches = inOrder(
    played("Ann", 5, 100, { outcome: { ranks: [1, 0], reason: "rules" } }),
    played("Ann", 5, 100, { outcome: { ranks: [0, 0], reason: "rules" } }),
    played("Ann", 5, 100, { practice: true }),
    played("Ann", 5, 100, { outcome: undefined }),
  );
  expect(leaderboard(matches, goldenRush)).toEqual([]);
  expect(winRecords(matches, goldenRush)).toEqual([{ name: "Ann", wins: 0, draws: 1, losses: 1 }]);
});
