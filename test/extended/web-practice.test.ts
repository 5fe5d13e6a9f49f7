import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { challengeOn } from "../../src/core/daily.ts";
import { battleship } from "../../src/games/battleship/index.ts";
import { parseLayout } from "../../src/games/battleship/placement.ts";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { ROOT, User } from "../support/command.ts";
import { serve } from "../support/server.ts";
import { staticHost } from "../support/static-host.ts";

const DAYS = 7;

/** Clicks in the page, as hundreds of real clicks would be slow. */
const fire = (ann: Visitor, square: string) =>
  ann.move(() => ann.cell("Computer's Ocean", square).dispatchEvent("click"));

/** The date's ships, each left for so many shots at open water once it has been hit. */
async function shotsFor(date: string, strays: number): Promise<string[]> {
  const { rival } = await challengeOn(battleship.id, battleship.daily, date);
  const ships = parseLayout(battleship.daily.config, rival().move()).value.map(({ squares }) => squares);
  const water = [..."abcdefgh"]
    .flatMap((column) => [1, 8, 4].map((row) => column + row))
    .filter((square) => !ships.flat().includes(square));
  const [[first, ...rest], ...others] = ships;
  return [first, ...water.slice(0, strays), ...rest, ...others.flat()];
}

test("over a week a newcomer keeps a streak, retries a mistake, improves, and takes it all to the terminal", async () => {
  const { url } = await staticHost();
  const ann = await visit(url, { ...PHONE, timezoneId: "UTC" });
  const { page } = ann;
  for (let day = 1; day <= DAYS; day++) {
    const date = `2026-03-0${day}`;
    await page.clock.setFixedTime(`${date}T12:00:00Z`);
    await ann.follow("Games");
    await ann.follow("Daily");
    await ann.press("Play Battleship");
    const [first, ...rest] = await shotsFor(date, 2 * (DAYS - day));
    await fire(ann, first);
    if (day === 1) {
      await ann.isAccessible();
      await ann.saved();
      await page.reload();
      await ann.sees("1 shot, par");
    }
    for (const square of rest) await fire(ann, square);
    await ann.sees("Challenge over");
    if (day > 1) continue;
    await ann.follow("Review");
    const mistake = ann.page.getByLabel("Mistakes to try again").getByRole("listitem").first();
    const [step] = /^Step \d+/.exec(await mistake.innerText());
    await mistake.getByRole("link", { name: "Watch" }).click();
    await ann.sees(`${step} of`, ".turn");
    await page.goBack();
    await ann.button("Try it again").first().click();
    await ann.sees("Find a better move");
    await fire(ann, rest.at(-1));
    await ann.sees(new RegExp(`${rest.at(-1)} had a hit chance of`));
    await ann.press("Again");
    await ann.sees("Find a better move");
    await page.reload();
    await ann.button("Try it again").last().click();
    await ann.sees("Find a better move");
    await ann.follow("Review");
    await ann.sees("Review of Battleship");
  }
  await ann.follow("Share");
  await ann.sees("Streak: 7 days.");
  expect(await page.getByRole("textbox").first().inputValue()).toMatch(
    /^Rushambo, 2026-03-07\nBattleship, 17 shots/,
  );
  await ann.isAccessible();
  await ann.follow("Progress");
  await ann.sees(/Aim: \d+% over your last 3 matches, up from[\s\S]*left a hit ship/);
  await expect.poll(() => page.getByText("Going over").count()).toBe(0);
  await ann.isAccessible();
  const [line] = /Aim: .*/.exec(await page.locator(".summary").innerText());

  await ann.follow("History");
  const [download] = await Promise.all([page.waitForEvent("download"), ann.press("Back up")]);
  const user = new User();
  expect((await user.run(["restore", await download.path()])).stdout).toContain("Restored 7 matches");
  expect((await user.run(["progress", "battleship"])).stdout).toContain(line);
  expect(await user.json(["progress"])).toMatchObject({ bestStreak: 7 });
});

