/** The pages of `--html`, opened from disk in a browser. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { games } from "../../src/games/index.ts";
import { PHONE, visit } from "../support/browser.ts";
import { handIn, shellBot, THINKER, wholeClass } from "../support/class.ts";
import { User } from "../support/command.ts";

const MARKUP = '<img src=x onerror="alert(1)">';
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
  await visitor.sees(`against ${MARKUP}`, "#worst-loss");
  expect(await visitor.page.locator("main img").count()).toBe(0);

  await visitor.follow("Standings");
  await visitor.follow(`0%: ann against ${MARKUP}, 0 wins, 0 draws and 4 losses`);
  await visitor.press("Next move");
  await visitor.press("Next move");
  expect(await visitor.page.locator(".recent b").allTextContents()).toEqual(["<img src=x", "<img src=x"]);
  await visitor.isAccessible();
});

test("a student's feedback needs no other file, and replays their worst matches", async () => {
  const user = new User();
  handIn(user, { ann: { "bot.js": THINKER }, bo: shellBot("paper") });
  await user.json(wholeClass(user, "--throws", "60", "--feedback", "notes"));
  const visitor = await visit(pathToFileURL(join(user.folder, "notes/ann.html")).href, PHONE);
  await visitor.sees(/thinking at 59/, "#standard-error");
  await visitor.isAccessible();
  await visitor.follow("Watch match 1-2-000002");
  await visitor.press("Next move");
  await visitor.sees(/A classmate.*thinking at 0/s, "#app");
  await visitor.follow("Back to your feedback");
  await visitor.page.locator("#standard-error").waitFor();
});

test.each(games)(
  "a cell of the cross-table replays $id, and a later run replaces the pages",
  async ({ id }) => {
    const user = new User();
    const run = (...bots: string[]) => user.json(["arena", id, ...bots, "--matches", "1", "--html", "site"]);
    await run("easy", "medium", "easy");
    await run("easy", "hard");
    const botPage = expect.stringMatching(/^bot-\d+\.html$/);
    const pages = ["assets", botPage, botPage, "index.html", "match-1-2-000001.html"];
    expect(readdirSync(join(user.folder, "site")).sort()).toEqual(pages);
    const visitor = await visit(indexOf(user));
    await visitor.page.locator(".cross-table td a").first().click();
    await visitor.button("Play").waitFor();
    await visitor.keys("End");
    await visitor.sees(/^Step (\d+) of \1$/, ".turn");
  },
);
