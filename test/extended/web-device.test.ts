/** The app as a whole: hosts, offline use, storage and records. */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Visitor, visit } from "../support/browser.ts";
import { HOME_NETWORK_HOST } from "../support/chromium.ts";
import { lines, ROOT, scratchFolder, User } from "../support/command.ts";
import { serve } from "../support/server.ts";
import { staticHost } from "../support/static-host.ts";

const RPS = "Rock-Paper-Scissors";

async function throwOnce(visitor: Visitor, option = "rock") {
  const step = await visitor.turn();
  await visitor.press(option);
  await visitor.turn(step);
}

async function playAndVerify(visitor: Visitor) {
  await visitor.start(RPS, { Throws: "2", Level: "expert" });
  await visitor.playOut(() => visitor.press("rock"));
  await visitor.press("Verify");
  await visitor.sees("All 2 seals match", "dialog");
}

test("once loaded from a static host it works offline, and takes up a new release", async () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, "dist/web"), folder, { recursive: true });
  const host = await staticHost(folder);
  const ann = await visit(host.url, { serviceWorkers: "allow" });
  await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await ann.page.getByText("Play a friend").count()).toBe(0);
  const devTools = await ann.page.context().newCDPSession(ann.page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const edit = (file: string, from: string, to: string) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  edit("index.html", "<body>", "<body><footer>Second release</footer>");
  edit("service-worker.js", '"id":"', '"id":"second');
  await ann.page.reload();
  await ann.press("Update");
  await ann.page.getByText("Second release").waitFor();

  host.stop();
  await ann.page.reload();
  await playAndVerify(ann);

  // This expert and its hints need weights that are not in the first load.
  await ann.page.goto(host.url);
  await ann.start("Golden Rush", { Level: "expert" });
  await ann.turn();
  await ann.press("Hint");
  await ann.press("Yes, show it");
  await ann.sees(/It (collects|heads for)|gives away least/);
});

test("over plain HTTP on a home network, all but offline use works", async () => {
  const server = await serve();
  const ann = await visit(`http://${HOME_NETWORK_HOST}:${server.port}/`, { serviceWorkers: "allow" });
  expect(await ann.page.evaluate(() => [isSecureContext, "subtle" in crypto])).toEqual([false, false]);
  await playAndVerify(ann);
  await ann.page.reload();
  await ann.follow("Review");
  await ann.sees("How Player played");
  expect(ann.page.workers().length).toBeGreaterThan(0);
});

test("over plain HTTP, an open page plays, reviews and lists matches after its server has gone", async () => {
  const server = await serve();
  const ann = await visit(`http://${HOME_NETWORK_HOST}:${server.port}/`);
  const parts = JSON.parse(readFileSync(join(ROOT, "dist/web/parts.json"), "utf8"));
  await ann.page.waitForFunction(
    (last) =>
      performance
        .getEntriesByName(`${location.origin}/${last}`)
        .some((each) => each.initiatorType === "fetch"),
    parts.at(-1),
  );
  await server.kill();
  await playAndVerify(ann);
  await ann.keys("Escape");
  await ann.follow("Review");
  await ann.sees("How Player played");
  await ann.follow("History");
  await ann.sees(RPS);
});

test.each([
  [
    "blocked",
    () => {
      indexedDB.open = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    },
  ],
  [
    "full",
    () => {
      IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = () => {
        throw new DOMException("No room", "QuotaExceededError");
      };
    },
  ],
])("with storage %s, it says so and plays on", async (trouble, script) => {
  const ann = await visit((await staticHost()).url, { script });
  await playAndVerify(ann);
  await ann.sees(`This browser's storage is ${trouble}.`, "[role=alert]");
});

test("back and forward keep the match, and two tabs that both play on each keep theirs", async () => {
  const first = await visit((await staticHost()).url);
  await first.press(`Play ${RPS}`);
  await throwOnce(first);
  await first.page.goBack();
  await first.sees("Matches to continue");
  await first.page.goForward();
  const second = new Visitor(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await throwOnce(second, "paper");
  await second.saved();

  await throwOnce(first, "scissors");
  await first.sees("goes on here as a copy", "[role=alert]");
  await first.page.waitForURL((url) => url.href !== second.page.url());
  for (const [tab, last] of [
    [first, "scissors"],
    [second, "paper"],
  ] as const) {
    await tab.page.reload();
    expect(await tab.turn()).toBe(2);
    await tab.sees(last, ".arm.near p");
  }
});

test("records go between the terminal and the browser, and a bad one is refused by its line", async () => {
  const user = new User();
  await user.run(["rps"], lines("Tim", "", "rock", "paper", "!exit"));
  const [{ id }] = await user.json(["history"]);
  const record = (await user.run(["export", id])).stdout;
  const files = {
    "windows.jsonl": `\ufeff${record.replaceAll("\n", "\r\n\r\n")}`,
    "again.jsonl": Buffer.from(`\ufeff${record}`, "utf16le"),
    "torn.jsonl": record.slice(0, -10),
    "forged.jsonl": record.replace(/"salt":"/, '"salt":"0'),
    "newer.jsonl": record.replace('"format":1', '"format":2'),
  };
  const ann = await visit(`${(await staticHost()).url}#/history`);
  await ann.page.getByLabel("Import records").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await ann.sees(/"newer.jsonl" was not imported: line 1: .*newer version/);
  await ann.sees('Imported "windows.jsonl".');
  await ann.sees('"again.jsonl" is here already.');
  await ann.sees(/"torn.jsonl" was not imported: line 8: .*cut short/);
  await ann.sees(/"forged.jsonl" was not imported: line 4: .*seal/);

  const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.press("Export")]);
  expect(download.suggestedFilename()).toMatch(/^rushambo-rps-\w+\.jsonl$/);
  expect(readFileSync(await download.path(), "utf8")).toBe(record);
});

test("an address that leads nowhere says what is wrong", async () => {
  const { url } = await staticHost();
  const ann = await visit(url);
  const reasons = {
    nowhere: "There is no such page.",
    "play/%": 'There is no saved match "%".',
    "review/none": 'There is no saved match "none"',
    "new/chess": "The game must be",
    "friend/rps": "needs a Rushambo server",
    "m/abc": "not as a Rushambo server does",
  };
  for (const [route, reason] of Object.entries(reasons)) {
    await ann.page.goto(`${url}#/${route}`);
    await ann.sees(reason);
  }
  await ann.isAccessible();
});
