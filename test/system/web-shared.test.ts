/** A phone that is passed round keeps each player's secrets, and a double tap does one thing. */
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { staticHost } from "../support/static-host.ts";

const PEOPLE = { Players: "2", "Name 1": "Ann", "Name 2": "Bob" };
const SMALL = { ...PEOPLE, "Ocean size": "5", Fleet: "3,2" };

/** Counts the presses that reach a control. It also lets the test, and not the machine's speed, say when a moment ends. */
function instrument() {
  window.presses = 0;
  addEventListener(
    "click",
    ({ target }) => target.closest("button, a, [role=gridcell]") && window.presses++,
    true,
  );
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...args) {
    const animation = animate.apply(this, args);
    if (window.isTimeStopped) animation.pause();
    return animation;
  };
}

async function start(title: string, fields: Record<string, string>) {
  const both = await visit((await staticHost()).url, { ...PHONE, script: instrument });
  await both.start(title, fields);
  return both;
}

/** Taps, waits for what that brings up, and taps again just beside the first tap. Only the first may press anything. */
async function doubleTap({ page }: Visitor, control: Locator, next?: string) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate("presses = 0, isTimeStopped = true");
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  if (next) await page.locator(next).first().waitFor();
  await page.touchscreen.tap(x + width / 2 + 5, y + height / 2 - 5);
  expect(await page.evaluate("presses"), `${control}`).toBe(1);
  await page.evaluate("isTimeStopped = false, document.getAnimations().forEach((each) => each.finish())");
}

const stepOf = async ({ page }: Visitor) => Number(await page.locator(".status").getAttribute("data-step"));
const targets = ({ page }: Visitor) => page.locator('[aria-readonly=false] [aria-label$="untried"]');

async function hidesEveryFleet(both: Visitor) {
  await both.sees("Pass the device");
  expect(await both.page.locator("main").innerHTML()).not.toMatch(/[a-e]\d, (cruiser|destroyer)|Placed:/);
  expect(await both.page.locator(".board .ship:not(.wreck)").count()).toBe(0);
  expect(await both.button("Resign").count()).toBe(0);
}

test.each(["single", "salvo"])("Battleship, %s: double taps show no fleet, and fire once", async (fire) => {
  const both = await start("Battleship", { ...SMALL, Fire: fire });
  for (const name of ["Ann", "Bob"]) {
    await hidesEveryFleet(both);
    await doubleTap(both, both.button(`I am ${name}`), ".placing");
    await doubleTap(both, both.button("destroyer (2)"));
    await doubleTap(both, both.cell("Your ocean", "b2"));
    await both.sees("destroyer b2-c2");
    await both.press("Random");
    await doubleTap(both, both.button("Ready"), ".oceans");
  }
  for (let turns = 0; turns < 2; turns++) {
    if (await both.button(/^I am/).isVisible()) await doubleTap(both, both.button(/^I am/), ".turn.mine");
    const step = await stepOf(both);
    if (fire === "salvo")
      for (const aims of [1, 2]) await doubleTap(both, targets(both).last(), `text=${aims} of 2`);
    await doubleTap(both, fire === "salvo" ? both.button("Fire salvo") : targets(both).last(), ".hand-over");
    await hidesEveryFleet(both);
    expect(await stepOf(both)).toBe(step + 1);
  }
  await doubleTap(both, both.button(/^I am/), ".turn.mine");
  for (const tool of ["Rules", "More"]) {
    await doubleTap(both, both.button(tool), "dialog");
    await doubleTap(both, both.button("Close"));
  }
  const [name] = (await both.page.locator(".turn").innerText()).split("'");
  await doubleTap(both, both.button("Resign"), "dialog");
  await both.sees(`It counts as a loss for ${name}.`, "dialog");
  await doubleTap(both, both.button("Yes, resign"), ".ending");
  await both.sees(`${name} resigned.`);
  await doubleTap(both, both.button("Rematch"), ".hand-over");
  await hidesEveryFleet(both);
});

test("Rock-Paper-Scissors: a double tap throws once, and takes nobody's seat", async () => {
  const both = await start("Rock-Paper-Scissors", PEOPLE);
  for (const name of ["Ann", "Bob"]) {
    await doubleTap(both, both.button(`I am ${name}`), ".options");
    await doubleTap(both, both.button("paper"), ".hand-over");
  }
  await both.sees("Pass the device to Ann");
  expect(await stepOf(both)).toBe(1);
});

test("Golden Rush: a double tap moves one adventurer, and Next round moves none", async () => {
  const both = await start("Golden Rush", { ...PEOPLE, "Board size": "5" });
  for (const way of ["up", "down", "left", "right"]) await doubleTap(both, both.button(`Step ${way}`));
  await both.paceUntil(".round-result");
  const step = await stepOf(both);
  await doubleTap(both, both.button("Next round"), "text=Round 2");
  expect(await stepOf(both)).toBe(step);
  expect(await both.page.locator(".trail").count()).toBe(0);
});

test("a tap elsewhere and a key go through at once, and the same place does after a moment", async () => {
  const ann = await start("Rock-Paper-Scissors", {});
  await ann.button("rock").tap({ trial: true });
  await ann.page.evaluate("isTimeStopped = true");
  for (const option of ["rock", "paper"]) await ann.move(() => ann.button(option).tap());
  for (const key of ["Enter", "2"]) await ann.move(() => ann.keys(key));
  await ann.page.evaluate("isTimeStopped = false, document.getAnimations().forEach((each) => each.finish())");
  for (let throws = 0; throws < 2; throws++) await ann.move(() => ann.button("rock").tap());
  expect(await stepOf(ann)).toBe(6);
});

test("a fleet is hidden again after a visit to the games, and after the phone has slept", async () => {
  const both = await start("Battleship", SMALL);
  await both.press("I am Ann");
  await both.press("Random");
  await both.follow("Games");
  await both.sees("Matches to continue");
  expect(await both.page.locator("main").innerHTML()).not.toContain("Placed:");
  await both.follow("Continue");
  await hidesEveryFleet(both);
  await both.press("I am Ann");
  await both.sees("The fleet is placed");
  await both.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await hidesEveryFleet(both);
});
