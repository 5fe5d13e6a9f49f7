import { copyFileSync } from "node:fs";
import { expect, it } from "vitest";
import {
  backupOf,
  playRps,
  ratingsOn,
  recordsOn,
  testDevice,
  throwAll,
} from "../../../test/support/device.ts";
import { readMatch } from "../../core/read-match.ts";
import { unwrap } from "../../core/result.ts";
import { resumeTable } from "../local/open-table.ts";
import { mergeBackup } from "./merge.ts";

const merge = async (to, from) => mergeBackup(to, to.ratings(), await backupOf(from));

it("gives a match that went three ways the same ids everywhere, and its points once", async () => {
  const [a, b, c] = [testDevice(), testDevice(), testDevice()];
  const { savedAs } = await playRps(a, "Ann", ["rock"], { throws: 9 });
  for (const device of [b, c]) await merge(device, a);
  const tables = await Promise.all(
    [a, b, c].map(async (device) => unwrap(await resumeTable(device, savedAs))),
  );
  for (const [place, move] of ["rock", "paper", "scissors"].entries())
    await throwAll(tables[place], [move, move]);
  for (const [to, from] of [
    [a, b],
    [c, b],
    [b, c],
    [b, a],
    [a, b],
    [c, a],
  ])
    await merge(to, from);
  expect(Object.keys(await recordsOn(a))).toHaveLength(3);
  for (const device of [a, b, c]) {
    expect(await recordsOn(device)).toEqual(await recordsOn(a));
    expect(await ratingsOn(device)).toEqual({ Ann: 300 });
  }

  // A table whose match has lost its id must not write into the one that took it.
  await tables[0].move("rock");
  expect(tables[0].savedAs).not.toBe(savedAs);
  for (const { id } of await a.store.list())
    expect(readMatch(a.games, (await a.store.load(id)).lines).ok).toBe(true);
});

it("does not add a backup's points to a rating.txt that holds them already", async () => {
  const [old, fresh] = [testDevice(), testDevice()];
  await playRps(old, "Ann", ["rock", "scissors"]);
  copyFileSync(old.ratings().file, fresh.ratings().file);
  await playRps(fresh, "Ann", ["rock"]);
  for (const [to, from] of [
    [fresh, old],
    [old, fresh],
    [fresh, old],
  ])
    await merge(to, from);
  expect([await ratingsOn(old), await ratingsOn(fresh)]).toEqual([{ Ann: 250 }, { Ann: 250 }]);
});
