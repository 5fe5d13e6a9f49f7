/** A phone that is passed round keeps each player's secrets, and takes every tap that is meant. */
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { middleOf, PHONE, type Point, type Visitor, visit } from "../support/browser.ts";
import { staticHost } from "../support/static-host.ts";

const RPS = "Rock-Paper-Scissors";
const PEOPLE = { Players: "2", "Name 1": "Ann", "Name 2": "Bob" };
const SMALL = { ...PEOPLE, "Ocean size": "5", Fleet: "3,2" };
const UPRIGHT = { width: 360, height: 640 };
const TALLER = { width: 375, height: 667 };
const ON_ITS_SIDE = { width: 844, height: 390 };

async function start(title: string, fields: Record<string, string>, viewport = UPRIGHT) {
  const both = await visit((await staticHost()).url, { ...PHONE, viewport });
  await both.start(title, fields);
  return both;
}

const stepOf = async ({ page }: Visitor) => Number(await page.locator(".status").getAttribute("data-step"));
const targets = ({ page }: Visitor) => page.locator('[aria-readonly=false] [aria-label$="untried"]');

/** Taps a control, and gives the place. */
async function tap({ page }: Visitor, control: Locator): Promise<Point> {
  await control.scrollIntoViewIfNeeded();
  const place = await middleOf(control);
  await page.touchscreen.tap(place.x, place.y);
  return place;
}

/** Taps, waits for what that brings up, and taps the same place again. */
async function doubleTap(visitor: Visitor, control: Locator, next: string) {
  const { x, y } = await tap(visitor, control);
  await visitor.page.locator(next).first().waitFor();
  await visitor.page.touchscreen.tap(x, y);
}

async function hidesEveryFleet(both: Visitor) {
  await both.sees("Pass the device");
  expect(await both.page.locator("main").innerHTML()).not.toMatch(/[a-e]\d, (cruiser|destroyer)|Placed:/);
  expect(await both.page.locator(".board .ship:not(.wreck)").count()).toBe(0);
  expect(await both.button("Resign").count()).toBe(0);
}

