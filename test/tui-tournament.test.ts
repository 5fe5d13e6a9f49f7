/** Tournaments in the full screen and from the menus, with every server on loopback. */
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { User } from "./support/command.ts";
import { serve } from "./support/server.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";
import { openTournament } from "./support/tournaments.ts";

const { down, right, enter, ctrlC } = KEYS;
const LINK = /http:\/\/127\.0\.0\.1:\d+\/t\/\w+/;
const ONE_THROW = { game: "rps", config: { throws: 1 }, clockMs: null };

/** Keys are dropped for a moment after a screen comes by itself, so it types until they are taken. */
async function press(terminal, keys, expected) {
  await expect
    .poll(() => terminal.screen().match(expected) ?? terminal.type(keys), { interval: 1000 })
    .toBeTruthy();
}

test("a knockout runs from the menu to its podium, and its players only play", async () => {
  const device = new User();
  const organiser = openTerminal(device, []);
  await organiser.sees("Tournaments");
  organiser.type(`t1${down}Friday${down}${right}${right}${down.repeat(5)}1${enter}`);
  await organiser.sees(/Friday · Knockout[\s\S]*Nobody has entered yet.*█ ▄▄▄▄▄ █/);
  const [link] = LINK.exec(organiser.screen());

  const ann = openTerminal(new User(), ["join", link]);
  await ann.sees("Your name");
  ann.type(`Ann${enter}`);
  await ann.sees("Ann (you)");
  const bob = openTerminal(new User(), []);
  await bob.sees("Play a friend");
  bob.type(`fo${link}${down}ann${enter}`);
  await bob.sees(/Your name[\s\S]*Somebody has already entered as "ann"/);
  bob.type(`Bob${enter}`);
  await organiser.sees("2 players so far");
  organiser.type("qn");
  organiser.type("sy");
  await organiser.sees(/Final +Winner\s+(Ann|Bob) ─+╮\s+├ \?\s+(Ann|Bob) ─+╯[\s\S]*1 in play/);

  await Promise.all([ann, bob].map((each) => each.sees("Your turn")));
  await press(ann, "p", "Waiting for Bob");
  await press(bob, "r", "Match over: you lose");
  expect(bob.screen()).not.toContain("rematch");
  await Promise.all([ann.sees("You finished 1st of 2."), bob.sees(/Ann wins the tournament[\s\S]*2nd of 2/)]);

  organiser.type("da");
  await organiser.sees(/Saved as[\s\S]*zip/);
  expect(readdirSync(device.folder).join()).toMatch(/records\.zip.*standings\.csv/);
  for (const each of [ann, bob]) each.type(ctrlC);
  organiser.type(`qc${enter}`);
  await organiser.sees(/Your tournaments[\s\S]*finished|Friday · Knockout/);
  await organiser.sees("Ann wins the tournament.");
});

test("a watcher is pulled out for their own match, which the organiser settles", async () => {
  const server = await serve();
  const tournament = await openTournament(server, { ...ONE_THROW, format: "ladder" });
  for (const name of ["Bob", "Cy"]) new User().start(["join", tournament.url, "--name", name]);
  await tournament.reaches({ playerCount: 2 });
  await tournament.organise("start");
  await tournament.reaches({ playingCount: 1 });
  const ann = openTerminal(new User(), ["join", tournament.url, "--name", "Ann"]);
  const organiser = openTerminal(new User(), [
    "join",
    `${server.url}/#/t/${tournament.id}/key/${tournament.token}`,
  ]);
  await ann.sees("Your next match opens here");
  ann.type("z");
  await ann.sees("You are paused");
  ann.type("z");
  await ann.sees("Your next match opens here");
  ann.type(`w${enter}`);
  await Promise.all([ann.sees("You are watching."), organiser.sees("1 in play")]);

  organiser.type(`t${enter}${enter}y`);
  await ann.sees(/Ann[\s\S]*Your turn/);
  await press(ann, "q", "back to your match");
  ann.type("ly");
  await ann.sees("You have left this tournament.");
  await organiser.sees(/Ann .* left/);
});

test("the standings scroll beyond the top that the socket sends, and leaving says how to go back", async () => {
  const tournament = await openTournament(await serve(["--rate-limit", "0"]), ONE_THROW);
  await Promise.all(Array.from({ length: 69 }, (_, index) => tournament.enter(`Player ${index}`)));
  const ann = openTerminal(new User(), ["join", tournament.url, "--name", "Ann"]);
  await ann.sees("70 players so far");
  ann.type("\t");
  await ann.sees("↓ 56 more");
  ann.type(down.repeat(70));
  await ann.sees(/Rank +Name[\s\S]*Ranked by/);
  ann.type("q");
  expect(await ann.ended).toBe(0);
  expect(ann.screen().replaceAll("\n", "")).toContain(`rushambo join ${tournament.url}`);
});

test("plain mode's menu organises one, whose commands work in a match too", async () => {
  const ann = openTerminal(new User(), ["--plain"], { cols: 200, rows: 60 });
  await ann.sees("Organise a tournament");
  ann.type(["tournament", "1", "Friday", "ladder", "", "", "", "!enter", "Ann", ""].join(enter));
  await ann.sees(/Friday: Ladder[\s\S]*You are in/);
  ann.type(`rock${enter}`);
  await ann.sees("That is no command");
  ann.type(["!computer", "easy", "!start", ""].join(enter));
  await ann.sees("You have 30 seconds");
  ann.type(["!pause", "!resign", ""].join(enter));
  await ann.sees(/paused after this match[\s\S]*Ann resigned[\s\S]*You are paused/);
  expect(ann.screen()).not.toMatch(/computer chose|Well done|There is a draw/i);
  ann.type(ctrlC);
  await ann.sees(/The tournament is paused until you return. To go back: rushambo join http\S+\/t\//);
});

test("the menu's Your turn leads to a match through its tournament", async () => {
  const tournament = await openTournament(await serve(), { ...ONE_THROW, format: "knockout" });
  const device = new User();
  const first = openTerminal(device, ["join", tournament.url, "--name", "Ann"]);
  await tournament.organise("computers", { level: "easy" });
  await tournament.reaches({ playerCount: 2 });
  await tournament.organise("start");
  await first.sees("Your turn");
  first.type(ctrlC);
  await first.ended;
  const ann = openTerminal(device, []);
  await ann.sees(/Your turn +o/);
  ann.type("o");
  await ann.sees(/Final[\s\S]*Your turn[\s\S]*q standings/);
});

test("an address that is not a server's own is refused", async () => {
  const { url } = await serve();
  const { status, stderr } = await new User().run(["tournament", "rps", "--server", `${url}/api/elsewhere`]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("There is nothing at this address")]);
});
