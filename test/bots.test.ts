import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RUSHAMBO, survivors, unruly } from "./support/bots.ts";
import { lines, User } from "./support/command.ts";
import { expectStarterToPlay, VARIANTS } from "./support/starters.ts";

const NO_HURRY = "--time-ms 60000 --jobs 1 --seed s";

describe("new-bot", () => {
  test.each(
    Object.keys(VARIANTS).flatMap((game) => [
      [game, "js"],
      [game, "ts"],
    ]),
  )("prints a command with which the %s starter in %s finishes a tournament", expectStarterToPlay);

  test("never overwrites a file", async () => {
    const user = new User();
    writeFileSync(join(user.folder, "bot.js"), "mine");
    const { status, stderr } = await user.run(["new-bot", "rps", "."]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("bot.js already exists")]);
    expect(readFileSync(join(user.folder, "bot.js"), "utf8")).toBe("mine");
  });
});

describe("bot", () => {
  test.each([
    ["rps", "--throws 50"],
    ["battleship", "--fire streak --fleet 3,3,2"],
    ["golden-rush", "--size 6"],
  ])("plays %s just as its level does inside the arena", async (game, rules) => {
    const user = new User();
    const against = async (bot: string) => {
      const { standings } = await user.json([
        "arena",
        game,
        bot,
        "medium",
        ...`${rules} --matches 4 ${NO_HURRY}`.split(" "),
      ]);
      return standings.map(({ bot, name, ...results }) => results);
    };
    expect(await against(`${RUSHAMBO} bot ${game} hard`)).toEqual(await against("hard"));
  });

  const start = {
    type: "start",
    protocol: 1,
    game: "rps",
    seat: 0,
    seats: 2,
    config: {},
    memory: 7,
    mood: "new",
  };
  const rock = { type: "throw", moves: ["paper", "rock"], winner: 0 };
  const turn = (events: object[]) => ({ type: "turn", step: 1, view: { throws: 1, wins: [1, 0] }, events });
  const input = (...messages: object[]) => messages.map((message) => JSON.stringify(message));

  test("takes a byte order mark, CRLF, blank lines, unknown types, updates and very long turns", async () => {
    const match = input(
      start,
      { type: "chat" },
      { type: "update", events: [...Array(20).fill(rock), { type: "confetti" }] },
      turn([]),
    );
    const long = input({ type: "end" }, start, turn(Array(5000).fill({ ...rock, moves: ["rock", "paper"] })));
    const ran = await new User().run(
      ["bot", "rps", "expert"],
      `\ufeff${[...match, "", ...long].join("\r\n")}`,
    );
    expect(ran).toEqual({ status: 0, stdout: "paper\nscissors\n", stderr: "" });
  });

  test.each([
    [["rock"], 'line 1: "rock" is not a whole JSON object'],
    [input(turn([])), "line 1: This turn comes before"],
    [input({ ...start, game: "battleship" }), 'This bot plays rps, but the match is of "battleship"'],
    [input({ ...start, seat: 2 }), 'Its "seat" must be'],
    [input(start, turn([{ type: "throw" }])), "line 2: The view or the events"],
  ])("explains input that it cannot play from (%#)", async (typed, reason) => {
    const ran = await new User().run(["bot", "rps", "hard"], lines(typed));
    expect(ran).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
  });
});

describe("--opponent", () => {
  const play = (user: User, bot: string) =>
    user.run(["rps", "--opponent", bot, "--no-save"], lines("Ann", "", "paper", "rock", "paper", "!exit"));

  test("plays a person's own bot, by its bare path, and ends it", async () => {
    const user = new User();
    writeFileSync(join(user.folder, "my bot"), `#!/bin/sh\nexec ${unruly("none", "stubborn")}`);
    chmodSync(join(user.folder, "my bot"), 0o755);
    const { stdout, status } = await play(user, "my bot");
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining("chose rock and failed\nThere is a draw (rock)\n"),
    ]);
    expect(survivors(user)).toEqual([]);
  });

  test("says why the bot forfeits", async () => {
    const { stdout, stderr } = await play(new User(), unruly("illegal"));
    expect(stdout).toContain("made an illegal move. Ann won.");
    expect(stderr).toMatch(/forfeits\. It played "dynamite".+\n {2}\| my last words/);
  });

  test("reports a command that cannot start before play", async () => {
    expect(await play(new User(), "node missing.js")).toEqual({
      status: 2,
      stdout: "",
      stderr: 'rushambo: The bot "node missing.js" cannot start: there is no file missing.js.\n',
    });
  });
});

test("bot battleship places ships whose names look like squares", async () => {
  const config = {
    size: 26,
    fleet: [
      { ship: "s1", length: 3 },
      { ship: "s2", length: 2 },
    ],
  };
  const oceans = [0, 1].map(() => ({ afloat: ["s1", "s2"], shots: [] }));
  const messages = [
    { type: "start", game: "battleship", seat: 0, seats: 2, config },
    { type: "turn", step: 0, view: { phase: "place", shots: 0, fleet: [], oceans }, events: [] },
  ];
  const input = lines(messages.map((message) => JSON.stringify(message)));
  const { stdout } = await new User().run(["bot", "battleship", "expert"], input);
  expect(stdout).toMatch(/^s1 \w+-\w+, s2 \w+-\w+\n$/);
});
