import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatRecord } from "../../src/core/record.ts";
import { distance } from "../../src/games/golden-rush/board.ts";
import { goldenRush } from "../../src/games/golden-rush/index.ts";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { ROOT } from "../support/command.ts";
import { challengeRecord } from "../support/daily.ts";
import { staticHost } from "../support/static-host.ts";

const MINE = "The mine";
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Reads the board from its labels alone, as a screen reader gives it. */
async function cellsOf(visitor: Visitor) {
  return (await visitor.labels(MINE)).map((label) => ({
    label,
    square: label.split(",")[0],
    x: label.charCodeAt(0),
    y: Number.parseInt(label.slice(1), 10),
  }));
}

/** The step towards the nearest resource. */
async function bestStep(visitor: Visitor) {
  const cells = await cellsOf(visitor);
  const [me] = cells.filter(({ label }) => label.endsWith("Player"));
  const resources = cells.filter(({ label }) => /diamond|gold|silver|bronze/.test(label));
  const steps = Object.entries(STEPS).flatMap(([direction, [dx, dy]]) => {
    const to = cells.find(
      ({ x, y, label }) => x === me.x + dx && y === me.y + dy && !label.endsWith("Computer"),
    );
    if (!to) return [];
    const left = Math.min(...resources.map((resource) => distance(resource, to)));
    return { direction, square: to.square, left };
  });
  return steps.sort((a, b) => a.left - b.left)[0];
}

test("by mouse: a whole match with a reload, its round results, leaderboard, review and replay", async () => {
  const ann = await visit((await staticHost()).url);
  await ann.start("Golden Rush", { "Board size": "5" });
  await ann.sees("Walk to the nearest");
  await ann.isAccessible();
  const before = await ann.labels(MINE);
  await ann.saved();
  await ann.page.reload();
  await expect.poll(() => ann.labels(MINE)).toEqual(before);

  let breaks = 0;
  await ann.playOut(async () => {
    if (await ann.button("Next round").isVisible()) {
      await ann.sees(/wins round \d|is tied/, ".round-result");
      if (breaks++ === 0) await ann.isAccessible();
      await ann.press("Next round");
    }
    await ann.cell(MINE, (await bestStep(ann)).square).click();
  });
  expect(breaks).toBeGreaterThan(0);
  const hasWon = (await ann.page.locator(".ending h2").innerText()) === "You won";
  await ann.sees(
    hasWon ? /Leaderboard, 5x5\s+Winner\s+Against\s+Total\s+1\. Player\s+medium/ : "The leaderboard is empty",
  );
  await ann.follow("Review");
  await ann.sees("How Player played");
  await ann.isAccessible();
  await ann.follow("Replay");
  await ann.sees(/^Step 1 of \d+/, ".turn");
  await ann.keys("End");
  await ann.sees(/wins the match|is a draw/, ".status");
  await ann.isAccessible();
});

