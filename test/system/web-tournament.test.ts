/** Tournaments in the browser, as an organiser and players use them. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { middleOf, PHONE, type Visitor, visit } from "../support/browser.ts";
import { lines, User } from "../support/command.ts";
import { capture, looksRight } from "../support/layout.ts";
import { serve } from "../support/server.ts";
import { call, recordOf } from "../support/sockets.ts";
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
  await organiser.press("Start now");
  await organiser.sees("Round 2 of 3", ".progress");
  await server.kill();
  await organiser.sees("The connection is lost. Reconnecting.");
  await organiser.press("Download standings");
  await organiser.sees("No server answers", "[role=alert]");
  await server.restart();
  await playing;
  await expect.poll(() => organiser.page.locator(".notice").count()).toBe(0);

  for (const { ended } of runs) expect((await ended).status).toBe(0);
  const { matches } = (await call(server, `${path}/matches`)).body;
  expect(matches).toHaveLength(9);
  for (const { id } of matches)
    expect((await call(server, `/api/matches/${id}/record`)).body).toContain('"reason":"rules"');
  await ann.sees(/You finished \d\w\w of 6/);
  await looksRight(ann, "tournament-finished");
  await ann.follow("History");
  await expect.poll(() => ann.page.locator(".matches li").count()).toBe(3);

  for (const [file, text] of Object.entries({ standings: "Starter", records: ".jsonl" })) {
    const download = organiser.page.waitForEvent("download");
    await organiser.press(`Download ${file}`);
    expect(readFileSync(await (await download).path(), "latin1")).toContain(text);
  }
  await organiser.follow("Games");
  await organiser.sees(/Your tournaments\s+Friday\s*Finished/);
});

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
  await ann.sees(/Your match against \w+ is ready\.\s+Your clock does not stop/);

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
  await ben.sees("You are in.");
  await setScreen(ben, "hidden");
  await organiser.press("Start");
  await ann.sees(/Ann \(you\).*Ben has not shown up, and loses in \d+ seconds/s);
  await ann.sees("Ben (away)");
  await setScreen(ben, "visible");
  await ben.sees("Ben (you)");
  await setScreen(ann, "hidden");
  await organiser.sees("Ann is away from their match.");
  await setScreen(ann, "visible");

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

function setScreen({ page }: Visitor, value: "hidden" | "visible") {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

/** The second click comes once the first has changed the page. */
async function doubleClick(visitor: Visitor, name: string, next: string) {
  const { mouse } = visitor.page;
  const { x, y } = await middleOf(visitor.button(name));
  await mouse.click(x, y);
  await visitor.sees(next);
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** Each player's wins, draws and losses, from the records and the organiser's corrections alone. */
async function countFromRecords(server, matches) {
  const counts = {};
  for (const { id, ranks, correctedFrom } of matches) {
    const record = await recordOf(server, id);
    const ended = record.at(-1).ranks;
    if (correctedFrom) expect(ended).toEqual(correctedFrom);
    const final = correctedFrom ? ranks : ended;
    for (const [seat, { name }] of record[0].players.entries()) {
      counts[name] ??= { wins: 0, draws: 0, losses: 0 };
      counts[name][final[seat] ? "losses" : final[1 - seat] ? "wins" : "draws"]++;
    }
  }
  return counts;
}

test("an evening has a late-comer, a sleeping phone and a corrected result, and its standings follow from the records", async () => {
  const server = await serve();
  const tournament = await openTournament(server, { game: "rps", rounds: 3, config: { throws: 1 } });
  await tournament.organise("computers", { level: "easy" });
  const organiser = await visit(`${server.url}/#/t/${tournament.id}/key/${tournament.token}`, {
    locale: "de-DE",
  });
  const [ann, ben] = [
    await enter(await visit(tournament.url, PHONE), "Ann"),
    await visit(tournament.url, PHONE),
  ];
  await enter(ben, "Ben");
  await tournament.reaches({ standings: Array(3).fill({ online: true }) });
  await organiser.press("Start");
  await doubleClick(organiser, "Hold", "Go on");
  const playing = [playToTheEnd(ann, "paper"), playToTheEnd(ben, "rock")];
  await organiser.sees("Next: Round 2 of 3");

  const cy = await visit(server.url, PHONE);
  await cy.page.getByLabel("Tournament code").fill((await tournament.info()).code.toLowerCase());
  await cy.press("Go");
  await enter(cy, "Cy");
  await cy.sees(/Next, you play .+/);
  await setScreen(cy, "hidden");

  const [disputed] = await tournament.matches();
  const wronged = disputed.players[Number(disputed.ranks[0] === 0)];
  await organiser.press("Correct a result");
  await organiser.press(wronged);
  await organiser.press(new RegExp(`^${disputed.players.join(" v ")}`));
  await organiser.press(`${wronged} wins`);
  await ann.sees(`Corrected: ${disputed.players.join(" v ")} is a win for ${wronged}`);
  await looksRight(ann, "tournament-break");

  await doubleClick(organiser, "Start now", "Round 2 of 3");
  await organiser.sees(/Cy has not shown up, and loses in [6-9]\d seconds/);
  expect(organiser.page.context().pages()).toHaveLength(1);
  await organiser.press("Hold");
  await organiser.press("Stop waiting");
  await organiser.press("Yes, stop");
  await cy.sees("because you did not show up in time");
  await setScreen(cy, "visible");
  await cy.sees("Next, you play");
  await organiser.press("Start now");
  await Promise.all([...playing, playToTheEnd(cy, "scissors")]);

  const counts = await countFromRecords(server, await tournament.matches());
  const { standings } = await tournament.info();
  expect(standings).toMatchObject(standings.map(({ name }) => counts[name]));
  expect(counts.Cy.wins + counts.Cy.draws + counts.Cy.losses).toBe(2);
  const download = organiser.page.waitForEvent("download");
  await organiser.press("Download standings");
  const csv = readFileSync(await (await download).path(), "utf8");
  for (const { name, byes } of standings) {
    const { wins, draws, losses } = counts[name];
    await ann.sees(new RegExp(`${name}\\s+${wins}–${draws}–${losses}`), ".standings");
    expect(csv).toContain(
      `;${name};${(wins + draws / 2 + byes).toLocaleString("de")};${wins};${draws};${losses};`,
    );
  }
});

test("a ladder does not pair a phone while its screen is dark", async () => {
  const server = await serve();
  const tournament = await openTournament(server, { game: "rps", format: "ladder" });
  await tournament.organise("computers", { level: "easy" });
  const ann = await enter(await visit(tournament.url, PHONE), "Ann");
  await tournament.reaches({ standings: [{}, { online: true }] });
  await setScreen(ann, "hidden");
  await tournament.reaches({ standings: [{}, { online: false }] });
  await tournament.organise("start");
  expect((await tournament.info()).matchCount).toBe(0);
  await setScreen(ann, "visible");
  await ann.turn();
});
