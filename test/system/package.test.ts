/** The tarball that `npm pack` makes, unpacked outside the checkout with only its declared dependencies. */
import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { lines, ROOT } from "../support/command.ts";
import { serve } from "../support/server.ts";
import { installTarball } from "../support/tarball.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";

it("plays, and gives a typed library whose documented example runs", async () => {
  const { user, run, files } = await installTarball();
  const { folder, command } = user;
  expect(files.filter((path) => /^(src|test|bench|scripts)\/|\/cache\/|\.map$/.test(path))).toEqual([]);

  // The second run opens the database that the first one made.
  for (const game of ["rps", "rps"])
    expect(run(command, [game], lines("Tim", "", "rock"))).toMatch(/Hello, Tim\n.*\n.*\nBye!\n$/);
  expect(JSON.parse(run(command, ["history", "--json"]))).toHaveLength(2);
  expect(run(command, ["rules", "golden-rush"])).toContain("GOLDEN RUSH");
  run(command, ["new-bot", "rps", "bot"]);
  expect(
    JSON.parse(run(command, ["arena", "rps", "easy", "hard", "--matches", "2", "--json"])).standings,
  ).toHaveLength(2);

  const [, example] = /```js\n([^`]+)```/.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"));
  writeFileSync(join(folder, "example.mjs"), example);
  expect(run(process.execPath, ["example.mjs"])).toMatch(/ranks: \[ [01], [01] \], reason: 'rules'/);

  writeFileSync(
    join(folder, "typed.mts"),
    lines(
      'import { createMatch } from "rushambo";',
      'const match = createMatch("golden-rush", { config: { size: 5 } });',
      "export const idle: number = match.ok ? match.value.view(0).idle : 0;",
      "// @ts-expect-error Golden Rush has no oceans.",
      "if (match.ok) match.value.view(0).oceans;",
    ),
  );
  expect(
    run(join(ROOT, "node_modules/.bin/tsc"), [
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--lib",
      "es2022",
      "typed.mts",
    ]),
  ).toBe("");
});

const discs = async (visitor: Visitor) =>
  (await visitor.labels("Board")).filter((label) => !/empty/.test(label));

it("a new game passes its tests once it is TypeScript, and plays in a terminal, two browsers and the arena", async () => {
  const { user, run } = await installTarball();
  expect((await user.run(["new-game", "my-game"])).status).toBe(0);
  const checkTypes = "--noEmit --strict --checkJs --module nodenext --lib es2022 my-game/game.js";
  expect(run(join(ROOT, "node_modules/.bin/tsc"), checkTypes.split(" "))).toBe("");

  const script = join(user.folder, "my-game/game.js");
  renameSync(script, script.replace(/js$/, "ts"));
  appendFileSync(script.replace(/js$/, "ts"), "export type Column = number;");
  expect(run("npm", ["test", "--prefix", "my-game"])).toMatch(/pass 5\n.*fail 0\n/);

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
