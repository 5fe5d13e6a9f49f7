import { join } from "node:path";
import { expect, test } from "vitest";
import { PHONE, visit } from "../support/browser.ts";
import { ROOT } from "../support/command.ts";
import { serve } from "../support/server.ts";

const GAMES = join(ROOT, "test/fixtures/games");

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
