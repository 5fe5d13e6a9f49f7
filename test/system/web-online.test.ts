import { expect, test } from "vitest";
import { PHONE, visit } from "../support/browser.ts";
import { HOME_NETWORK_HOST } from "../support/chromium.ts";
import { lines, User } from "../support/command.ts";
import { serve } from "../support/server.ts";

const SQUARES = [..."abcde"].flatMap((column) => [1, 2, 3, 4, 5].map((row) => `${column}${row}`));

test("a browser and a terminal finish Battleship through a kill -9 of the server", async () => {
  const server = await serve();
  const ann = await visit(server.url);
  const link = await ann.host("Battleship", { Name: "Ann", "Ocean size": "5", Fleet: "4,3" });
  const bob = new User().start(["join", link, "--name", "Bob", "--plain"]);
  bob.type(lines("random", SQUARES));
  await ann.press("Random");
  await ann.press("Ready");

  let shots = 0;
  await ann.playOut(async () => {
    const isOutage = ++shots === 3;
    if (isOutage) await server.kill("SIGKILL");
    if (isOutage) await ann.sees("The connection is lost. Reconnecting.");
    await ann.cell("Bob's Ocean", SQUARES[shots - 1]).click();
    if (isOutage) await server.restart();
  });
  expect(shots).toBeGreaterThan(3);
  const hasWon = (await ann.page.locator(".ending h2").innerText()) === "You won";
  await bob.sees(
    hasWon ? "Sorry, Ann sunk all your ships!" : "Congratulations! You sunk all of Ann's ships!",
  );
  const tried = (await ann.labels("Bob's Ocean")).filter((label) => /miss|hit|sunk/.test(label));
  expect(tried).toHaveLength(shots);
  await ann.follow("Review");
  await ann.sees("How Ann played");
  await ann.follow("History");
  await ann.sees("Ann v Bob");
});

test("two browsers: a waiting room, a clock, presence, rejoining, watching, resigning and a rematch", async () => {
  const server = await serve();
  const ann = await visit(`http://${HOME_NETWORK_HOST}:${server.port}/`, PHONE);
  const link = await ann.host("Rock-Paper-Scissors", { Name: "Ann", Clock: "5 min" });
  await ann.sees("Waiting for 1 more player.");
  await ann.press("Copy link");
  await ann.sees("Copied.");
  await ann.isAccessible();

  await ann.page.reload();
  await ann.sees("Ann (you)");
  const secondTab = await ann.openTab(link);
  await secondTab.button("Take a seat").waitFor();
  await secondTab.press("Back to your seat as Ann");
  await secondTab.sees("Ann (you)");
  await secondTab.page.close();

  const bob = await visit(link);
  await bob.sees("Play with Ann");
  await bob.isAccessible();
  await bob.takeSeat("Bob");
  await ann.press("paper");
  await ann.sees("Waiting for Bob");
  await ann.sees(/^[345]:\d\d$/, "[role=timer]");
  await bob.page.goto("about:blank");
  await ann.hears("Bob is away.");
  await ann.isAccessible();
  await bob.page.goto(server.url.replace("127.0.0.1", HOME_NETWORK_HOST));
  await bob.sees(/^Your turn$/m, "h2");
  await expect.poll(() => bob.page.title()).toMatch(/^● Your turn/);
  await bob.isAccessible();
  await bob.follow("Rejoin");
  await bob.press("rock");
  await ann.hears("Well done. Bob chose rock and failed");

  const watcher = await visit(link);
  await watcher.sees("You are watching.");
  await watcher.sees("Ann wins: paper beats rock");
  expect(await watcher.button("rock").count()).toBe(0);

  for (const player of [ann, bob]) await player.press("Resign");
  await bob.press("Yes, resign");
  await ann.page.locator("dialog").waitFor({ state: "detached" });
  await watcher.sees("Bob resigned. Ann won.");
  await watcher.press("Follow a rematch");
  await ann.press("Rematch");
  await bob.sees("Ann wants a rematch.");
  await bob.press("Rematch");
  for (const player of [ann, bob]) await player.press("scissors");
  await watcher.sees("There is a draw (scissors)");
});

test("the host fills a seat with a computer", async () => {
  const ann = await visit((await serve()).url, PHONE);
  await ann.host("Rock-Paper-Scissors", { Name: "Ann" });
  await ann.press("Add a computer: hard");
  await ann.press("rock");
  await ann.sees("Ann v Computer (hard)");
  await ann.sees(/rock/, ".arm.near p");
});
