import { expect, test } from "vitest";
import { middleOf, PHONE, type Visitor, visit } from "../support/browser.ts";
import { partsOutOfView } from "../support/layout.ts";
import { staticHost } from "../support/static-host.ts";

const SMALL = { "Ocean size": "5", Fleet: "3,2" };
const ENDING = /Congratulations! You sunk all of Computer's ships!|Sorry, Computer sunk all your ships!/;

async function ships(visitor: Visitor, board = "Your ocean") {
  return (await visitor.labels(board)).filter((label) => !label.endsWith("untried"));
}

const untried = (visitor: Visitor) => visitor.page.locator('[aria-readonly=false] [aria-label$="untried"]');

test("by mouse: dragging, rotating, undoing and a whole match, with a reload while placing", async () => {
  const ann = await visit((await staticHost()).url);
  await ann.start("Battleship", SMALL);
  await ann.button("destroyer (2)").dragTo(ann.cell("Your ocean", "a1"));
  await ann.cell("Your ocean", "b1").dragTo(ann.cell("Your ocean", "c2"));
  expect(await ships(ann)).toEqual(["b2, destroyer", "c2, destroyer"]);
  await ann.press("Rotate");
  await ann.cell("Your ocean", "b1").click();
  await ann.sees("The cruiser overlaps the destroyer at b2.");
  await ann.isAccessible();
  await ann.cell("Your ocean", "e5").click();
  await ann.sees("cruiser e3-e5");
  await ann.press("Undo");
  await ann.saved();
  await ann.page.reload();
  await ann.sees("Place the cruiser");
  expect(await ships(ann)).toEqual(["b2, destroyer", "c2, destroyer"]);

  await ann.press("Random");
  await ann.press("Ready");
  await ann.turn(0);
  await ann.cell("Computer's Ocean", "a1").click();
  await ann.hears(/Computer fires at [a-e][1-5]\./);
  await ann.isAccessible();
  await ann.cell("Computer's Ocean", "a1").click();
  await ann.hears("Too bad. You already played that square!");
  await ann.playOut(() => untried(ann).first().click());
  await ann.sees(ENDING);
  expect(
    (await ann.labels("Computer's Ocean")).filter((label) => /cruiser|destroyer/.test(label)),
  ).toHaveLength(5);
  await ann.follow("Review");
  await ann.press("Next board");
  await ann.isAccessible();
});

test("by keyboard alone: a whole match against the expert, with a hint and a reload", async () => {
  const ann = await visit((await staticHost()).url);
  await ann.start("Battleship", { ...SMALL, Level: "expert" });
  await ann.sees("Place the cruiser");
  await ann.keys("Enter", "ArrowDown", "r", "Enter");
  expect(await ships(ann)).toEqual([
    "a1, cruiser",
    "b1, cruiser",
    "c1, cruiser",
    "a2, destroyer",
    "a3, destroyer",
  ]);
  await ann.keys("f");
  const step = await ann.turn(0);
  await ann.keys("h");
  await ann.tabTo(ann.button("Yes, show it"));
  await ann.keys("Enter");
  await ann.hears(/Hint: [a-e][1-5]\./);
  await ann.sees("practice");

  await ann.keys("Enter");
  await ann.turn(step);
  const before = [await ann.labels("Computer's Ocean"), await ann.labels("Player's Ocean")];
  await ann.saved();
  await ann.page.reload();
  await ann.sees("Computer's Ocean");
  expect([await ann.labels("Computer's Ocean"), await ann.labels("Player's Ocean")]).toEqual(before);

  let cell = 0;
  await ann.playOut(() => ann.keys(...(++cell % 5 === 0 ? ["Home", "ArrowDown"] : ["ArrowRight"]), "Enter"));
  await ann.hears(ENDING);
});

test("by finger: a ship is dragged by its name, Rotate shows, and each person keeps their zoom and cursor", async () => {
  const both = await visit((await staticHost()).url, PHONE);
  const { page } = both;
  await both.start("Battleship", { "Ocean size": "20", Fleet: "3,2", Players: "2" });
  await both.takeDeviceAs("Player 1");
  await both.swipe(
    await middleOf(page.getByText("cruiser (3)")),
    await middleOf(both.cell("Your ocean", "c3")),
  );
  await both.sees("cruiser c3-e3");
  await both.press("Rotate");
  await both.sees(/Place the destroyer\s+down/);
  expect(await page.locator(".ship.held:not(.blocked)").getAttribute("transform")).toContain("rotate(90)");
  await both.cell("Your ocean", "g5").tap();
  await both.press("Rotate");
  await both.sees(/The fleet is placed.*destroyer g5-h5/s);
  await both.press("Ready");
  await both.takeDeviceAs("Player 2");
  for (const name of ["Random", "Ready"]) await both.press(name);

  const cursor = page.locator("[aria-readonly=false] :focus");
  const fireAt = async (square: string) => {
    await page.locator(`[aria-readonly=false] [aria-label^="${square},"]`).tap();
    await both.sees("Pass the device");
    await both.takeDevice();
  };
  await both.takeDevice();
  await fireAt("s19");
  await both.press("Whole board");
  await fireAt("b2");
  await both.button("Whole board").waitFor();
  expect(await cursor.getAttribute("aria-label")).toMatch(/^s19,/);
  await expect.poll(() => page.evaluate(partsOutOfView, ["[aria-readonly=false] :focus"])).toEqual([]);
  await fireAt("r19");
  await both.button("Zoom in").waitFor();
  expect(await cursor.getAttribute("aria-label")).toMatch(/^b2,/);
});

test("two people and a computer fire salvos on one phone, and nobody sees another's fleet", async () => {
  const all = await visit((await staticHost()).url, PHONE);
  await all.start("Battleship", {
    ...SMALL,
    Fleet: "3,3",
    Players: "2",
    Computers: "1",
    Fire: "salvo",
    "Name a ship when": "sunk",
  });
  const hidesEveryFleet = async () => {
    await all.sees("Pass the device");
    expect(await all.page.locator("main").ariaSnapshot()).not.toMatch(/[a-e]\d, (cruiser|submarine)|Placed:/);
    expect(await all.page.locator(".board .ship").count()).toBe(0);
  };
  for (const name of ["Player 1", "Player 2"]) {
    await hidesEveryFleet();
    await all.takeDeviceAs(name);
    await all.sees("Place the cruiser");
    expect(await ships(all)).toEqual([]);
    await all.press("Random");
    await all.press("Ready");
  }
  // Whoever placed last keeps the phone if chance has them fire first.
  await all.takeDevice();
  await all.cell("Computer's Ocean", "c3").tap();
  await untried(all).first().tap();
  await all.sees("2 of 2 shots aimed");
  await all.isAccessible();
  await all.press("Fire salvo");
  await all.hears(/Player \d fires at c3 in Computer's Ocean\./);
  await hidesEveryFleet();
});
