/** The browser's buttons, the full screen's `?` and plain mode's `!help` list the same actions. */
import { expect, test } from "vitest";
import { visit } from "../support/browser.ts";
import { lines, User } from "../support/command.ts";
import { serve } from "../support/server.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { openTournament } from "../support/tournaments.ts";

const LARGE = { cols: 200, rows: 60 };
/** Plain mode's commands and the full screen's keys that only move about, or show what other screens always do. */
const NOT_COMMANDS = ["help", "exit", "rating", "standings"];
const NOT_KEYS = /^(\?|q, esc|ctrl\+c|tab|pgup, pgdn|[←↑].*)$/;
/** The help of the keys that make a game's moves, and of the seals, which a browser always shows. */
const NOT_ACTIONS = /^(place|rotate|throw )|sealed moves/;

/** Each command's help, by its name, from the last `!help` in the output. */
function commandsIn(output: string): Map<string, string> {
  const listed = output.slice(output.lastIndexOf("  !help")).matchAll(/^ {2}!(\w+) +(.*\S)/gm);
  const commands = [...listed].map(([, name, help]) => [name, help] as const);
  return new Map(commands.filter(([name]) => !NOT_COMMANDS.includes(name)));
}

/** The help of each key. */
async function keysOn(terminal): Promise<string[]> {
  terminal.type("?");
  await terminal.sees("save and quit, from anywhere");
  const screen = terminal.screen();
  terminal.type(" ");
  await expect.poll(terminal.screen).not.toContain("save and quit, from anywhere");
  const [top] = screen.split("\n").filter((line) => line.includes("╭─ Keys"));
  const rows = screen.slice(screen.indexOf(top)).split("\n").slice(1);
  const cells = rows.map((row) =>
    row.slice(top.indexOf("╭─ Keys"), top.indexOf("╮", top.indexOf("╭─ Keys"))),
  );
  const listed = cells.slice(
    0,
    cells.findIndex((cell) => cell.startsWith("╰")),
  );
  const keys = listed.map((cell) => cell.slice(1).trim().split(/ {2,}/));
  return keys.filter(([key, help]) => !NOT_KEYS.test(key) && !NOT_ACTIONS.test(help)).map(([, help]) => help);
}

async function expectTheSame(browser, fullScreen, plainOutput: string, one: string): Promise<void> {
  const commands = commandsIn(plainOutput);
  const buttons = () =>
    browser.page
      .locator("[data-action]")
      .evaluateAll((all) => [...new Set(all.map(({ dataset }) => dataset.action))].sort());
  expect([...commands.keys()]).toContain(one);
  await expect.poll(buttons).toEqual([...commands.keys()].sort());
  expect((await keysOn(fullScreen)).sort()).toEqual([...commands.values()].sort());
}

test("at a match, at its result and in the history", async () => {
  const browser = await visit((await serve()).url);
  const [typist, fullScreen] = [new User(), openTerminal(new User(), [], LARGE)];
  const plain = async (args, ...typed) => (await typist.run(args, lines(...typed, "!help"))).stdout;
  await browser.start("Battleship");
  await fullScreen.sees("Play a friend");
  fullScreen.type(`2${KEYS.enter}`);
  await fullScreen.sees(/Place your fleet|Press Enter to play/);
  await expectTheSame(browser, fullScreen, await plain(["battleship", "--no-save"]), "hint");

  await browser.resign();
  fullScreen.type("xy");
  await fullScreen.sees("Press m");
  await expectTheSame(browser, fullScreen, await plain(["battleship"], "!resign"), "rematch");

  await browser.follow("History");
  fullScreen.type("qh");
  await fullScreen.sees("1 of 1");
  // Plain mode lists the history at its menu, which has a `!rules` of its own.
  const listed = (await plain([], "history")).replace(/^ {2}!rules .*/m, "");
  await expectTheSame(browser, fullScreen, listed, "export");
});

test("at an endless match, which can be finished", async () => {
  const browser = await visit((await serve()).url);
  const fullScreen = openTerminal(new User(), ["rps"], LARGE);
  await browser.start("Rock-Paper-Scissors", { Throws: "", "First to": "" });
  await fullScreen.sees("Press Enter to start");
  fullScreen.type(KEYS.enter);
  await fullScreen.sees("Your turn");
  const { stdout } = await new User().run(["rps"], lines("Ann", "", "rock", "!help", "!finish"));
  await expectTheSame(browser, fullScreen, stdout, "finish");
  expect(stdout).toMatch(/ (wins the match|is drawn), .*\nBye!\n$/);
});

test("at a tournament, for its organiser and for a player", async () => {
  const server = await serve();
  const tournament = await openTournament(server, { game: "rps", format: "ladder", clockMs: null });
  const [ann] = [await tournament.enter("Ann"), await tournament.organise("start")];
  for (const [{ token }, one] of [
    [tournament, "remove"],
    [ann, "pause"],
  ] as const) {
    const link = `${server.url}/#/t/${tournament.id}/key/${token}`;
    const [fullScreen, plain] = [[], ["--plain"]].map((flags) =>
      openTerminal(new User(), ["join", link, ...flags], LARGE),
    );
    const ready = one === "pause" ? "Your next match opens here" : /paired by themselves|Type !help/;
    await Promise.all([fullScreen.sees(ready), plain.sees(ready)]);
    plain.type(`!help${KEYS.enter}`);
    await plain.sees("!invite");
    await expectTheSame(await visit(link), fullScreen, plain.screen(), one);
  }
});
