import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Grid } from "../src/games/battleship/grid.ts";
import { lines, ROOT, User } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const EVERY_SQUARE = Grid.of(8).squares;
const DAILY = ["daily", "battleship", "--date", "2026-03-01"];

test("Battleship's challenge takes squares at once, counts its first try, and can be tried again", async () => {
  const user = new User();
  expect((await user.run(DAILY, lines("a1", "a1"))).stdout).toMatch(
    /Par is \d+ shots[\s\S]*already played that/,
  );
  const { stdout } = await user.run(DAILY, lines(EVERY_SQUARE.slice(1)));
  expect(stdout).toMatch(/So far: 1 shot,[\s\S]*\nMiss\.\n[\s\S]*You sunk computer's[\s\S]*Congratulations!/);
  expect(stdout).not.toContain("Player's Ocean");
  expect(stdout).toMatch(
    /Rushambo, 2026-03-01\nBattleship \(played late\), \d+ shots: .* par .*\n[.x# ]+\nKey: .*\n$/,
  );
  expect((await user.run(DAILY, lines("a1"))).stdout).toMatch(/^You have played this challenge already/);
  expect(await user.json(["verify"])).toMatchObject({ finished: true });
  expect((await user.run(["review"])).stdout).toMatch(/Try it again\n {2}1\. Step \d+/);
  expect((await user.run(["retry"], lines("h8", "again", "h7", "quit"))).stdout).toMatch(
    /Find a better move[\s\S]*h8 had a hit chance[\s\S]*Find a better move[\s\S]*h7 had a hit chance/,
  );
  expect(await user.json(["history"])).toHaveLength(1);
});

test("a date that is wrong or still to come is wrong usage", async () => {
  for (const date of ["2026-02-30", "2999-01-01"])
    expect((await new User().run(["daily", "rps", "--date", date])).status).toBe(2);
});

test("what release 1.0 stored shows in progress", async () => {
  const user = new User();
  cpSync(join(ROOT, "test/fixtures/format-1"), user.home, { recursive: true });
  const { games } = await user.json(["progress", "golden-rush", "--name", "ann"]);
  expect(games[0].levels.filter(({ wins }) => wins === 1)).toHaveLength(1);
  expect(games[0].skill).toHaveLength(1);
  // The record needs no review, so it comes first.
  expect((await user.run(["progress"])).stdout).toMatch(/Golden Rush +\w+ +1 +0 +0\n.*see a trend/s);
  expect((await user.run(["scores", "golden-rush"])).stdout).toMatch(/Against\n +1 +Ann +420 +5 +\w+/);
});

test("the full screen leads from a challenge to a retry, the streak and progress", async () => {
  const terminal = openTerminal(new User(), []);
  await terminal.sees("Daily challenge");
  terminal.type(`d${KEYS.down}${KEYS.enter}`);
  await terminal.sees(/0 shots, par \d+/);
  for (const square of EVERY_SQUARE) {
    const shots = Number(/(\d+) shots?, par/.exec(terminal.screen())[1]);
    if (terminal.screen().includes("Challenge over")) break;
    terminal.type(square + KEYS.enter);
    await terminal.sees(new RegExp(`${shots + 1} shots?, par[\\s\\S]*(Aim|Challenge over)`));
  }
  terminal.type("v");
  await terminal.sees("press its number");
  terminal.type("1");
  await terminal.sees("Find a better move");
  terminal.type(`h8${KEYS.enter}`);
  await terminal.sees("h8 had a hit chance");
  terminal.type("qqq");
  await terminal.sees(/Rushambo, \d{4}[\s\S]*Streak: 1 day/);
  terminal.type(KEYS.left);
  await terminal.sees("An earlier day adds to no streak");
  terminal.type("qp");
  await terminal.sees(/Aim: \d+%/);
});
