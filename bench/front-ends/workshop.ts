/** The workshop in Chromium: how soon Run shows a match, and a test's speed beside the arena's. */

import type { Page } from "playwright-core";
import { shellWord } from "../../src/agents/command-line.ts";
import { range, sum } from "../../src/core/lists.ts";
import { games } from "../../src/games/index.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { runArena } from "../arena/command.ts";
import { median } from "../statistics.ts";
import { printTable, type Suite } from "../suite.ts";
import { withServedApp } from "./served-app.ts";

const RUNS = 7;
const MATCHES = 100;
const LEVEL = "medium";

/** Runs in the page. The time from pressing a button until its job has announced its end, and that has been painted. */
function timeJob(label: string): Promise<number> {
  const buttons = [...document.querySelectorAll("button")];
  const begun = performance.now();
  buttons.find(({ ariaLabel, textContent }) => (ariaLabel ?? textContent) === label)?.click();
  return new Promise((resolve) => {
    const painted = (): void => resolve(performance.now() - begun);
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(painted));
    });
    observer.observe(document.querySelector("[role=log]") as Element, { childList: true });
  });
}

async function open(page: Page, url: string, game: string): Promise<number> {
  const begun = performance.now();
  await page.goto(`${url}/#/workshop/${game}`);
  await page.getByText("Starting Python").waitFor();
  await page.getByText("leaves the editor").waitFor({ timeout: 0 });
  return performance.now() - begun;
}

async function medianRun(page: Page): Promise<string> {
  const times: number[] = [];
  for (const _ of range(RUNS)) times.push(await page.evaluate(timeJob, "Run"));
  return median(times).toFixed(0);
}

/** A test stops once it is sure, so it is repeated until enough matches have been played. */
async function timeTests(page: Page): Promise<{ ms: number; matches: number }> {
  await page.getByRole("radio", { name: "Levels" }).check();
  const total = { ms: 0, matches: 0 };
  while (total.matches < MATCHES) {
    total.ms += await page.evaluate(timeJob, `Try ${LEVEL} alone`);
    const counts = /(\d+) wins?, (\d+) draws? and (\d+) loss/.exec(await page.locator(".steps").innerText());
    total.matches += sum(counts?.slice(1).map(Number) ?? [Number.NaN]);
  }
  return total;
}

function timeArena(...flags: string[]): number {
  const bot = `python3 ${shellWord(packagePath("starters/battleship/bot.py"))}`;
  return 1000 * runArena(["battleship", bot, LEVEL, "--matches", `${MATCHES}`, ...flags]).seconds;
}

export const run: Suite = () =>
  withServedApp(async (browser, url) => {
    const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 650 } });
    const rows: string[][] = [];
    for (const { id, title } of games) {
      const opened = await open(page, url, id);
      const python = await medianRun(page);
      await page.getByLabel("Language").selectOption("js");
      rows.push([title, opened.toFixed(0), python, await medianRun(page)]);
    }
    printTable(
      ["Game", "Ms to open, with Python", "Median ms from Run to the match: Python", "JavaScript"],
      rows,
    );
    await open(page, url, "battleship");
    const { ms, matches } = await timeTests(page);
    await page.close();
    const times = {
      Workshop: (ms * MATCHES) / matches,
      arena: timeArena(),
      "arena --jobs 1": timeArena("--jobs", "1"),
    };
    printTable(
      [`${MATCHES} matches of Battleship's Python starter against ${LEVEL}`, "Seconds"],
      Object.entries(times).map(([where, time]) => [where, (time / 1000).toFixed(2)]),
    );
  });
