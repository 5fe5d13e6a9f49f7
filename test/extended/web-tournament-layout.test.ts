/** A tournament's pages on a projector and on a phone, with few players and many, and names that are hard to draw. */
import { expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { User } from "../support/command.ts";
import {
  breaksNoWord,
  brokenWords,
  capture,
  looksRight,
  partsCut,
  partsOutOfView,
} from "../support/layout.ts";
import { serve } from "../support/server.ts";
import { join } from "../support/sockets.ts";
import { openTerminal } from "../support/terminal.ts";
import { openTournament } from "../support/tournaments.ts";

const WALL = { viewport: { width: 1920, height: 1080 } };
const HOSTILE = ["<b>bold</b>", "Ｗ".repeat(64), "M".repeat(64)];
const ALIKE = ["Bartholomew Jones", "Bartholomew Smith", "Alexandra Featherstonehaugh", "Christopher"];
const FIRST_MOVES = { rps: ["rock", "paper"], battleship: ["random", "random"], "golden-rush": [] };
/** About what can be read from the back of a room, in pixels at 1920×1080. Only a long name shrinks below it. */
const SMALLEST_NAME = 28;

async function setUp(terms: object, count: number, names = HOSTILE) {
  const server = await serve();
  const tournament = await openTournament(server, { clockMs: 300_000, ...terms });
  const players = new Map<string, { player: number; token: string }>();
  for (const name of range(count).map((each) => names[each] ?? `Player ${each + 1}`))
    players.set(name, await tournament.enter(name));
  const settleAll = async (winner: number | null) => {
    for (const { id, ranks } of await tournament.matches())
      if (!ranks) await tournament.organise(`matches/${id}`, { winner });
  };
  return { server, tournament, players, settleAll };
}

/** Waits for a part of the page, and meanwhile skips the seconds for which each result stays up. */
async function skipTo({ page }: Visitor, part: string) {
  const skip = () => page.clock.fastForward(2_000).then(() => page.locator(part).count());
  await expect.poll(skip).toBeGreaterThan(0);
}

async function readsFromAfar(wall: Visitor, scene: string, parts: string[]) {
  const { page } = wall;
  await capture(wall, scene);
  expect
    .soft(
      await page.evaluate(partsOutOfView, ["h1", ".progress", ".code", ".qr", ".news p", "bdi", ...parts]),
      scene,
    )
    .toEqual([]);
  const measures = await page.evaluate(() => ({
    height: document.documentElement.scrollHeight,
    clipped: [...document.querySelectorAll(".projector > .card")].filter(
      (card) => card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth,
    ).length,
    markup: [...document.querySelectorAll("b")].filter((each) => each.textContent === "bold").length,
  }));
  expect.soft(measures, scene).toEqual({ height: 1080, clipped: 0, markup: 0 });
  expect.soft(await page.evaluate(partsCut, "h1, .news, .pairing, bdi, .featured-news"), scene).toEqual([]);
  expect.soft(await page.evaluate(brokenWords), scene).toEqual([]);
  const sizes = await page
    .locator("bdi:not(.pairing *)", { hasText: /^.{1,11}$/ })
    .evaluateAll((names) => names.map((name) => Number.parseFloat(getComputedStyle(name).fontSize)));
  expect.soft(Math.min(...sizes), scene).toBeGreaterThanOrEqual(SMALLEST_NAME);
  await wall.isAccessible();
}

test.each([
  [2, "round-robin", "golden-rush"],
  [12, "swiss", "rps"],
  [60, "knockout", "battleship"],
  [60, "swiss", "rps"],
])("the projector shows %i players in a %s of %s, from entering to a podium", async (count, format, game) => {
  const { server, tournament, players, settleAll } = await setUp({ game, format }, count);
  const scene = `projector-${format}-${count}`;
  const wall = await visit(`${server.url}/#/t/${tournament.id}/screen`, WALL);
  await wall.page.clock.install();
  await wall.sees("<b>bold</b>");
  expect(await wall.page.locator(".entrants li").count()).toBe(count);
  await readsFromAfar(wall, `${scene}-waiting`, [".invitation p"]);

  await tournament.organise("start");
  await wall.page.locator(".featured .stage-main").waitFor();
  const [featured] = (await tournament.info()).playing;
  for (const [seat, move] of FIRST_MOVES[game].entries()) {
    const client = await join(server, featured.id, players.get(featured.players[seat]).token);
    await client.move((await client.next("turn")).step, move);
  }
  await readsFromAfar(wall, `${scene}-playing`, [".featured-news"]);

  if (count > 2) {
    await tournament.organise(`matches/${featured.id}`, { winner: 0 });
    await wall.page.locator(".decided").waitFor();
    await skipTo(wall, ".featured-news:not(.decided)");
  }
  // Two players draw, and the large Swiss is ended early, so that first place is shared.
  if (count > 12 && format === "swiss") await tournament.organise("end");
  while ((await tournament.info()).status !== "ended") await settleAll(count === 2 ? null : 0);
  await skipTo(wall, ".podium");
  await wall.sees(/wins the tournament|share first place/, ".podium");
  await readsFromAfar(wall, `${scene}-podium`, [".podium p"]);
});

test("the projector invites to a ladder until its first match", async () => {
  const { server, tournament } = await setUp({ game: "rps", format: "ladder", minutes: 30 }, 0);
  await tournament.organise("start");
  const wall = await visit(`${server.url}/#/t/${tournament.id}/screen`, WALL);
  await wall.sees("Scan to play");
  await tournament.organise("computers", { level: "easy" });
  openTerminal(new User(), ["join", tournament.url, "--name", "Alexandra", "--plain"]);
  await wall.page.locator(".featured .stage-main").waitFor();
  await readsFromAfar(wall, "projector-ladder", [".featured-news"]);
});

test("the projector names the match for third place, and has room for a correction, the missing and the code", async () => {
  const { server, tournament, settleAll } = await setUp({ game: "rps", format: "knockout" }, 4, ALIKE);
  for (const action of ["start", "hold"]) await tournament.organise(action);
  await settleAll(0);
  await tournament.organise(`matches/${(await tournament.matches())[0].id}`, { winner: 1 });
  const wall = await visit(`${server.url}/#/t/${tournament.id}/screen`, WALL);
  await wall.sees(/^Next: Final\n.+ v .+\nThird place: .+ v .+$/, ".next-pairs");
  await readsFromAfar(wall, "projector-break", []);
  await tournament.organise("proceed");
  await wall.sees(/^Corrected: .+ have not shown up, and lose in \d minutes\.$/s, ".news");
  await readsFromAfar(wall, "projector-missing", [".featured-news"]);
});

test.each(["swiss", "knockout", "ladder"])("a phone shows all 70 players of a %s", async (format) => {
  const { server, tournament, settleAll } = await setUp({ game: "rps", format }, 70);
  const phone = await visit(`${server.url}/#/t/${tournament.id}/key/${tournament.token}`, PHONE);
  await phone.sees("<b>bold</b>");
  await tournament.organise("start");
  await settleAll(0);
  await phone.sees(format === "ladder" ? "1500 ± 700" : "Ranked by");
  await phone.press("Show all 70 players");
  await phone.page.locator(".standings tbody tr").nth(69).waitFor();
  await looksRight(phone, `tournament-${format}-70`);
});

test("an organiser can settle the last of 35 matches, from a phone and from either terminal", async () => {
  const { server, tournament } = await setUp({ game: "rps", format: "swiss" }, 70);
  await tournament.organise("start");
  await tournament.reaches({ playingCount: 35 });
  const link = `${server.url}/#/t/${tournament.id}/key/${tournament.token}`;
  const listedAtFirst = (await tournament.info()).playing.map(({ id }) => id);

  const phone = await visit(link, PHONE);
  await phone.page.route(/playing=/, (route) => route.abort(), { times: 1 });
  await phone.press("Show more matches");
  await phone.page
    .locator(".in-play li")
    .nth(34)
    .getByRole("button", { name: /^Settle/ })
    .click();
  await phone.press("A draw");
  await expect.poll(() => phone.page.locator(".in-play li").count()).toBe(34);

  const plain = openTerminal(new User(), ["join", link, "--plain"], { rows: 200, cols: 200 });
  await plain.sees("!help");
  plain.type("!settle\r");
  await plain.sees("Settle which match?");
  plain.type("34\r");
  await plain.sees("Who wins?");
  plain.type("1\r");
  await tournament.reaches({ playingCount: 33 });

  const fullScreen = openTerminal(new User(), ["join", link]);
  await fullScreen.sees("33 in play");
  fullScreen.type("t");
  await fullScreen.sees("Settle which match?");
  fullScreen.type(`${"\x1b[B".repeat(32)}\r\ry`);
  await tournament.reaches({ playingCount: 32 });
  const settled = (await tournament.matches()).filter(({ ranks }) => ranks);
  expect(settled.map(({ id }) => listedAtFirst.includes(id))).toEqual([false, false, false]);
});

test("the form, the entry and Home fit a phone, with a title of 64 wide letters", async () => {
  const phone = await visit((await serve()).url, PHONE);
  await phone.follow("Run a tournament");
  await phone.fill({ Game: "Battleship", Title: HOSTILE[2], Format: "Ladder" });
  await looksRight(phone, "tournament-form");
  await breaksNoWord(phone);
  await phone.press("Get a link");
  await phone.sees("Ladder · Battleship");
  await phone.fill({ Name: HOSTILE[1] });
  await phone.press("Join");
  await phone.sees("You are in.");
  await looksRight(phone, "tournament-entered");
  await phone.follow("Games");
  await phone.sees("Back to your tournament");
  await phone.page.getByLabel("Tournament code").fill("oops");
  await phone.keys("Enter");
  await phone.sees("No tournament has that code.");
  expect(await phone.page.evaluate(() => scrollY)).toBe(0);
  expect(await phone.page.evaluate(partsOutOfView, [".matches .button", ".refusal"])).toEqual([]);
  await looksRight(phone, "tournament-home");
});
