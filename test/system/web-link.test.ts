import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PHONE, visit } from "../support/browser.ts";
import { HOME_NETWORK_HOST } from "../support/chromium.ts";
import { lines, User } from "../support/command.ts";
import { startLocalServer } from "../support/local-server.ts";

/** A page there has no Web Crypto, Web Locks or service worker. */
const atHome = ({ port }) => `http://${HOME_NETWORK_HOST}:${port}`;
const comeBack = ({ page }) => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
const throwRock = (visitor) => visitor.move(() => visitor.press(/^rock/i));

it("links two browsers and a terminal, which finish one match between them", async () => {
  const server = await startLocalServer();
  const laptop = await visit(atHome(server));
  await laptop.start("Rock-Paper-Scissors", { Name: "Ann", Throws: "3" });
  await throwRock(laptop);
  const match = laptop.page.url();
  await laptop.follow("History");
  await laptop.follow("Linked devices");
  await laptop.press("Link a device");
  const link = await laptop.page.getByRole("textbox", { name: "Private link" }).inputValue();
  await laptop.page.getByRole("heading", { name: "Link a device" }).waitFor();
  await laptop.isAccessible();
  await laptop.press("Close");
  await laptop.sees("Last synced");
  await laptop.page.goto(match);

  const phone = await visit(link.slice(0, -2), PHONE);
  await phone.sees("not the whole of a device's link");
  await phone.page.goto(link);
  await phone.sees("Link this browser?");
  expect(phone.page.url()).toBe(`${atHome(server)}/#/link`);
  await phone.page.reload();
  await phone.press("Yes, link it");
  await phone.sees("fetched 1 match");
  await phone.isAccessible();
  await phone.page.goto(match);
  await throwRock(phone);

  // Nobody asks the phone to send its throw.
  const terminal = new User();
  writeFileSync(join(terminal.folder, "rating.txt"), "Ann 25\n");
  await terminal.run(["link", link, "--server", server.url]);
  await expect.poll(async () => await comeBack(laptop).then(() => laptop.turn())).toBe(2);
  // A command waits only a moment for news, and a busy machine may need longer.
  await terminal.run(["sync"]);
  await terminal.run(["resume"], lines("rock"));
  expect(await terminal.json(["history"])).toMatchObject([{ finished: true }]);
  await terminal.run(["sync"]);
  const [{ score }] = await terminal.json(["scores", "rps"]);

  // Two tabs fetch the last throw at once, and it counts once.
  const tab = await laptop.openTab(`${atHome(server)}/#/scores`);
  for (const visitor of [laptop, phone]) await visitor.page.goto(`${atHome(server)}/#/scores`);
  await Promise.all([laptop, tab, phone].map(comeBack));
  for (const visitor of [laptop, tab, phone]) await visitor.sees(new RegExp(`Ann\\s+${score}\\s[^]*Won`));

  await terminal.run(["rps", "--name", "Annie", "--throws", "1"], lines("", "rock"));
  await terminal.run(["sync"]);
  await expect
    .poll(() => comeBack(phone).then(() => phone.page.getByText("Annie").count()))
    .toBeGreaterThan(0);
  await phone.press("Rename Annie");
  await phone.fill({ "New name for Annie": "Ann" });
  await phone.page.keyboard.press("Enter");
  await phone.sees("This joins Annie and Ann into one player");
  await phone.press("Yes, join them");
  await expect
    .poll(async () => (await terminal.run(["sync"]).then(() => terminal.run(["player"]))).stdout)
    .toBe("Ann (owner)\n");
});

it("brings a seat to another address of the server, and a replaced link stops", async () => {
  const server = await startLocalServer();
  const laptop = await visit(server.url);
  await laptop.host("Rock-Paper-Scissors", { Name: "Ann" });
  await laptop.page.goto(`${server.url}/#/link`);
  await laptop.press("Link a device");
  const link = await laptop.page.getByRole("textbox", { name: "Private link" }).inputValue();
  await laptop.press("Close");
  await laptop.sees("Last synced");

  const phone = await visit(`${atHome(server)}/#/link`, PHONE);
  await phone.fill({ "The link of another device of yours": link });
  await phone.press("Join");
  await phone.sees("Last synced");
  await phone.follow("Games");
  await phone.follow("Rejoin");
  await phone.page.getByRole("textbox", { name: "Invite link" }).waitFor();

  await laptop.press("Replace the link");
  await laptop.sees("can still play in your unfinished online matches");
  await laptop.page.evaluate(() =>
    new MutationObserver(() => {
      window.firstShown ??= document.querySelector("[readonly]")?.value;
    }).observe(document.body, { subtree: true, childList: true }),
  );
  await laptop.press("Yes, replace it");
  await laptop.sees("The old link has stopped");
  const replaced = await laptop.page.getByRole("textbox", { name: "Private link" }).inputValue();
  expect(replaced).not.toBe(link);
  expect(await laptop.page.evaluate("firstShown")).toBe(replaced);
  await phone.page.goto(`${atHome(server)}/#/`);
  await comeBack(phone);
  await phone.sees("This link has been replaced");
  await phone.follow("Paste the new link");
  await phone.fill({ "The link of another device of yours": replaced });
  await phone.press("Join");
  await phone.sees("Up to date");
  await phone.press("Unlink");
  await phone.press("Yes, unlink it");
  await phone.sees("It keeps all its data");
});
