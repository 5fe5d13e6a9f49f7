/** A whole match on one screen. */
import { expect, test } from "vitest";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { breaksNoWord, hasInView } from "../support/layout.ts";
import { serve } from "../support/server.ts";
import { staticHost } from "../support/static-host.ts";

const RPS = "Rock-Paper-Scissors";
const STATUS = [".turn", ".tools > button"];
const OCEANS = ["[role=grid]", ".waters h2"];
const MINE = [".board-window", ".player-score", ".pad button", ".nearby button"];
const HANDS = [".arm p", ".headline", ".score"];
const RESULT = [".ending", ".ending .row > *"];

async function start(title: string, fields: Record<string, string> = {}) {
  const visitor = await visit((await staticHost()).url);
  await visitor.start(title, fields);
  return visitor;
}

async function setSail(visitor: Visitor) {
  await visitor.press("Random");
  await visitor.press("Ready");
}

async function resign(visitor: Visitor) {
  await visitor.resign();
  await visitor.button("Verify").waitFor();
}

async function takeHint(visitor: Visitor) {
  await visitor.press("Hint");
  await visitor.press("Yes, show it");
  await visitor.sees("Hint: ", ".status");
}

test("Battleship: placing, firing, a hint, the result and the replay", async () => {
  const ann = await start("Battleship");
  await ann.cell("Your ocean", "b2").click();
  await hasInView(ann, "placing", [...STATUS, "[role=grid]", ".placing button"]);
  await setSail(ann);
  for (const square of ["c3", "e5", "f2"]) await ann.move(() => ann.cell("Computer's Ocean", square).click());
  await hasInView(ann, "firing", [...STATUS, ...OCEANS, ".news", ".oceans .fleet"]);
  const [theirs, own] = await ann.page
    .getByRole("grid")
    .evaluateAll((all) => all.map((grid) => grid.clientWidth));
  expect(theirs).toBeGreaterThan(own);
  await takeHint(ann);
  await hasInView(ann, "hint", [...STATUS, ...OCEANS, ".hint"]);
  await resign(ann);
  await hasInView(ann, "battleship-result", [...RESULT, ...OCEANS]);
  await ann.follow("Replay");
  await ann.sees(/^Step 0 of/, ".turn");
  await ann.keys("End");
  await hasInView(ann, "replay", [...STATUS, ...OCEANS, ".stepper"]);
});

