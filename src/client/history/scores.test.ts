import { expect, it } from "vitest";
import { goldenRush } from "../../games/golden-rush/index.ts";
import { allTime, leaderboard, winRecords } from "./scores.ts";

let matchesMade = 0;

function played(name: string, size: number, score: number, changes = {}) {
  const players = [{ name }, { name: "Computer", level: "easy" }];
  const outcome = { ranks: [0, 1], reason: "rules" };
  return {
    id: `${matchesMade++}`,
    game: "golden-rush",
    players,
    names: [name, null],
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

it.each(["time", "resign"])("gives a win by %s a place only if the winner was ahead", (reason) => {
  const won = (name, scores) =>
    played(name, 5, 0, { outcome: { ranks: [0, 1], reason }, leaderboard: { size: 5, scores } });
  const places = leaderboard([won("Ann", [100, 200]), won("Bob", [200, 100])], goldenRush);
  expect(places.map(({ name }) => name)).toEqual(["Bob"]);
});

it("gives no place for a score of 0, nor for a version that does not count", () => {
  const matches = inOrder(
    played("Ann", 5, 0),
    played("Bob", 5, 100),
    played("Bob", 5, 200, { isSpare: true }),
  );
  expect(leaderboard(matches, goldenRush)).toEqual([{ size: 5, name: "Bob", score: 100, against: "easy" }]);
  expect(winRecords(matches, goldenRush).map(({ wins }) => wins)).toEqual([1, 1]);
});
