import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { PHONE, visit } from "../support/browser.ts";
import { staticHost } from "../support/static-host.ts";

const RPS = "Rock-Paper-Scissors";
const PLAIN_WORDING =
  /Well done\. The computer chose \w+ and failed|There is a draw|Sorry, but the computer chose/;

test("by mouse: one click starts a match, whose seals open, and which ends in a review", async () => {
  const ann = await visit((await staticHost()).url);
  await ann.button(`Play ${RPS}`).waitFor();
  await ann.isAccessible();
  await ann.press(`Play ${RPS}`);
  await ann.sees(/sealed its move: \w{8}/);
  const fingerprint = (await ann.page.locator(".seals").innerText()).slice(-8);
  await ann.press("rock");
  await ann.hears(PLAIN_WORDING);
  await ann.sees(/You win|You lose|Draw/, ".headline");
  await ann.isAccessible();

  await ann.press(`Open seal ${fingerprint}`);
  const [move, text, sha256] = await ann.page.locator("dialog dd").allInnerTexts();
  expect(await ann.page.locator(".arm.far p").innerText()).toBe(move);
  expect(createHash("sha256").update(text).digest("hex")).toBe(sha256);
  expect(sha256.slice(0, 8)).toBe(fingerprint);
  await ann.isAccessible();
  await ann.press("Close");

  for (let throws = 1; throws < 12; throws++) await ann.press("rock");
  await ann.press("Finish");
  await ann.press("Verify");
  await ann.sees("All 12 seals match", "dialog");
  await ann.press("Close");
  await ann.follow("Review");
  await ann.sees("How Player played");
  await ann.isAccessible();
});

test("by keyboard alone: set-up, a whole match against the expert, and a rematch", async () => {
  const ann = await visit((await staticHost()).url);
  const { page } = ann;
  await ann.tabTo(page.getByRole("link", { name: `Set up ${RPS}` }));
  await ann.keys("Enter");
  await ann.tabTo(page.getByRole("radio", { name: "medium" }));
  await ann.keys("ArrowRight", "ArrowRight");
  await ann.tabTo(page.getByRole("textbox", { name: "First to" }));
  await ann.keys("2", "Enter");
  await ann.sees("Player v Computer (expert) · classic, first to 2");
  let throws = 0;
  await ann.playOut(() => ann.keys(`${1 + (throws++ % 3)}`));
  await ann.hears("wins the match, 2 to");
  const series = await page.getByText("Matches won").innerText();
  await ann.keys("Enter");
  await ann.sees(series);

  const finished = page.url();
  await ann.keys("r");
  await page.waitForURL((url) => url.href !== finished);
  await page.reload();
  await ann.playOut(() => ann.keys(`${1 + (throws++ % 3)}`));
  await ann.sees(/Matches won: Player (2, Computer 0|1, Computer 1|0, Computer 2)/);
});

test("two people share a phone, and their names stay text", async () => {
  const name = `<img src=x onerror=alert(1)><b>"&amp;'`;
  const both = await visit((await staticHost()).url, PHONE);
  await both.start(RPS, { Players: "2", "Name 1": name, "Name 2": "W".repeat(64), Throws: "1" });
  await both.takeDeviceAs("<img src=x");
  await both.press("paper");
  await both.sees("Pass the device to WWW");
  expect(await both.page.locator("main").innerText()).not.toContain("paper");
  await both.isAccessible();
  await both.takeDeviceAs(`${"W".repeat(12)}…`);
  await both.press("rock");
  await both.sees(`${name} wins the match`);
  await both.button("Verify").waitFor();
  await both.isAccessible();
  for (const section of ["History", "Scores"]) {
    await both.follow(section);
    await both.sees(section, "h1");
    await both.sees(name);
    await both.isAccessible();
    expect(await both.page.locator("main img").count()).toBe(0);
  }
  await both.press(`Forget ${name}`);
  await both.sees(`${name}: nothing remembered`);
});

test("the diagram follows a list as it is typed, and a long list can be searched", async () => {
  const ann = await visit((await staticHost()).url, PHONE);
  await ann.follow(`Set up ${RPS}`);
  await ann.fill({ Options: "rock,paper,scissors,lizard" });
  await ann.sees("needs an odd number of options, and this list has 4");
  await ann.fill({ Options: "rock,paper,scissors,lizard,spock" });
  await ann.sees("rock beats lizard and spock");
  await ann.sees("use the preset rpsls");
  await ann.isAccessible();
  await ann.fill({ Options: Array.from({ length: 1001 }, (_, place) => `n${place}`).join() });
  await ann.sees("n0 beats the 500 options from n501 to n1000");
  await ann.press("Start");
  await ann.page.getByRole("searchbox").fill("N77");
  await ann.sees("11 found. Enter throws n77.");
  await ann.keys("Enter");
  await ann.sees(/^n77$/, ".arm.near p");
  await ann.isAccessible();
});

test("a kept list comes back under its own rule, and a wheel of nine names its options", async () => {
  const ann = await visit((await staticHost()).url);
  const list = "ant,bee,cat,dog,eel,fox,gnu,hen,ibis";
  for (const fields of [
    { Options: list, Rule: "alternating" },
    { Options: "a,b,c,d,e", Rule: "half" },
  ]) {
    await ann.start(RPS, fields);
    await ann.follow("Games");
  }
  await ann.follow(`Set up ${RPS}`);
  await ann.press(/^ant,bee/);
  await ann.sees("ant beats cat, eel, gnu and ibis");
  expect((await ann.button("ibis").locator(".tag").boundingBox())?.width).toBeGreaterThan(15);
  await ann.isAccessible();
});