test("Battleship: four large oceans pan, while the salvo and a refusal stay put", async () => {
  const ann = await start("Battleship", { "Ocean size": "26", Computers: "3", Fire: "salvo" });
  await setSail(ann);
  await ann.turn(0);
  await takeHint(ann);
  await ann.hears(/Hint: [a-z]\d+.* in Computer \d's Ocean\./);
  await ann.press("Show Computer 3");
  for (const row of [1, 3, 5, 7, 9, 11]) await ann.cell("Computer 3's Ocean", `c${row}`).click();
  await ann.sees("are aimed. Fire, or take a mark off.");
  await hasInView(ann, "salvo", [
    ...STATUS,
    ".refusal",
    ".orders button",
    ".salvo p",
    ".harbour .board",
    ".oceans",
  ]);
});

test("Battleship: a hand-over shows the shot just fired", async () => {
  const names = { "Name 1": "Alexandra Featherstonehaugh", "Name 2": "Alexandra Smith" };
  const both = await start("Battleship", { Players: "2", ...names });
  for (const name of ["Alexandra F", "Alexandra Smith"]) {
    await both.takeDeviceAs(name);
    await setSail(both);
  }
  await both.takeDevice();
  await both.page.locator('[aria-readonly=false] [aria-label^="d4"]').click();
  await both.sees("fires at d4", ".news");
  await hasInView(both, "hand-over", [...STATUS, ".news", ".hand-over", ".oceans:has(.fresh) [role=grid]"]);
});

test("Golden Rush: a round, its idle warning, its end and the result", async () => {
  const ann = await start("Golden Rush");
  await ann.move(() => ann.page.locator(".nearby button").first().click());
  await hasInView(ann, "mine", [...STATUS, ...MINE, ".news"]);
  await resign(ann);
  await hasInView(ann, "mine-result", [...RESULT, ".board-window", ".player-score"]);

  const both = await start("Golden Rush", { Players: "2", "Board size": "5" });
  await both.paceUntil(".warning");
  await both.hears(/The round ends in \d+ moves unless something is collected\./);
  // A key that comes before the page has redrawn is refused, and the refusal takes the place of the news.
  const latest = ".news > p, .status .refusal";
  await hasInView(both, "idle", [...STATUS, ".board-window", ".pad button", ".warning", latest]);
  await both.paceUntil(".round-result");
  await hasInView(both, "round", [...STATUS, ".round-result", ".rush > button", ".player-score"]);
});

test("Golden Rush: the largest mine pans", async () => {
  const ann = await start("Golden Rush", { "Board size": "25" });
  await ann.turn();
  await hasInView(ann, "large-mine", [...STATUS, ...MINE]);
});

test.each(["classic", "rpsls", "rps15"])("the hands of %s, and the deciding throw", async (list) => {
  const ann = await start(RPS, { Options: list, Throws: "4" });
  for (const key of ["1", "2", "3"]) await ann.move(() => ann.keys(key));
  await hasInView(ann, list, [...STATUS, ...HANDS, ".options button"]);
  await ann.keys("1");
  await ann.button("Verify").waitFor();
  await ann.sees("Last throw", ".headline");
  if (list === "classic") await hasInView(ann, "hands-result", [...RESULT, ...HANDS]);
});

test("seven long options are all in view", async () => {
  const options =
    "thunderstorm,grandfather clock,owl,a long and winding road,woodpecker,elephant,hippopotamus";
  const ann = await start(RPS, { Name: "Maximiliana Featherstonehaugh", Options: options });
  await ann.move(() => ann.press("hippopotamus"));
  await hasInView(ann, "long-options", [...STATUS, ...HANDS, ".options button", ".options .name"]);
});

test("a long list scrolls under the hands", async () => {
  const words = ["thunderstorm", "owl", "grandfather clock"];
  const options = Array.from({ length: 101 }, (_, place) => `${words[place % 3]} ${place}`);
  const ann = await start(RPS, { Options: options.join() });
  await ann.move(() => ann.press(options[35]));
  await hasInView(ann, "long-list", [...STATUS, ...HANDS, "input[type=search]", ".option-list"]);
});

test.each([
  ["Battleship", OCEANS],
  ["Golden Rush", MINE],
  [RPS, [...HANDS, ".options button"]],
])("%s online, with its clock and a player away", async (title, parts) => {
  const ann = await visit((await serve()).url);
  const bob = await visit(await ann.host(title, { Name: "Ann", Clock: "5 min" }));
  await bob.takeSeat("Bob");
  if (title === "Battleship") for (const player of [ann, bob]) await setSail(player);
  await bob.page.locator(parts[1]).first().waitFor();
  await bob.page.goto("about:blank");
  await ann.sees("Bob is away.");
  await hasInView(ann, `online-${title}`, [
    ...STATUS,
    ...parts,
    "[role=timer]",
    ".presence li",
    ".presence p",
  ]);
  await resign(ann);
  await ann.press("Rematch");
  await ann.sees("Waiting for Bob to accept the rematch.");
  await hasInView(ann, `online-result-${title}`, [...RESULT, parts[0], ".presence p"]);
  await ann.page.setViewportSize(PHONE.viewport);
  const [first, last] = await Promise.all(
    ["Rematch", "Verify"].map((name) => ann.button(name).boundingBox()),
  );
  expect(last.y).toBe(first.y);
});

test("long names squeeze out neither a short one nor the board, and a player who is out has no fleet at sea", async () => {
  const cy = await visit((await serve()).url, PHONE);
  const link = await cy.host("Battleship", { Name: "Cy", Players: "3", Clock: "5 min" });
  const others = [await visit(link, PHONE), await visit(link, PHONE)];
  for (const guest of others) await guest.takeSeat("Maximiliana Featherstonehaugh");
  await cy.turn();
  const height = () => cy.page.locator(".status").evaluate((status) => status.clientHeight);
  const atFirst = await height();
  await cy.resign();
  await cy.sees(/Waiting for Maximi…ehaugh and Maximi…augh 2.*Cy is out/s, ".status");
  expect(await height()).toBe(atFirst);
  expect(await cy.page.locator(".placing").count()).toBe(0);

  for (const guest of others) await setSail(guest);
  const [{ page }] = others;
  await page.locator(".chips").waitFor();
  for (const name of await page
    .getByRole("button", { name: "Show Cy" })
    .or(page.locator(".presence li").first())
    .all())
    expect(await name.evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(0);
});

test("on a phone the log and the seals are one tap away, and no page breaks a word", async () => {
  const { url } = await staticHost();
  const ann = await visit(url, PHONE);
  await ann.start(RPS, { Name: "Alexandrina", Throws: "2" });
  await ann.sees(/Sealed move \w{8}/);
  await ann.move(() => ann.press("rock"));
  await ann.press("More");
  await ann.sees(/sealed its move.*Latest first/s, "dialog");
  await ann.isAccessible();
  await ann.press("Close");
  await ann.press("paper");
  await ann.follow("Review");
  await ann.sees("How Alexandrina played");
  await breaksNoWord(ann);
  for (const route of [
    "",
    "history",
    "scores",
    "new/rps",
    "new/battleship",
    "new/golden-rush",
    "rules/rps",
  ]) {
    await ann.page.goto("about:blank");
    await ann.page.goto(`${url}#/${route}`);
    await ann.page.locator(".card h2, .matches li").first().waitFor();
    await breaksNoWord(ann);
  }
});
