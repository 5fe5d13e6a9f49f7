/** What a student gets to see: the site, replays with standard error, and the review of a folder. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { games } from "../src/games/index.ts";
import { PHONE, visit } from "./support/browser.ts";
import { handIn, QUICK, script, shellBot, wholeClass } from "./support/class.ts";
import { User } from "./support/command.ts";
import { openTerminal } from "./support/terminal.ts";

const MARKUP = '<img src=x onerror="alert(1)">';
const THINKER = script('(console.error("thinking at", message.step), "rock")');
const indexOf = (user: User) => pathToFileURL(join(user.folder, "site/index.html")).href;

test("--html writes a site that opens from disk, in which a bot's text stays text", async () => {
  const user = new User();
  handIn(user, {
    ann: { "bot.js": THINKER },
    bo: { ...shellBot("paper"), "bot.json": JSON.stringify({ name: MARKUP, run: "sh bot.sh" }) },
    cy: { "bot.js": `throw new Error(${JSON.stringify(`</pre>${MARKUP}`)})` },
    fay: {},
  });
  const { seed } = await user.json(wholeClass(user, "--throws", "60", "--matches", "4", "--html", "site"));
  // The seed would give away the deals of a league that goes on.
  expect(readFileSync(join(user.folder, "site/index.html"), "utf8")).not.toContain(seed);

  const visitor = await visit(indexOf(user), PHONE);
  await visitor.sees(MARKUP, "#standings");
  await visitor.sees(/fay/, "#left-out");
  await visitor.isAccessible();

  await visitor.follow("cy");
  await visitor.sees(/forfeited 8 matches by a crash/, "#forfeits");
  await visitor.isAccessible();
  await visitor.follow("ann");
  await visitor.sees(/too often: in 3 matches/, "#what-it-gets-wrong");
  await visitor.sees(`to ${MARKUP}`, "#worst-loss");
  expect(await visitor.page.locator("main img").count()).toBe(0);

  await visitor.follow("Standings");
  await visitor.follow(`0%: ann against ${MARKUP}, 0 wins, 0 draws and 4 losses`);
  await visitor.press("Next move");
  await visitor.press("Next move");
  expect(await visitor.page.locator(".recent b").allTextContents()).toEqual([MARKUP, MARKUP]);
  await visitor.isAccessible();
});

test.each(games)(
  "a cell of the cross-table replays $id, and a later run replaces the pages",
  async ({ id }) => {
    const user = new User();
    const run = (...bots: string[]) => user.json(["arena", id, ...bots, "--matches", "1", "--html", "site"]);
    await run("easy", "medium", "easy");
    await run("easy", "hard");
    const pages = ["assets", "bot-1.html", "bot-2.html", "index.html", "match-1-2-000001.html"];
    expect(readdirSync(join(user.folder, "site")).sort()).toEqual(pages);
    const visitor = await visit(indexOf(user));
    await visitor.page.locator(".cross-table td a").first().click();
    await visitor.button("Play").waitFor();
    await visitor.keys("End");
    await visitor.sees(/^([\d,]+) of \1$/, ".turn");
  },
);

test("standard error is kept with its step, within a bound, and shown in a replay", async () => {
  const user = new User();
  handIn(user, {
    ann: { "bot.js": THINKER },
    bo: { "bot.js": script('(console.error("\\x1b[2J".repeat(999)), "paper")') },
  });
  await user.json(wholeClass(user, "--throws", "300", "--records", "out"));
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
  expect(stdout).toMatch(/ann \| thinking at 298\n.+\nann \| thinking at 299\n/);
  expect(stdout).not.toContain("\x1b");
  const terminal = openTerminal(user, ["replay", record]);
  await terminal.sees("Standard error");
  terminal.type("l");
  await terminal.sees("ann | thinking at 0");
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
      "--throws",
      "60",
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
    /\d+ times in 2 matches.\n {2}Next time, [\s\S]+Its worst loss: Match 1-2-00000\d, to hard/,
  );
});

test("bots with equal results share a place on their pages, as in the grade book", async () => {
  const user = new User();
  handIn(user, { ann: shellBot("rock"), bo: shellBot("rock"), cy: shellBot("paper") });
  await user.json(wholeClass(user, "--html", "site"));
  const pages = [1, 2, 3].map((bot) => readFileSync(join(user.folder, `site/bot-${bot}.html`), "utf8"));
  expect(pages.map((page) => /(\d) of 3/.exec(page)?.[1])).toEqual(["2", "2", "1"]);
});

test("the report offers to review the student's bot, and not the level that it beat", async () => {
  const user = new User();
  handIn(user, { ann: shellBot("scissors") });
  const flags = ["--matches", "20", "--throws", "1", "--seed", "2", "--records", "out"];
  const command = ["arena", "rps", "class/ann", "easy", ...QUICK, ...flags];
  expect((await user.json(command)).worstLosses.map(({ name }) => name)).toEqual(["ann", "easy"]);
  expect((await user.run(command)).stdout).toContain("rushambo review out ann");
});
