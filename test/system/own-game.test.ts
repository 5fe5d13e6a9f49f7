import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { ROOT } from "../support/command.ts";
import { serve } from "../support/server.ts";
import { installTarball } from "../support/tarball.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";

const GAMES = join(ROOT, "test/fixtures/games");

const discs = async (visitor: Visitor) =>
  (await visitor.labels("Board")).filter((label) => !/empty/.test(label));

test("from the tarball, a new game passes its tests, and plays in a terminal, two browsers and the arena", async () => {
  const { user, run } = installTarball();
  expect((await user.run(["new-game", "my-game"])).status).toBe(0);
  expect(run("npm", ["test", "--prefix", "my-game"])).toMatch(/pass 5\n.*fail 0\n/);
  const checkTypes = "--noEmit --strict --checkJs --module nodenext --lib es2022 my-game/game.js";
  expect(run(join(ROOT, "node_modules/.bin/tsc"), checkTypes.split(" "))).toBe("");

  const terminal = openTerminal(user, [
    "--load",
    "my-game",
    "connect-four",
    "--name",
    "Ann",
    "--name",
    "Bob",
  ]);
  await terminal.sees("Press Enter to start.");
  terminal.type(KEYS.enter);
  await terminal.sees("Ann's turn");
  terminal.type(`${KEYS.enter}2121${KEYS.right}${KEYS.enter}t1${KEYS.enter}`);
  await terminal.sees("Match over: Ann wins");

  const server = await serve(["--load", "my-game"], user);
  const ann = await visit(server.url);
  const bob = await visit(await ann.host("Connect Four", { Name: "Ann" }), PHONE);
  await bob.takeSeat("Bob");
  for (let round = 0; round < 4; round++) {
    const step = await ann.turn(2 * round - 1);
    await ann.page.locator("[role=gridcell]:focus").waitFor();
    await ann.keys(...(round === 0 ? ["ArrowRight", "Enter"] : ["Enter"]));
    if ((await bob.turn(step)) !== undefined)
      await bob.page.getByRole("gridcell", { name: "Column 5, row 6" }).tap();
    if (round === 1) await bob.isAccessible();
  }
  await ann.sees("You won");
  await bob.sees("Ann won");
  expect(await discs(bob)).toContain("Column 2, row 4: Ann");
  await ann.follow("Replay");
  await ann.sees("Replay of Connect Four");
  await ann.keys("End");
  await expect.poll(() => discs(ann)).toHaveLength(7);

  await ann.page.goto(`${server.url}/#/workshop/connect-four`);
  await ann.page.getByLabel("Language").selectOption("js");
  await ann.press("Run");
  await ann.sees(/Your bot (wins against|loses to|draws with) easy/);

  await user.run(["--load", "my-game", "new-bot", "connect-four", "my-bot"]);
  const arena =
    "--load my-game arena connect-four my-bot hard --matches 4 --seed s --time-ms 60000 --no-sandbox --html site";
  const { standings } = await user.json(arena.split(" "));
  expect(standings[0]).toMatchObject({ bot: "hard", wins: 4, forfeits: 0 });
  expect(standings[1].forfeits).toBe(0);
  const page = readdirSync(join(user.folder, "site")).find((name) => name.startsWith("match-"));
  const reader = await visit(pathToFileURL(join(user.folder, "site", page)).href);
  await reader.sees("Replay of Connect Four");
  await reader.cell("Board", "Column 1").first().waitFor();
});

test("a browser plays games with only rules, with hidden cards, and with a bug", async () => {
  const server = await serve(["pig.js", "nim.js", "bluff"].flatMap((name) => ["--load", join(GAMES, name)]));
  const ann = await visit(server.url, PHONE);
  await ann.press("Play Pig");
  await ann.press("Hint");
  await ann.press("Yes, show it");
  await ann.sees(/Hint: (roll|hold)\. It scored/);
  await ann.move(() => ann.press("hold"));
  await ann.sees(/scores: 0 \d+/);
  await ann.isAccessible();

  await ann.page.goto(`${server.url}/#/`);
  await ann.start("High Card", { Players: "2" });
  await ann.takeDeviceAs("Player 1");
  await ann.page.getByRole("gridcell", { name: /^Hand/ }).first().tap();
  await ann.button("I am Player 2").waitFor();
  expect((await ann.labels("Board")).filter((label) => label.startsWith("Hand"))).toEqual([]);

  await ann.page.goto(`${server.url}/#/`);
  await ann.start("Nim <b>\ufffd[2J", { Bug: "apply" });
  await ann.playOut(() => ann.press("3"));
  await ann.sees("Nim <b>\ufffd[2J failed in rules.apply: no \ufffd[31mapply today");
});
