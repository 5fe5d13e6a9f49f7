import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ROOT, scratchFolder } from "../../test/support/command.ts";
import { summaryRecovery } from "../client/history/recovery.ts";
import { summarise } from "../client/history/summary.ts";
import { readMatch } from "../core/read-match.ts";
import { unwrap } from "../core/result.ts";
import { games } from "../games/index.ts";
import { openLocalStore } from "./local-store.ts";
import { openSqlite } from "./sql/sqlite.ts";

const RECORD = '{"format":1,"game":"rps","rules":1,"config":{},"players":[{"name":"Ann"},{"name":"Bob"}]}\n';

function matchAt(time) {
  const summary = summarise(unwrap(readMatch(games, RECORD)), {
    id: `m${time}`,
    startedAt: time,
    updatedAt: time,
  });
  return { summary, notes: {}, seq: 0, lines: RECORD };
}

/** A store with two matches, and another program's connection to its file. */
async function twoMatches() {
  const [folder, warn] = [scratchFolder(), vi.fn()];
  const store = openLocalStore(folder, summaryRecovery(games, warn));
  for (const time of [1, 2]) await store.save(matchAt(time));
  const other = openSqlite(join(folder, "rushambo.db"));
  onTestFinished(() => other.destroy());
  return { folder, store, warn, other, run: (statement) => sql.raw(statement).execute(other) };
}

it("reads a release's database without changing a byte of it", async () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, "test/fixtures/format-1/rushambo.db"), join(folder, "rushambo.db"));
  const before = readFileSync(join(folder, "rushambo.db"));
  const store = openLocalStore(folder);
  const [{ id }] = await store.list();
  expect([(await store.load(id)).summary.id, await store.read("nothing")]).toEqual([id, undefined]);
  expect(readFileSync(join(folder, "rushambo.db")).equals(before)).toBe(true);
});

it("waits for another program's lock only once, and saves when it has gone", async () => {
  const { folder, run } = await twoMatches();
  const store = openLocalStore(folder);
  await run("begin exclusive");
  await expect(store.list()).rejects.toThrow("another program is holding it");
  // At three seconds each, these would outlast the test.
  for (let move = 0; move < 100; move++) {
    await expect(store.save(matchAt(3))).rejects.toThrow("another program is holding it");
    await expect(store.read("name")).rejects.toThrow("another program is holding it");
  }
  await run("commit");
  await store.save(matchAt(3));
  await run("begin exclusive");
  expect((await run("select id from matches")).rows).toHaveLength(3);
  await expect(store.read("name")).rejects.toThrow("another program is holding it");
  await run("commit");
  await store.save(matchAt(4));
  await run("begin exclusive");
  expect((await run("select id from matches")).rows).toHaveLength(4);
});

describe("damage to one match", () => {
  it.each([
    "'{\"id\":'",
    "'null'",
    "'{}'",
    "json_set(summary, '$.players', 7)",
    "json_set(summary, '$.updatedAt', 1e99)",
    `json_set(summary, '$.outcome', json('{"ranks":[1,1,0],"reason":"rules"}'))`,
  ])("is made good from its record if its summary is %s", async (damaged) => {
    const { store, warn, run } = await twoMatches();
    await run(`update matches set summary = ${damaged}, notes = '{' where id = 'm1'`);
    expect(await store.list()).toEqual([matchAt(2).summary, matchAt(1).summary]);
    expect([await store.load("m1"), warn.mock.calls]).toEqual([{ ...matchAt(1), seq: 1 }, []]);
  });

  it("is reported once if its record is damaged too, and blocks no other", async () => {
    const { store, warn, run } = await twoMatches();
    await run("update matches set summary = '' where id = 'm1'");
    await run("update log set lines = '{' where match_id = 'm1'");
    expect([await store.list(), await store.load("m1")]).toEqual([[matchAt(2).summary], undefined]);
    expect(warn.mock.calls).toEqual([["The saved match m1 is damaged, and is left out."]]);
  });
});

it("finds a player's latest finished matches of a game, past any that are damaged", async () => {
  const { store, run } = await twoMatches();
  const ended = { steps: 1, outcome: { ranks: [0, 1], reason: "left" } };
  const changes = [
    {},
    {},
    {},
    { game: "battleship" },
    { players: [{ name: "Cy" }, { name: "Bob" }] },
    { steps: 0 },
  ];
  for (const [index, change] of changes.entries()) {
    const match = matchAt(index + 3);
    await store.save({ ...match, summary: { ...match.summary, ...ended, ...change } });
  }
  await store.save(matchAt(20));
  await run("update matches set summary = iif(id = 'm1', '{', '{\"players\":7}') where id in ('m1', 'm2')");
  const search = (wanted) => ({
    game: "rps",
    count: 2,
    accepts: ({ players }) => players.some(({ name }) => name === wanted),
  });
  expect((await store.list(search("Ann"))).map(({ id }) => id)).toEqual(["m5", "m4"]);
  expect(await store.list(search("Dee"))).toEqual([]);
});