test("the daily page follows the date, and a deleted try gives no second", async () => {
  const ann = await visit((await staticHost()).url, { ...PHONE, timezoneId: "UTC" });
  const { page } = ann;
  await page.clock.setFixedTime("2026-03-01T23:59:00Z");
  await ann.follow("Daily");
  await ann.sees("March 1");
  await page.clock.setFixedTime("2026-03-02T00:01:00Z");
  await ann.press("Play Battleship");
  await ann.sees("Challenge of 2026-03-02");
  await ann.resign();
  await ann.follow("History");
  await ann.sees(/Battleship\s+Given up/);
  const [bin, review] = [ann.button("Delete"), page.getByRole("link", { name: "Review" })];
  expect((await bin.boundingBox()).y).toBeLessThan((await review.boundingBox()).y);
  await ann.isAccessible();
  await bin.click();
  await ann.sees("another try will be practice", "dialog");
  await ann.press("Yes, delete");
  await ann.sees("No matches yet");
  await ann.follow("Daily");
  await ann.sees("Your first try was deleted");
  await ann.press("Practise Battleship");
  await ann.sees(/par \d+ · practice/);
  await fire(ann, "a1");
  await ann.follow("Daily");
  await ann.sees("March 2");
  await page.clock.setFixedTime("2026-03-03T08:00:00Z");
  await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
  await ann.sees("March 3");
  await ann.follow("History");
  await ann.sees("Unfinished (practice)");
});

test("the browser restores the backup of format 1 once, and names what is wrong with a damaged one", async () => {
  const file = join(ROOT, "test/fixtures/backup-1.jsonl");
  const torn = join(new User().folder, "torn.jsonl");
  writeFileSync(torn, readFileSync(file).subarray(0, 2000));
  const ann = await visit(`${(await staticHost()).url}#/history`);
  const restore = (path: string) => ann.page.getByLabel("Restore").setInputFiles(path);
  await restore(torn);
  await ann.sees(/cut short.* Nothing was restored[\s\S]*No matches yet/);
  await restore(file);
  await ann.sees(/Restored 5 matches, 1 rating/);
  await restore(file);
  await ann.sees("nothing was changed");
  await ann.follow("Scores");
  await ann.sees(/Zoë\s+250[\s\S]*Against[\s\S]*Ann\s+\w+\s+420/);
});

function countNotes() {
  globalThis.notes = 0;
  OscillatorNode.prototype.start = () => globalThis.notes++;
  OscillatorNode.prototype.stop = () => {};
}
const notesOf = ({ page }: Visitor) => page.evaluate<number>("notes");

test("sound has a switch that is remembered", async () => {
  const ann = await visit((await staticHost()).url, { script: countNotes });
  const throwRock = () => ann.move(() => ann.keys("1"));
  await ann.press("Play Rock-Paper-Scissors");
  await expect.poll(() => throwRock().then(() => notesOf(ann))).toBeGreaterThan(0);
  await ann.page.getByLabel("Sound").uncheck();
  await ann.saved();
  await ann.page.reload();
  for (let count = 0; count < 3; count++) await throwRock();
  expect([await ann.page.getByLabel("Sound").isChecked(), await notesOf(ann)]).toEqual([false, 0]);
});

test("a tab in the background calls when its online turn comes", async () => {
  const ann = await visit((await serve()).url, { script: countNotes });
  const bob = await visit(await ann.host("Rock-Paper-Scissors", { Name: "Ann" }));
  await ann.press("Copy link");
  await ann.page.evaluate(`Object.defineProperty(document, "hidden", { value: true })`);
  await bob.fill({ Name: "Bob" });
  await bob.press("Take a seat");
  await expect.poll(() => ann.page.title()).toMatch(/^● Your turn/);
  expect(await notesOf(ann)).toBeGreaterThan(0);
});
