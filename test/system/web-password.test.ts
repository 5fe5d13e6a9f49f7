import { test } from "vitest";
import { PHONE, visit } from "../support/browser.ts";
import { PASSWORD, passwordFile } from "../support/password.ts";
import { serve } from "../support/server.ts";

test("a browser asks its host for the server's password once, and a guest never", async () => {
  const server = await serve(["--password-file", passwordFile()]);
  const ann = await visit(server.url, PHONE);
  await ann.follow("Play a friend at Battleship");
  await ann.press("Get a link");
  await ann.sees("owner's friends", "dialog");
  await ann.keys("Escape");
  await ann.sees("Nothing was opened");

  await ann.press("Get a link");
  await ann.sees("owner's friends", "dialog");
  await ann.page.keyboard.type("not the password\n");
  await ann.sees("That is not the password", "dialog");
  await ann.isAccessible();
  await ann.page.keyboard.type(`${PASSWORD}\n`);
  const bob = await visit(await ann.page.getByRole("textbox", { name: "Invite link" }).inputValue());
  await bob.takeSeat("Bob");
  await bob.turn();

  const later = await ann.openTab(`${server.url}/#/tournament`);
  await later.press("Get a link");
  await later.page.waitForURL(/#\/t\//);
});
