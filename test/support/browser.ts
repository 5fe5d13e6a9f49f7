/** Opens the built app in real Chromium, as somebody with a browser of their own. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";
import { PATIENCE } from "./patience.ts";
import { perFile } from "./per-file.ts";
import { allStored } from "./stored.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export interface Point {
  x: number;
  y: number;
}

export async function middleOf(part: Locator): Promise<Point> {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A test's pages are too short-lived to repay V8's optimising compilers. */
const sharedBrowser = perFile(
  () => launchChromium("--js-flags=--max-opt=1"),
  (browser) => browser.close(),
);

/** A page, and the things that people do with one. */
export class Visitor {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Another tab of the same browser. */
  async openTab(url: string) {
    const tab = new Visitor(await this.page.context().newPage());
    await tab.page.goto(url);
    return tab;
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name: string | RegExp) {
    return this.button(name).click();
  }

  follow(name: string) {
    return this.page.getByRole("link", { name, exact: true }).first().click();
  }

  /** Waits for some text in a part of the page, by default the screen without its live region. */
  sees(text: string | RegExp, where = ".page") {
    const read = async () => (await this.page.locator(where).allInnerTexts()).join("\n");
    return expect.poll(read).toMatch(text);
  }

  hears(text: string | RegExp) {
    return this.sees(text, "[role=log]");
  }

  /** A cell of a board, by the start of its label. */
  cell(board: string, name: string) {
    return this.page.locator(
      `[role=grid][aria-label^="${board}"] :is([aria-label="${name}"], [aria-label^="${name},"])`,
    );
  }

  labels(board: string) {
    const cells = this.page.locator(`[role=grid][aria-label^="${board}"] [role=gridcell]`);
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel ?? ""));
  }

  /** Waits for this person's turn at a step later than `after`, and gives the step; nothing once it is over. */
  async turn(after = -1): Promise<number | undefined> {
    const found = await this.page.waitForFunction((last) => {
      const step = Number(document.querySelector<HTMLElement>(".status:has(.mine)")?.dataset.step);
      return document.querySelector(".ending") ? {} : step > last && { step };
    }, after);
    return ((await found.jsonValue()) as { step?: number }).step;
  }

  /** Makes one move, and waits for the next turn or the end. */
  async move(act: () => Promise<unknown>) {
    const step = await this.turn();
    await act();
    await this.turn(step);
  }

  /** Moves a finger from one point of the window to another, and lifts it. */
  async swipe(from: Point, to: Point) {
    const touch = await this.page.context().newCDPSession(this.page);
    const along = (share: number) => [
      { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) },
    ];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: along(0) });
    for (const share of [0.3, 0.6, 1])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: along(share) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await touch.detach();
  }

  /** Slides the hand-over's knob a share of the way across. */
  async slide(share = 1) {
    const from = await middleOf(this.page.locator(".knob"));
    const track = await middleOf(this.page.locator(".slide"));
    await this.swipe(from, { x: from.x + 2 * share * (track.x - from.x), y: from.y });
  }

  /** Takes a shared device as the person that it asks for. */
  async takeDeviceAs(name: string) {
    await this.button(`I am ${name}`).waitFor();
    await this.slide();
    await this.page.locator(".hand-over").waitFor({ state: "detached" });
  }

  /** Takes a shared device, unless whoever has it moves again. */
  async takeDevice() {
    await this.page.locator(".hand-over, .status:not([data-step='0']) .mine").waitFor();
    if (await this.button(/^I am/).isVisible()) await this.slide();
    await this.turn();
  }

  /** Has the adventurers of a shared mine step to and fro, which collects next to nothing, until a part appears. */
  async paceUntil(part: string) {
    await this.turn();
    for (let presses = 0; (await this.page.locator(part).count()) === 0; presses++) {
      // Now and then a step up or down, in case one of them is caught between the wall and the other.
      const keys = presses % 41 < 39 ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
      await this.keys(keys[Math.floor(presses / 2) % 2]);
    }
  }

  /** Opens an online match from the home screen, and gives its link. */
  async host(title: string, fields: Record<string, string>) {
    await this.follow(`Play a friend at ${title}`);
    await this.fill(fields);
    await this.press("Get a link");
    return this.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  }

  /** Accepts the invitation that is on the screen. */
  async takeSeat(name: string) {
    await this.fill({ Name: name });
    await this.press("Take a seat");
  }

  async resign() {
    await this.press("Resign");
    await this.press("Yes, resign");
  }

  /** Makes a move at each turn, until the match ends. */
  async playOut(move: () => Promise<unknown>) {
    for (let step = await this.turn(); step !== undefined; step = await this.turn(step)) await move();
  }

  /** Fills in a set-up form: text for a box, or the name of a choice. */
  async fill(fields: Record<string, string>) {
    for (const [name, value] of Object.entries(fields)) {
      const box = this.page.getByRole("textbox", { name, exact: true });
      const group = this.page.getByRole("group", { name, exact: true });
      await box.or(group).first().waitFor();
      if ((await box.count()) > 0) await box.fill(value);
      else await group.getByRole("radio", { name: value, exact: true }).check();
    }
  }

  /** Sets up a match from the home screen, and starts it. */
  async start(title: string, fields: Record<string, string> = {}) {
    await this.follow(`Set up ${title}`);
    await this.fill(fields);
    await this.press("Start");
    await this.page.locator(".match").waitFor();
  }

  /** Presses Tab until something has the focus, which shows that the keyboard can reach it. */
  async tabTo(target: Locator) {
    await target.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reached ${target}`);
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until the browser has stored all that it was asked to. */
  async saved() {
    await this.page.evaluate(allStored);
  }

  /** Runs axe in both themes, and checks that nothing is wider than the window. */
  async isAccessible() {
    const { page } = this;
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
    // The themes differ only in colour.
    const rules = {
      dark: 'runOnly: ["color-contrast", "link-in-text-block"]',
      light: 'rules: { "target-size": { enabled: true } }',
    };
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      const violations = await page.evaluate(`axe
        .run({ ${rules[colorScheme]}, resultTypes: ["violations"], preload: false })
        .then(({ violations }) => violations.map(({ id, nodes: [node] }) => [id, node.html, node.failureSummary]))`);
      expect(violations, `${await page.title()}, ${colorScheme}`).toEqual([]);
    }
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(page.viewportSize()?.width);
  }
}

/** A new browser profile at an address. An exception in the page, or a breach of its policy, fails the test. */
export async function visit(
  url: string,
  { script, ...options }: BrowserContextOptions & { script?: () => void } = {},
) {
  const context = await (await sharedBrowser()).newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  const errors: string[] = [];
  context.setDefaultTimeout(PATIENCE.timeout);
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  context.on(
    "console",
    (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (script) await context.addInitScript(script);
  const page = await context.newPage();
  await page.goto(url);
  return new Visitor(page);
}