/** Runs in the page. Notes whose secrets each change of the page shows, however briefly. */
function watchSecrets() {
  window.shown = new Set();
  new MutationObserver(() => {
    for (const secret of document.querySelectorAll(".board .ship:not(.wreck), .options")) {
      const owner = secret.closest(".waters")?.querySelector("h2") ?? document.querySelector(".turn");
      window.shown.add(owner.textContent.split("'")[0]);
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** Makes the next tap of a turn, and gives its place. */
async function playOn(all: Visitor): Promise<Point> {
  for (const name of ["rock", "Fire salvo", "Ready", "Random"]) {
    const button = all.button(name).and(all.page.locator(":not([aria-disabled=true])"));
    if (await button.isVisible()) return tap(all, button);
  }
  return tap(all, targets(all).last());
}

test.each([
  ["Battleship", { Fire: "single" }, UPRIGHT],
  ["Battleship", { Fire: "streak", "Name a ship when": "sunk" }, TALLER],
  ["Battleship", { Fire: "salvo" }, UPRIGHT],
  ["Battleship", { Fire: "salvo", Computers: "1" }, ON_ITS_SIDE],
  ["Battleship", { Players: "3", "Ocean size": "13" }, TALLER],
  [RPS, {}, ON_ITS_SIDE],
])(
  "%s, %j: taps at random places and intervals never show another's secret",
  async (title, variant, size) => {
    const random = seededRandom(JSON.stringify(variant));
    const between = (least: number, most: number) => least + random.int(most - least);
    // The fleets are too large to be sunk in these few turns, which would rightly show them.
    const all = await start(title, { ...PEOPLE, ...(title !== RPS && { Fleet: "5,4" }), ...variant }, size);
    const { page } = all;
    await page.clock.install();
    await page.evaluate(watchSecrets);
    const handOver = page.locator(".hand-over");

    for (let turns = 0; turns < 5; turns++) {
      const holder = (await handOver.locator("h2").innerText()).replace("Pass the device to ", "");
      await page.evaluate("shown.clear()");
      await all.takeDeviceAs(holder);
      let last: Point;
      do {
        last = await playOn(all);
        await page.locator(".hand-over, .turn.mine").waitFor();
        await all.saved();
      } while (!(await handOver.isVisible()));

      const [knob, track] = [await middleOf(page.locator(".knob")), await middleOf(page.locator(".slide"))];
      for (const near of [last, last, knob, knob, track, undefined, undefined, undefined]) {
        // Anywhere means below the heading, whose arrow leaves the match.
        const x = near ? near.x + between(-30, 30) : between(0, size.width);
        const y = near ? near.y + between(-30, 30) : between(60, size.height);
        await page.clock.fastForward(between(0, 1_000));
        await page.touchscreen.tap(x, y);
      }
      expect(await page.evaluate("[...shown]")).toEqual([holder]);
      expect(await handOver.isVisible()).toBe(true);
    }
  },
);

test("half a slide and an Enter from the last screen pass no hand-over, but a mouse, keys and a screen reader do", async () => {
  const both = await start(RPS, PEOPLE);
  const { page } = both;
  const throwRock = async (next: string) => {
    await both.tabTo(both.button("rock"));
    await page.keyboard.down("Enter");
    await both.sees(`Pass the device to ${next}`);
  };
  await both.slide(0.5);
  await both.sees("Pass the device to Ann");
  const { x, y } = await middleOf(page.locator(".knob"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(UPRIGHT.width, y);
  await page.mouse.up();

  await throwRock("Bob");
  await page.keyboard.down("Enter");
  await both.keys("Enter", "Enter", " ");
  await both.isAccessible();
  await both.sees("Pass the device to Bob");
  await both.keys("Tab", "Enter");
  await both.sees("Bob's turn");

  await both.press("rock");
  await both.button("I am Ann").dispatchEvent("click");
  await both.sees("Ann's turn");
});

test("quick taps on neighbouring squares all count", async () => {
  const ann = await start("Battleship", { "Ocean size": "12", Fire: "salvo" });
  for (const name of ["Random", "Ready"]) await ann.press(name);
  await ann.turn(0);
  const squares = ["a1", "b1", "c1", "c2", "b2"];
  const places = await Promise.all(squares.map((square) => middleOf(ann.cell("Computer's Ocean", square))));
  for (const { x, y } of places) await ann.page.touchscreen.tap(x, y);
  await ann.sees("5 of 5 shots aimed");
});

test.each([UPRIGHT, ON_ITS_SIDE])(
  "a double tap neither answers a question nor fires, at %j",
  async (size) => {
    const ann = await start("Battleship", {}, size);
    for (const name of ["Random", "Ready"]) await ann.press(name);
    const step = await ann.turn(0);
    await doubleTap(ann, ann.button("Resign"), "dialog");
    await doubleTap(ann, ann.button("Play on"), ".match:not(:has(dialog))");
    await ann.saved();
    expect(await stepOf(ann)).toBe(step);
  },
);

test.each([
  ["Battleship", "[aria-readonly=false]"],
  ["Golden Rush", "[aria-readonly=false]"],
  [RPS, ".options"],
])("%s: the result's buttons appear clear of the moves, and a rematch starts once", async (title, moves) => {
  const ann = await start(title, title === RPS ? { Throws: "3" } : {});
  if (title === "Battleship") for (const name of ["Random", "Ready"]) await ann.press(name);
  const boxesOf = async (part: string) => {
    const boxes = [];
    for (const size of [UPRIGHT, ON_ITS_SIDE]) {
      await ann.page.setViewportSize(size);
      boxes.push(await ann.page.locator(part).boundingBox());
    }
    return boxes;
  };
  await ann.turn(title === "Battleship" ? 0 : -1);
  const played = await boxesOf(moves);
  await ann.resign();
  for (const [place, { x, y, height }] of (await boxesOf(".ending .row")).entries())
    expect(y + height <= played[place].y || x >= played[place].x + played[place].width).toBe(true);

  const said = ann.page.locator("[role=log] p");
  await ann.hears("resigned");
  const before = await said.count();
  await ann.press("Rematch");
  await ann.page.locator(".playing").waitFor();
  await ann.turn();
  await ann.saved();
  expect((await said.allInnerTexts()).slice(before).filter((line) => line === "Your turn")).toHaveLength(1);
  expect(await ann.page.locator("main :focus").count()).toBe(1);
});

test("Golden Rush: a double tap moves one adventurer, and Next round moves none", async () => {
  const both = await start("Golden Rush", { ...PEOPLE, "Board size": "5" });
  const { page } = both;
  const first = await both.turn();
  const [mover] = (await page.locator(".turn").innerText()).split("'");
  const cell = (await both.labels("The mine")).findIndex((label) => label.endsWith(mover));
  const way = cell % 5 === 0 ? "right" : "left";
  await doubleTap(
    both,
    both.button(`Step ${way}`).and(page.locator("[aria-disabled=false]")),
    `.turn.mine:not(:has-text("${mover}"))`,
  );
  await both.saved();
  expect(await stepOf(both)).toBe(first + 1);

  const goal = page.locator("[role=gridcell]:not([aria-label*=','])").first();
  await doubleTap(both, goal, `.turn.mine:has-text("${mover}")`);
  await both.sees("That cell was just chosen.");
  await both.keys("Escape");

  await both.paceUntil(".round-result");
  const step = await stepOf(both);
  await doubleTap(both, both.button("Next round"), "text=Round 2");
  expect(await stepOf(both)).toBe(step);
  expect(await page.locator(".trail").count()).toBe(0);
});

test("a fleet is hidden again after a visit to the games, and after the phone has slept", async () => {
  const both = await start("Battleship", SMALL);
  await both.takeDeviceAs("Ann");
  await both.press("Random");
  await both.follow("Games");
  await both.sees("Matches to continue");
  expect(await both.page.locator("main").innerHTML()).not.toContain("Placed:");
  await both.follow("Continue");
  await hidesEveryFleet(both);
  await both.takeDeviceAs("Ann");
  await both.sees("The fleet is placed");
  await both.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await hidesEveryFleet(both);
});
