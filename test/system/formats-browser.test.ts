/** All that a release left in a browser's IndexedDB. The tests go by words, and not by a page's layout. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { type Visitor, visit } from "../support/browser.ts";
import { ROOT } from "../support/command.ts";
import { serve } from "../support/server.ts";
import { join as joinMatch, openMatch, takeSeat } from "../support/sockets.ts";
import { staticHost } from "../support/static-host.ts";

const DUMP = readFileSync(join(ROOT, "test/fixtures/format-1/indexed-db.json"), "utf8");
const { log, matches, settings } = JSON.parse(DUMP).stores;

/** Fills the database from a page of the same origin that is not the app, and then opens the app. */
async function visitWith(dump: string, url: string) {
  const visitor = await visit(new URL("icon.svg", url).href);
  await visitor.page.evaluate(
    ({ name, version, stores }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const store of Object.keys(stores)) {
            const created = opening.result.createObjectStore(store);
            for (const { key, value } of stores[store]) created.add(value, key);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
        opening.onerror = () => reject(opening.error);
      }),
    JSON.parse(dump),
  );
  await visitor.page.goto(url);
  return visitor;
}

async function visitAt(route: string) {
  return visitWith(DUMP, `${(await staticHost()).url}#/${route}`);
}

function stored(game: string, { isFinished }) {
  return matches.find(
    ({ value: { summary } }) => summary.game === game && "outcome" in summary === isFinished,
  );
}

function linesOf(id: string): string {
  return log.flatMap(({ key, value }) => (key[0] === id ? [value] : [])).join("");
}

/** The record of the match that is `place` from the top, among the finished ones in the history. */
async function exported(visitor: Visitor, place: number) {
  const [download] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.button("Export").nth(place).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

it("the history lists every match, and exports the finished ones as they were stored", async () => {
  const zoe = await visitAt("history");
  for (const { value } of matches) await zoe.sees(value.summary.variant, "main");
  await expect.poll(() => zoe.page.getByRole("link", { name: "Continue" }).count()).toBe(3);
  for (const [place, game] of ["battleship", "rps"].entries())
    expect(await exported(zoe, place)).toBe(linesOf(stored(game, { isFinished: true }).key));
});

it("the scores keep a rating, wins and losses, and whom the expert has forgotten", async () => {
  const zoe = await visitAt("scores");
  for (const text of [
    /Zoë\s+300/,
    /Zoë\s+0\s+0\s+1/,
    /Ann\s+0\s+0\s+1/,
    "Zoë: 2 matches remembered",
    "Ann: nothing remembered",
  ])
    await zoe.sees(text, "main");
});

it("an unfinished match plays on, and the computer makes the move that it had sealed", async () => {
  const { key, value } = stored("rps", { isFinished: false });
  const [{ step, seat, move, salt }] = value.notes.sealed;
  const zoe = await visitAt(`play/${key}`);
  await zoe.press("fire");
  await zoe.button("Verify").waitFor();
  await zoe.saved();
  await zoe.follow("History");
  const record = await exported(zoe, 0);
  expect(record.slice(0, linesOf(key).length)).toBe(linesOf(key));
  const entries = record
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ step, seat, move, salt }));
});

it("a fleet that was half placed is still there", async () => {
  const ann = await visitAt(`play/${stored("battleship", { isFinished: false }).key}`);
  for (const square of ["b2", "c2"]) await ann.page.getByLabel(`${square}, destroyer`).waitFor();
  expect(await ann.page.getByLabel(/^[a-e]\d, (destroyer|cruiser)/).count()).toBe(2);
});

it("set-up remembers the last choices, and the lists that were typed", async () => {
  const zoe = await visitAt("new/rps");
  const box = (name: string) => zoe.page.getByRole("textbox", { name, exact: true });
  for (const [name, text] of Object.entries({ Name: "Zoë", Options: "fire,water,sponge", Throws: "3" }))
    expect(await box(name).inputValue()).toBe(text);
  expect(await zoe.page.getByRole("radio", { name: "hard" }).isChecked()).toBe(true);
  await box("Options").fill("");
  await zoe.sees(/fire, ?water, ?sponge/, "form");
});

it("a kept seat leads back to its online match", async () => {
  const [kept] = settings.find(({ key }) => key === "kept seats").value;
  const ticket = settings.find(({ key }) => key.startsWith("seat 0:")).value;
  // The dump's server is gone, so a match on a new one takes the place of its address, id and token.
  const server = await serve();
  const id = await openMatch(server, { game: "rps" });
  const token = await takeSeat(server, id, ticket.name);
  const bob = await joinMatch(server, id, await takeSeat(server, id, "Bob"));
  const dump = DUMP.replaceAll(kept.server, server.url).replaceAll(kept.id, id).replace(ticket.token, token);
  const zoe = await visitWith(dump, server.url);
  await zoe.follow("Rejoin");
  await zoe.press("paper");
  await bob.move(0, "rock");
  await expect
    .poll(() => bob.heard.flatMap(({ events = [] }) => events))
    .toMatchObject([{ moves: ["paper", "rock"] }]);
});

it("the challenges of release 1.1 keep their streak, their score and a try that was begun", async () => {
  const dump = readFileSync(join(ROOT, "test/fixtures/release-1.1/indexed-db.json"), "utf8");
  const player = await visitWith(dump, (await staticHost()).url);
  await player.page.clock.setFixedTime(new Date(2026, 11, 29, 12));
  await player.follow("Daily");
  for (const text of ["Streak: 1 day.", "16 wins: 10 behind the par of 26", "In progress. Par is 35 shots"])
    await player.sees(text);
});

it("the workshop of release 2.0 keeps its draft, its versions and its assignment", async () => {
  const dump = readFileSync(join(ROOT, "test/fixtures/release-2.0/indexed-db.json"), "utf8");
  const zoe = await visitWith(dump, `${(await staticHost()).url}#/workshop/rps`);
  await zoe.sees("Assignment: classic, 7 throws");
  const code = () => zoe.page.getByRole("textbox", { name: "Code" }).innerText();
  await expect.poll(code).toContain("Zoë's paper");
  await zoe.page.getByLabel("Language").selectOption("python");
  await expect.poll(code).toContain("Zoë's Python");
});

it("the browser imports each record of format 1", async () => {
  const names = ["rps.jsonl", "battleship.jsonl", "golden-rush.jsonl", "browser-export.jsonl"];
  const visitor = await visit(`${(await staticHost()).url}#/history`);
  const files = names.map((name) => join(ROOT, "test/fixtures/format-1", name));
  await visitor.page.getByLabel("Import records").setInputFiles(files);
  for (const name of names) await visitor.sees(`Imported "${name}".`);
});
