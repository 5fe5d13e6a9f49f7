/** The built app in Chromium: what it downloads, and how soon an input is painted. */

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { range, sum } from "../../src/core/lists.ts";
import { games } from "../../src/games/index.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";
import { SCENARIOS, type Scenario } from "./browser-inputs.ts";
import { withServedApp } from "./served-app.ts";

const WEB = packagePath("dist/web");
const PARTS = /^assets[\\/](workshop|python)[\\/]/;
const INPUTS = 50;
const TARGET_MS = 50;
/** Quicker than a person, and quicker than the experts on their largest boards. */
const BETWEEN_INPUTS_MS = 60;
/** The Event Timing API reports nothing shorter. */
const MIN_REPORTED_MS = 16;

function gzippedKb(files: Iterable<string>): string {
  return (sum([...files].map((file) => gzipSync(readFileSync(join(WEB, file))).length)) / 1000).toFixed(1);
}

function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });
}

/** The size of the files that the page and its worker request, for the home screen and then a first match. */
async function downloads(browser: Browser, url: string, files: readonly string[]): Promise<string[][]> {
  const rows = new Map<string, string>();
  for (const { title } of games) {
    const page = await newPage(browser);
    const asked = new Set<string>();
    const size = (): string => gzippedKb(files.filter((file) => asked.has(file)));
    page
      .context()
      .on("request", (request) => asked.add(new URL(request.url()).pathname.slice(1) || "index.html"));
    await page.goto(url, { waitUntil: "networkidle" });
    rows.set("First load, with the worker", size());
    await page.getByRole("button", { name: `Play ${title}` }).click();
    await page.locator(".match").waitFor();
    rows.set(`That, and a match of ${title}`, size());
    await page.close();
  }
  return [
    ...rows,
    [
      "Every file of a player's, as kept for offline use",
      gzippedKb(files.filter((file) => !PARTS.test(file))),
    ],
    ["The workshop and Python", gzippedKb(files.filter((file) => PARTS.test(file)))],
  ];
}

function watchInputs(durationThreshold: number): { slowest: Map<number, number> } {
  const slowest = new Map<number, number>();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries() as PerformanceEventTiming[]) {
      if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
    }
  }).observe({ type: "event", durationThreshold } as PerformanceObserverInit);
  return { slowest };
}

async function latency(
  browser: Browser,
  url: string,
  scenario: Scenario,
  inputs: number,
): Promise<(string | number)[]> {
  const page = await newPage(browser);
  await page.goto(`${url}/#/new/${scenario.game}`);
  await page.getByRole("radio", { name: "expert" }).check();
  for (const [name, text] of Object.entries(scenario.settings))
    await page.getByRole("textbox", { name }).fill(text);
  await page.getByRole("button", { name: "Start" }).click();
  await page.locator(".match").waitFor();
  await page.waitForLoadState("networkidle");

  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const watched = await page.evaluateHandle(watchInputs, MIN_REPORTED_MS);
  for (const number of range(inputs)) {
    await scenario.act(page, number);
    await page.waitForTimeout(BETWEEN_INPUTS_MS);
  }
  const { metrics } = await devTools.send("Performance.getMetrics");
  const busyMs = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  const times = await watched.evaluate(({ slowest }) => [...slowest.values()].sort((a, b) => b - a));
  await page.close();
  const nthSlowest = (place: number): string | number => times[place] ?? `< ${MIN_REPORTED_MS}`;
  return [
    scenario.name,
    inputs,
    nthSlowest(Math.floor(inputs / 2)),
    nthSlowest(0),
    times.filter((time) => time > TARGET_MS).length,
    (busyMs / inputs).toFixed(1),
  ];
}

export const run: Suite = ({ scale }) =>
  withServedApp(async (browser, url) => {
    const files = readdirSync(WEB, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => relative(WEB, join(parentPath, name)));
    printTable(["Download", "KB gzipped"], await downloads(browser, url, files));
    const rows: (string | number)[][] = [];
    for (const scenario of SCENARIOS)
      rows.push(await latency(browser, url, scenario, Math.ceil(INPUTS * scale)));
    printTable(
      [
        "Against the expert",
        "Inputs",
        "Median ms to paint",
        "Slowest ms",
        `Over ${TARGET_MS} ms`,
        "Page CPU ms an input",
      ],
      rows,
    );
  });
