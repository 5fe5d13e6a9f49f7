/** The server, not the page, knows where a player stands. */
import { expect, test } from "vitest";
import { PHONE, type Visitor, visit } from "../support/browser.ts";
import { serve } from "../support/server.ts";

const RPS = "Rock-Paper-Scissors";

/** Opens an address in a fresh document, as a link in a message does. */
async function open({ page }: Visitor, url: string) {
  await page.goto("about:blank");
  await page.goto(url);
}

function setVisibility({ page }: Visitor, value: string) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

test("rematches, the running score and the history outlast leaving, reloads and a failed request", async () => {
  const { url } = await serve();
  const ann = await visit(url, PHONE);
  const link = await ann.host(RPS, { Name: "Ann" });
  const bob = await visit(link, PHONE);
  await bob.takeSeat("Bob");
  await ann.press("paper");
  await ann.sees("Your throw: paper");
  await ann.page.reload();
  await ann.sees("Your throw: paper");
  await bob.press("rock");
  await bob.page.route("**/record", (route) => route.abort(), { times: 1 });
  await bob.resign();
  await bob.button("Verify").waitFor();

  await ann.press("Rematch");
  await bob.sees("Ann wants a rematch.");
  await ann.press("Withdraw");
  await bob.hears("Ann no longer wants a rematch.");
  await ann.press("Rematch");
  await bob.sees("Ann wants a rematch.");
  await ann.follow("Review");
  await bob.sees("Ann is away.");
  await bob.press("Rematch");
  await bob.sees("Waiting for Ann to accept the rematch.");
  await ann.page.goBack();
  await ann.sees("Bob wants a rematch.");
  await ann.press("Rematch");
  for (const player of [ann, bob]) await player.press("scissors");
  for (const player of [ann, bob]) await player.sees("scissors", ".arm.far");

  await open(ann, link);
  await ann.sees("scissors", ".arm");
  await expect.poll(() => ann.page.url()).toBe(bob.page.url());
  await bob.page.goto("about:blank");
  await ann.resign();
  await ann.sees("Matches won: Ann 1, Bob 1");
  await ann.page.reload();
  await ann.sees("Matches won: Ann 1, Bob 1");
  await bob.page.goto(`${url}/#/history`);
  await bob.sees(/Ann v Bob.*(Ann v Bob|Bob v Ann)|Bob v Ann.*Ann v Bob/s);
  await bob.follow("Games");
  await bob.sees("Recent matches");
  await expect.poll(() => bob.page.getByRole("link", { name: "Rejoin" }).count()).toBe(0);
});

test("everybody finds their place at a table of three, and its clock waits for the host", async () => {
  const { url } = await serve();
  const ann = await visit(url, PHONE);
  const link = await ann.host("Battleship", { Name: "Ann", Players: "3", Clock: "5 min" });
  await ann.follow("Games");
  await ann.sees("Waiting for a friend");
  await ann.follow("Rejoin");
  await ann.sees("Ann (you)");
  await setVisibility(ann, "hidden");

  const bob = await visit(`${link}/`, PHONE);
  await bob.press("Just watch");
  await bob.sees("You are watching.");
  await bob.press("Take a seat");
  await bob.takeSeat("Bob");
  await bob.sees("Bob (you)");

  const [cy, late] = [await visit(link, PHONE), await visit(link, PHONE)];
  await late.fill({ Name: "Di" });
  await cy.page.route("**/seats", (route) => route.fetch().then(() => route.abort()));
  await cy.takeSeat("Cy");
  await cy.sees("No server answers");
  await cy.page.unroute("**/seats");
  await cy.press("Take a seat");
  await cy.sees("Cy (you)");
  await late.press("Take a seat");
  await late.sees("Every seat is taken. You are watching.");

  await bob.sees("The clock starts when everybody is here.");
  await setVisibility(ann, "visible");
  await bob.sees(/^$/, ".presence p");
  for (const player of [ann, bob, cy]) {
    await player.press("Random");
    await player.press("Ready");
    if (player !== ann) continue;
    await ann.sees("Waiting for Bob and Cy");
    await ann.page.reload();
    await ann.sees("Waiting for Bob and Cy");
    await expect.poll(() => ann.page.locator(".board .ship").count()).toBe(5);
  }
  await bob.page.locator(".oceans").waitFor();
  await bob.resign();
  await bob.button("Resign").waitFor({ state: "detached" });
  await ann.follow("Games");
  await ann.sees("Against Bob and Cy");
});

test("a cancelled link and a wrong address each say so on a page", async () => {
  const { url } = await serve();
  const ann = await visit(url, PHONE);
  const link = await ann.host(RPS, { Name: "Ann" });
  const bob = await visit(link, PHONE);
  await bob.fill({ Name: "Bob" });
  await ann.follow("Games");
  await ann.sees("Online matches to continue");
  await ann.press("Cancel link");
  await ann.button("Cancel link").waitFor({ state: "detached" });
  await bob.press("Take a seat");
  await bob.sees("This match was cancelled by its host.");
  await open(bob, link);
  await bob.sees("This match was cancelled by its host.", "main");
  await open(bob, `${url}/no/such/page`);
  await bob.follow("Go to the games");
  await bob.sees("Pick a game");
});
