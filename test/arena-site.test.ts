/** What a student gets to see: the site, replays with standard error, and the review of a folder. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handIn, QUICK, script, shellBot, THINKER, unconfinedClass } from "./support/class.ts";
import { User } from "./support/command.ts";
import { openTerminal } from "./support/terminal.ts";

test("standard error is kept with its step, within a bound, and shown in a replay", async () => {
  const user = new User();
  handIn(user, {
    ann: { "bot.js": THINKER },
    bo: { "bot.js": script('(console.error("\\x1b[2J".repeat(999)), "paper")') },
  });
  await user.json(unconfinedClass(user, "--throws", "300", "--records", "out"));
  const record = "out/1-2-000002.jsonl";
  const entries = readFileSync(join(user.folder, record), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const thoughts = entries.filter(({ type, seat }) => type === "stderr" && seat === 1);
  expect(thoughts.map(({ step, lines }) => lines.join() === `thinking at ${step}`)).toEqual(
    Array(300).fill(true),
  );
  expect(statSync(join(user.folder, record)).size).toBeLessThan(200_000);

  const { stdout } = await user.run(["replay", record]);
  expect(stdout).toMatch(/ann \| thinking at 298\n.+\nStep 299 of 300: .+\nann \| thinking at 299\n/);
  expect(stdout).not.toContain("\x1b");
  const terminal = openTerminal(user, ["replay", record, "--step", "91"]);
  await terminal.sees(/Standard error[\s\S]*Step 91 of 300/);
  terminal.type("l");
  await terminal.sees("ann | thinking at 91");
});

test("review sums up the faults of a bot's newest version in a folder", async () => {
  const user = new User();
  const run = (move: string) => {
    handIn(user, { ann: shellBot(move) });
    return user.json([
      "arena",
      "rps",
      "class/ann",
      "hard",
      "medium",
      ...QUICK,
      "--no-sandbox",
      "--throws",
      "60",
      "--seed",
      "1",
      "--records",
      "out",
    ]);
  };
  await run("dynamite");
  expect((await user.run(["review", "out", "ann"])).stdout).toMatch(
    /forfeited 4 matches[\s\S]+no play to review/,
  );
  const { worstLosses } = await run("rock");
  const review = await user.json(["review", "out", "Ann"]);
  expect(review).toMatchObject({ name: "ann", losses: 4, forfeits: [], reviewed: 4 });
  expect(review.faults[0]).toMatchObject({ label: expect.stringContaining("too often"), matches: 4 });
  expect(review.worstLoss.measure).toBe(worstLosses.find(({ name }) => name === "ann").measure);
  expect(await user.json(["review", "out", "class/ann"])).toEqual(review);
  expect(await user.run(["review", "out"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("ann, hard and medium"),
  });
});

test.each(["battleship", "golden-rush"])("review names what easy gets wrong at %s", async (game) => {
  const user = new User();
  await user.json([
    "arena",
    game,
    "easy",
    "hard",
    "--size",
    "7",
    "--matches",
    "2",
    "--seed",
    "s",
    "--records",
    "out",
  ]);
  const { stdout } = await user.run(["review", "out", "easy"]);
  expect(stdout).toMatch(
    /\d+ times in 2 matches.\n {2}Next time, [\s\S]+Its worst loss: Match 1-2-00000\d, against hard/,
  );
});

test("bots with equal results share a place on their pages, as in the grade book", async () => {
  const user = new User();
  handIn(user, { ann: shellBot("rock"), bo: shellBot("rock"), cy: shellBot("paper") });
  await user.json(unconfinedClass(user, "--html", "site"));
  const site = join(user.folder, "site");
  const pages = readdirSync(site).filter((name) => name.startsWith("bot-"));
  const places = pages.map((name) => /(\d) of 3/.exec(readFileSync(join(site, name), "utf8"))?.[1]);
  expect(places.sort()).toEqual(["1", "2", "2"]);
});

test("the report offers to review the student's bot, and not the level that it beat", async () => {
  const user = new User();
  handIn(user, { ann: shellBot("scissors") });
  const flags = ["--matches", "20", "--throws", "1", "--seed", "2", "--records", "out", "--no-sandbox"];
  const command = ["arena", "rps", "class/ann", "easy", ...QUICK, ...flags];
  expect((await user.json(command)).worstLosses.map(({ name }) => name)).toEqual(["ann", "easy"]);
  expect((await user.run(command)).stdout).toContain("rushambo review out ann");
});