test("by keyboard alone: a whole match", async () => {
  const ann = await visit((await staticHost()).url);
  await ann.start("Golden Rush", { "Board size": "5" });
  await ann.sees("Walk to the nearest");
  await ann.playOut(async () => {
    if (await ann.button("Next round").isVisible()) await ann.keys("Enter");
    const { direction } = await bestStep(ann);
    await ann.keys(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
  });
  await ann.hears(/Player steps \w+ and collects/);
  await ann.hears(/wins the match|is a draw/);
});

test("the largest board on a phone: cells fit a finger, a swipe steps, and a walk can be stopped", async () => {
  const ann = await visit((await staticHost()).url, PHONE);
  await ann.page.clock.install();
  await ann.start("Golden Rush", { "Board size": "25" });
  await ann.sees("Walk to the nearest");
  const me = ann.page.locator('[role=gridcell][aria-label$="Player"]');
  expect((await me.boundingBox())?.width).toBeGreaterThanOrEqual(24);

  const { direction } = await bestStep(ann);
  const [dx, dy] = STEPS[direction];
  const { x, y, width } = await ann.page.locator(".board-window").boundingBox();
  const touch = await ann.page.context().newCDPSession(ann.page);
  // The finger rests before it lifts. After a flick, Chromium would take the next tap for the end of a fling.
  const now = Date.now() / 1000;
  for (const [type, timestamp, pixels] of [
    ["touchStart", now - 0.9, 0],
    ["touchMove", now - 0.8, 30],
    ["touchMove", now - 0.7, 60],
    ["touchEnd", now],
  ] as const) {
    const touchPoints =
      pixels === undefined ? [] : [{ x: x + width / 2 + dx * pixels, y: y + width / 2 + dy * pixels }];
    await touch.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
  }
  await ann.hears(`Player steps ${direction}`);
  const step = await ann.turn();

  // With the clock stopped, a walk takes a step only when the test lets time pass.
  await ann.page.clock.pauseAt(Date.now() + 3_600_000);
  await ann.press("Whole board");
  const cells = await cellsOf(ann);
  const adventurers = cells.filter(({ label }) => /Player|Computer/.test(label));
  const far = cells.find(
    (cell) => cell.label === cell.square && adventurers.every((one) => distance(one, cell) > 5),
  );
  await ann.cell(MINE, far.square).tap();
  await ann.page.locator(".trail").waitFor();
  while ((await ann.turn()) === step) await ann.page.clock.runFor(40);
  await ann.press("Stop walking");
  await ann.page.clock.runFor(5000);
  expect(await ann.turn()).toBe(Number(step) + 2);
});

test("a walk ends at a retry's verdict, and when a dialog opens", async () => {
  const ann = await visit(`${(await staticHost()).url}#/history`, PHONE);
  const { page } = ann;
  await page.clock.install();
  const buffer = Buffer.from(formatRecord((await challengeRecord(goldenRush, "2026-06-01")).match));
  await page.getByLabel("Import records").setInputFiles({ name: "a.jsonl", mimeType: "text/plain", buffer });
  await ann.follow("Review");
  await ann.button("Try it again").first().click();
  const walkFar = async () => {
    const cells = await cellsOf(ann);
    const me = cells.find(({ label }) => label.endsWith("Ann"));
    await ann
      .cell(MINE, cells.find((cell) => cell.label === cell.square && distance(me, cell) > 6).square)
      .tap();
  };
  await ann.move(walkFar);
  await page.clock.runFor(5000);
  await ann.sees(/gave/, ".status .hint");
  expect(await ann.button("Stop walking").isDisabled()).toBe(true);

  await page.clock.pauseAt(Date.now() + 3_600_000);
  const step = await ann.turn();
  await walkFar();
  await page.locator(".trail").waitFor();
  await ann.press("Rules");
  await page.locator("dialog").waitFor();
  await page.clock.runFor(5000);
  expect([await ann.turn(), await page.locator(".trail").count()]).toEqual([step, 0]);
});

test("the rules are those of gamerule.txt", async () => {
  const ann = await visit(`${(await staticHost()).url}#/rules/golden-rush`, PHONE);
  await ann.sees("A board like this");
  const words = (text: string) => text.trim().split(/\s+/).join(" ");
  const shown = await ann.page.locator(".rules > :last-child").innerText();
  expect(words(shown)).toBe(words(readFileSync(join(ROOT, "gamerule.txt"), "utf8")));
  await ann.isAccessible();
});

test("a round's opening is said whoever starts, and not before the break is over, which has no hint", async () => {
  const ann = await visit((await staticHost()).url);
  await ann.start("Golden Rush", { "Board size": "5" });
  // A coin says who starts.
  for (
    await ann.turn();
    !/Computer steps/.test(await ann.page.locator(".news").innerText());
    await ann.turn()
  ) {
    await ann.follow("Games");
    await ann.press("Play Golden Rush");
  }
  await ann.hears(/Round 1: \d+ resources\. Computer moves first\.\s+Computer steps [^.]+\.\s+Your turn$/);
  while (!(await ann.button("Next round").isVisible()))
    await ann.move(async () => ann.press(`Step ${(await bestStep(ann)).direction}`));
  expect(await ann.button("Hint").isDisabled()).toBe(true);
  expect(await ann.page.locator("main").innerText()).not.toContain("Round 2");
  await ann.keys("Enter");
  await ann.hears("Round 2: ");
  await ann.sees(/^Round 2/, ":focus");
});
