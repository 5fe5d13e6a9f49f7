/** Tournaments in the browser, as an organiser and players use them. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { lines, PATIENCE, User } from "../support/command.ts";
import { capture, looksRight } from "../support/layout.ts";
import { serve } from "../support/server.ts";
import { call } from "../support/sockets.ts";
import { openTournament } from "../support/tournaments.ts";

async function enter(visitor: Visitor, name: string) {
  await visitor.page.getByLabel("Name", { exact: true }).fill(name);
  await visitor.keys("Enter");
  await visitor.sees(name, "[aria-label='Your place']");
  return visitor;
}

/** Does nothing but throw when asked to, until the podium shows. */
async function playToTheEnd({ page }: Visitor, option: string) {
  const choice = page.locator(".playing:has(.turn.mine)").getByRole("button", { name: option, exact: true });
  const podium = page.locator(".podium");
  for (;;) {
    await choice.or(podium).waitFor();
    if (await podium.isVisible()) return;
    // The turn may pass while the button is being reached.
    await choice.click({ timeout: 5_000 }).catch(() => {});
  }
}

test("phones, a terminal, an outside bot and a computer finish a tournament through a kill of the server", async () => {
  const server = await serve();
  const organiser = await visit(server.url);
  await organiser.follow("Run a tournament");
  await organiser.fill({ Title: "Friday", Format: "Swiss", Rounds: "3", Clock: "5 min", Throws: "2" });
  await organiser.press("Get a link");
  const link = await organiser.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  const path = `/api/tournaments/${link.split("/").at(-1)}`;

  const [ann, ben] = [await enter(await visit(link, PHONE), "Ann"), await visit(link, PHONE)];
  await ben.fill({ Name: "ann" });
  await ben.press("Join");
  await ben.sees("Somebody has already entered as");
  await enter(ben, "Ben");
  const [cy, programmer] = [new User(), new User()];
  await programmer.run(["new-bot", "rps", "bot"]);
  const runs = [
    cy.start(["join", link, "--name", "Cy", "--plain"]),
    programmer.start(["join", link, "--name", "Starter", "--bot", "node bot/bot.js"]),
  ];
  runs[0].type(lines(Array(20).fill("scissors")));
  await organiser.press("Add a computer: easy");
  await organiser.press("Add a computer: expert");
  await organiser.sees("6 players so far");
  await organiser.press("Start");

  await ann.turn();
  await ann.page.reload();
  const playing = Promise.all([playToTheEnd(ann, "rock"), playToTheEnd(ben, "paper")]);
  await organiser.sees("Round 2 of 3");
  await server.kill();
  await organiser.sees("The connection is lost. Reconnecting.");
  await organiser.press("Download standings");
  await organiser.sees("No server answers", "[role=alert]");
  await server.restart();
  await playing;
  await expect.poll(() => organiser.page.locator(".notice").count(), PATIENCE).toBe(0);

  for (const { ended } of runs) expect((await ended).status).toBe(0);
  const { matches } = (await call(server, `${path}/matches`)).body;
  expect(matches).toHaveLength(9);
  for (const { id } of matches)
    expect((await call(server, `/api/matches/${id}/record`)).body).toContain('"reason":"rules"');
  await ann.sees(/You finished \d\w\w of 6/);
  await looksRight(ann, "tournament-finished");
  await ann.follow("History");
  await expect.poll(() => ann.page.locator(".matches li").count(), PATIENCE).toBe(3);

  for (const [file, text] of Object.entries({ standings: "Starter", records: ".jsonl" })) {
    const download = organiser.page.waitForEvent("download");
    await organiser.press(`Download ${file}`);
    expect(readFileSync(await (await download).path(), "latin1")).toContain(text);
  }
  await organiser.follow("Games");
  await organiser.sees(/Your tournaments\s+Friday\s*Finished/);
}, 300_000);

