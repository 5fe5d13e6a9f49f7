import { expect, test } from "vitest";
import { PHONE, visit } from "../support/browser.ts";
import { User } from "../support/command.ts";
import { serve } from "../support/server.ts";

test("Home and the tab follow whose turn it is, through an outage and a reload", async () => {
  const [server, bob] = [await serve(), new User()];
  const ann = await visit(server.url, { ...PHONE, serviceWorkers: "allow" });
  const tab = () => ann.page.evaluate("[document.title, document.querySelector('[rel=icon]').href].join()");
  const link = await ann.host("Rock-Paper-Scissors", { Name: "Ann", Clock: "3 days" });
  bob.start(["join", link, "--name", "Bob"]).type("rock\n");
  await ann.sees(/^(3 days|2 days 23 h)$/, "[role=timer]");
  await ann.follow("Games");
  await ann.sees(/Your turn\s+.*3 days a move\s+Against Bob · 2 days 23 hours left/, "section:first-of-type");
  await expect.poll(tab).toMatch(/^● Your turn.*icon-turn/);

  await ann.page.evaluate("navigator.serviceWorker.ready");
  await ann.follow("Rejoin");
  await ann.button("paper").waitFor();
  await server.kill();
  await ann.sees("The connection is lost");
  await ann.press("paper");
  await ann.saved();
  await ann.page.reload();
  await ann.sees("Your move is kept");
  await ann.follow("Games");
  await ann.sees("Move not sent yet");
  await expect.poll(tab).toMatch(/^Pick a game.*icon\.svg/);

  await server.restart();
  await ann.sees("Play a friend");
  await expect.poll(tab).toMatch(/^● Your turn/);
  const [listed] = await bob.json(["history"]);
  expect(listed).toMatchObject({ finished: false, online: { link, status: "playing", toMove: [0, 1] } });
});
