/** What a person sees when a request for a place fails, though the server may have granted it. */
import { expect, test } from "vitest";
import { type Visitor, visit } from "../support/browser.ts";
import { User } from "../support/command.ts";
import { serve } from "../support/server.ts";
import { join, openMatch, takeSeat } from "../support/sockets.ts";
import { openTerminal } from "../support/terminal.ts";
import { openTournament } from "../support/tournaments.ts";

const ROUND_ROBIN = { game: "rps", format: "round-robin" };

function loseReplies({ page }: Visitor, path: RegExp) {
  return page.route(path, async (route) => {
    await route.fetch().catch(() => {});
    await route.abort().catch(() => {});
  });
}

test("Just watch leads to the seat that an unanswered request got", async () => {
  const server = await serve();
  const id = await openMatch(server, { game: "rps" });
  await join(server, id, await takeSeat(server, id, "Ann"));
  const bob = await visit(`${server.url}/m/${id}`);
  await loseReplies(bob, /\/seats$/);
  await bob.takeSeat("Bob");
  await bob.sees("No server answers");
  await bob.page.unrouteAll();
  await bob.press("Just watch");
  expect(await bob.turn()).toBe(0);
});

test("each tab reloads into the entry that it sent, or into the form if that was refused", async () => {
  const tournament = await openTournament(await serve(), ROUND_ROBIN);
  await tournament.enter("Ann");
  const first = await visit(tournament.url);
  const tabs = {
    Bob: first,
    Cy: await first.openTab(tournament.url),
    Ann: await first.openTab(tournament.url),
  };
  // Every tab shows its form first, since one that opens after an entry goes back to that entry.
  for (const [name, tab] of Object.entries(tabs)) await tab.fill({ Name: name });
  for (const tab of Object.values(tabs)) {
    await loseReplies(tab, /\/players$/);
    await tab.press("Join");
    await tab.sees("No server answers");
  }
  for (const tab of Object.values(tabs)) await tab.page.reload();
  await tabs.Bob.sees("Bob", "[aria-label='Your place']");
  await tabs.Cy.sees("Cy", "[aria-label='Your place']");
  await tabs.Ann.sees("Enter the tournament");
});

test.each([
  { mode: "plain mode", flags: ["--plain"], asks: "Enter your name" },
  { mode: "the full screen", flags: [], asks: "Your name" },
])("$mode goes on by itself when an entry made in an outage gets through", async ({ flags, asks }) => {
  const server = await serve();
  const tournament = await openTournament(server, ROUND_ROBIN);
  const bob = openTerminal(new User(), ["join", tournament.url, ...flags]);
  await bob.sees(asks);
  await server.kill();
  bob.type("Bob\r");
  await bob.sees("No server answers");
  await server.restart();
  await bob.sees("You are in.");
  if (flags.length === 0) await expect.poll(() => bob.screen()).not.toContain("No server answers");
});