test("a player pauses, watches, is called to their match, moves to another device and leaves", async () => {
  const server = await serve();
  const terms = { game: "rps", format: "round-robin", config: { throws: 1 }, clockMs: 300_000 };
  const tournament = await openTournament(server, terms);
  for (const name of ["Ben", "Cy", "Di", "Ed"]) await tournament.enter(name);
  const ann = await enter(await visit(tournament.url, PHONE), "Ann");
  await ann.press("Pause");
  await ann.sees("You are paused");
  await tournament.organise("start");
  await ann
    .button(/^Watch/)
    .first()
    .waitFor();
  await looksRight(ann, "tournament-paused");
  await ann.press("Resume");
  await ann
    .button(/^Watch/)
    .first()
    .click();
  await ann.sees("You are watching.");
  await ann.page.goBack();
  await ann
    .button(/^Watch/)
    .first()
    .click();
  await ann.sees("You are watching.");
  const [, other] = (await tournament.info()).playing;
  await tournament.organise(`matches/${other.id}`, { winner: 0 });
  await ann.sees("Ann (you)");
  await ann.press("Standings");
  await ann.sees(/Your match against \w+ is ready/);

  await ann.press("Private link");
  const privateLink = await ann.page.getByRole("textbox", { name: "Private link" }).inputValue();
  await looksRight(ann, "tournament-private-link");
  const laptop = await visit(privateLink);
  expect(laptop.page.url()).toBe(`${server.url}/#/t/${tournament.id}`);
  await laptop.sees("Ann (you)");
  await laptop.page.goBack();
  await laptop.sees("Back to your match");
  await laptop.page.goBack();
  expect(laptop.page.url()).toBe("about:blank");
  await laptop.page.goForward();
  await laptop.sees("Ann (you)");

  await ann.keys("Escape");
  await ann.press("Back to your match");
  await ann.press("Resign");
  await ann.press("Yes, resign");
  await ann.sees("Ann resigned.");
  await capture(ann, "tournament-result");
  expect(await ann.button("Rematch").count()).toBe(0);

  const own = (await tournament.matches()).find(({ players }) => players.includes("Ann"));
  await laptop.page.goto(`${server.url}/m/${own.id}`);
  await laptop.follow("Standings");
  await laptop.press("Standings");
  await laptop.press("Leave");
  await laptop.press("Yes, leave");
  await ann.sees("You have left this tournament.");
});

test("an organiser and two players share a browser, and each tab stays its own through reloads", async () => {
  const server = await serve();
  const tournament = await openTournament(server, { game: "rps", format: "knockout", clockMs: null });
  const organiser = await visit(`${server.url}/#/t/${tournament.id}/key/wrong`, PHONE);
  await organiser.sees("That private link is for nobody in this tournament.");
  await organiser.page.goto(`${server.url}/#/t/${tournament.id}/key/${tournament.token}`);
  await tournament.enter("Mallory");
  await organiser.press("Remove Mallory");
  await organiser.press("Yes, remove");
  await organiser.sees("Nobody has entered yet.");

  const ann = await enter(await organiser.openTab(tournament.url), "Ann");
  const ben = await organiser.openTab(tournament.url);
  await ben.press("Enter somebody else in this tab");
  await enter(ben, "Ben");
  for (const { page } of [organiser, ann, ben]) await page.reload();
  await organiser.press("Start");
  await ann.sees("Ann (you)");
  await ben.sees("Ben (you)");

  await organiser.press("End");
  await organiser.press("Yes, end it");
  await organiser.sees("Finishing the last matches");
  await looksRight(organiser, "tournament-ending");
  await organiser.press(/^Settle/);
  await organiser.press("Ben wins");
  await ben.sees("You won");
  await ben.press("Standings");
  await ben.sees("Ben wins the tournament.");
  await ann.sees("You finished 2nd of 2.");
});

test("a phone that slept through a match is paired again when it wakes", async () => {
  const server = await serve();
  const tournament = await openTournament(server, { game: "rps", format: "ladder", clockMs: 10_000 });
  await tournament.organise("computers", { level: "easy" });
  const ann = await enter(await visit(tournament.url, PHONE), "Ann");
  const setVisibility = (value: string) =>
    ann.page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setVisibility("hidden");
  await tournament.organise("start");
  await tournament.reaches({ matchCount: 1, playingCount: 0, standings: [{ wins: 1 }, { status: "away" }] });
  await ann.sees("You missed a match.");
  await ann.sees("0–0–1 · away");
  await setVisibility("visible");
  await ann.turn();
  expect((await tournament.info()).matchCount).toBeGreaterThan(1);
});
