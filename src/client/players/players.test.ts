import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { backupOf, playRps, ratingsOn, testDevice, throwAll } from "../../../test/support/device.ts";
import { reasonOf } from "../../../test/support/match.ts";
import { unwrap } from "../../core/result.ts";
import { games } from "../../games/index.ts";
import { rps } from "../../games/rps/index.ts";
import { importMatch } from "../backup/import-match.ts";
import { restoreBackup } from "../backup/transfer.ts";
import { deleteSaved } from "../history/delete.ts";
import { readImport } from "../history/import.ts";
import { listHistory } from "../history/listing.ts";
import { winRecords } from "../history/scores.ts";
import { forget, matchesToStudy } from "../local/memory.ts";
import { resumeTable } from "../local/open-table.ts";
import { loadDay, openChallenge } from "../practice/daily.ts";
import { today } from "../practice/today.ts";
import { lastChoices, rememberChoices } from "../setup/remembered-choices.ts";
import { describeSummary } from "../wording/match.ts";
import { listMatches } from "./matches.ts";
import { listPlayers, makeOwner, renamePlayer } from "./players.ts";

const rocks = (count: number) => Array(count).fill("rock");
const restore = async (to, from) => restoreBackup(to, to.ratings(), await backupOf(from));
const rename = (device, from, to, agrees = false) =>
  renamePlayer(device, device.ratings(), from, to, () => agrees);
const wins = async (device) =>
  Object.fromEntries(winRecords(await listMatches(device), rps).map((each) => [each.name, each.wins]));

async function daily(device) {
  const { name, standings } = await loadDay(device, today());
  return openChallenge(device, name, standings[0]);
}

describe("the owner", () => {
  it("keeps their streak, first try, wins and rating when they give a name", async () => {
    const device = testDevice();
    await throwAll(await daily(device), rocks(30));
    await playRps(device, undefined, rocks(2));
    expect((await playRps(device, "Ann", rocks(1))).frame.ratings[0]).toBe(300n);
    const { streak, standings } = await loadDay(device, today());
    expect([streak.current, standings[0].state]).toEqual([1, "over"]);
    expect([await listPlayers(device), await wins(device)]).toEqual([["Ann"], { Ann: 2 }]);
    expect(readFileSync(device.ratings().file, "utf8")).toBe("Ann 300\n");
  });

  it("does not take a line for Player that they never played under", async () => {
    const device = testDevice();
    writeFileSync(device.ratings().file, "Player 900\nTim 350\n");
    await playRps(device, "Tim", rocks(1));
    expect(await ratingsOn(device)).toEqual({ Player: 900, Tim: 450 });
  });

  it("gets the matches that are played without a name, and can be changed", async () => {
    const device = testDevice();
    for (const name of ["Ann", "Bob", undefined]) await playRps(device, name, rocks(1));
    await makeOwner(device, "Bob");
    await playRps(device, undefined, rocks(5));
    expect(await ratingsOn(device)).toEqual({ Ann: 200, Bob: 600 });
  });
});

describe("a new name", () => {
  it("takes along the rating's line, the scores, the set-up and what the expert forgot", async () => {
    const device = testDevice();
    writeFileSync(device.ratings().file, "Name,Score,Club\r\nAnn,50,Leeds\r\nBob,70,York\r\n");
    await rememberChoices(device, rps, { names: ["Ann"] });
    await playRps(device, "Ann", rocks(1));
    await forget(device, "Ann");
    const open = await playRps(device, "Ann", rocks(1), { throws: 5 });
    unwrap(await rename(device, "Ann", "Annie"));
    await open.move("rock");
    expect(readFileSync(device.ratings().file, "utf8")).toBe(
      "Name,Score,Club\r\nAnnie,350,Leeds\r\nBob,70,York\r\n",
    );
    expect([await wins(device), (await lastChoices(device, rps)).names]).toEqual([{ Annie: 1 }, ["Annie"]]);
    const studied = await matchesToStudy(device, "Annie", await listMatches(device));
    expect(studied.filter(({ outcome }) => outcome)).toEqual([]);
  });

  it("leaves the old one free for somebody else, and is not another player's unasked", async () => {
    const device = testDevice();
    await playRps(device, "Ann", rocks(2));
    unwrap(await rename(device, "Ann", "Annie"));
    await playRps(device, "Ann", rocks(1));
    expect(await ratingsOn(device)).toEqual({ Annie: 200, Ann: 100 });
    expect(reasonOf(await rename(device, "Ann", "annie"))).toBe("Ann was not renamed.");
    unwrap(await rename(device, "Ann", "Cy"));
    expect([await ratingsOn(device), await wins(device)]).toEqual([
      { Annie: 200, Cy: 100 },
      { Annie: 1, Cy: 1 },
    ]);
  });

  it("is not undone by an older backup", async () => {
    const device = testDevice();
    await playRps(device, "Ann", rocks(2));
    const old = await backupOf(device);
    unwrap(await rename(device, "Ann", "Annie"));
    expect(await restoreBackup(device, device.ratings(), old)).toContain("nothing was changed");
    expect(await ratingsOn(device)).toEqual({ Annie: 200 });
  });
});

describe("two devices that were apart", () => {
  /** Both know Ann, who started from 7, and Bob, who started from 20. Each has won 100 points. */
  async function apart() {
    const [a, b] = [testDevice(), testDevice()];
    writeFileSync(a.ratings().file, "Ann 7\nBob 20\n");
    for (const name of ["Ann", "Bob"]) await playRps(a, name, rocks(1));
    await restore(b, a);
    return [a, b];
  }

  async function expectBoth([a, b], ratings) {
    for (const [to, from] of [
      [a, b],
      [b, a],
      [a, b],
    ])
      await restore(to, from);
    for (const device of [a, b]) {
      expect(await ratingsOn(device)).toEqual(ratings);
      expect((await listPlayers(device)).sort()).toEqual(Object.keys(ratings).sort());
    }
  }

  it("keep one player whom both renamed, under the later name", async () => {
    const devices = await apart();
    for (const [place, name] of ["Anna", "Annika"].entries()) {
      unwrap(await rename(devices[place], "Ann", name));
      await playRps(devices[place], name, rocks(1));
    }
    await expectBoth(devices, { Annika: 307, Bob: 120 });
  });

  it("keep one player whom one renamed while the other played", async () => {
    const [a, b] = await apart();
    unwrap(await rename(a, "Ann", "Annie"));
    for (const name of ["Ann", undefined]) await playRps(b, name, rocks(1));
    await expectBoth([a, b], { Annie: 307, Bob: 120 });
  });

  it("keep two players joined, though the other device renames one", async () => {
    const [a, b] = await apart();
    expect(unwrap(await rename(a, "Bob", "ann", true))).toBe("Ann");
    expect([await ratingsOn(a), await wins(a)]).toEqual([{ Ann: 227 }, { Ann: 2 }]);
    unwrap(await rename(b, "Bob", "Rob"));
    await playRps(b, "Rob", rocks(1));
    await expectBoth([a, b], { Rob: 327 });
  });

  it("keep two players apart who have swapped names", async () => {
    const [a, b] = await apart();
    for (const [from, to] of [
      ["Ann", "Cy"],
      ["Bob", "Ann"],
      ["Cy", "Bob"],
    ])
      unwrap(await rename(a, from, to));
    await expectBoth([b, a], { Ann: 120, Bob: 107 });
  });

  it("keep two players apart who each gave the first name on one", async () => {
    const [a, b] = [testDevice(), testDevice()];
    await playRps(a, undefined, rocks(1));
    await restore(b, a);
    await playRps(a, "Ann", rocks(1));
    await playRps(b, "Bob", rocks(2));
    await expectBoth([a, b], { Ann: 200, Bob: 200 });
  });
});

describe("a rating", () => {
  it.each([
    ["Ann", "Ann", { Ann: 1100 }],
    [undefined, undefined, { Player: 1100 }],
    [undefined, "Ann", { Ann: 1100 }],
    ["Ann", "Bob", { Ann: 300, Bob: 800 }],
  ])(
    "adds up over the devices of %s and %s, however often they are restored",
    async (first, second, totals) => {
      const [a, b] = [testDevice(), testDevice()];
      await playRps(a, first, rocks(3));
      await playRps(b, second, rocks(8));
      for (const [to, from] of [
        [a, b],
        [a, b],
        [b, a],
        [a, b],
        [b, a],
      ]) {
        await restore(to, from);
        expect(await ratingsOn(to)).toEqual(totals);
      }
    },
  );

  it("keeps a deleted match's points, and does not gain them again when it is restored", async () => {
    const [a, b] = [testDevice(), testDevice()];
    await playRps(a, "Ann", rocks(3));
    await restore(b, a);
    await deleteSaved(a, (await a.store.list())[0]);
    await restore(b, a);
    expect([await ratingsOn(a), await wins(a), await wins(b)]).toEqual([{ Ann: 300 }, {}, { Ann: 1 }]);
    await restore(a, b);
    expect([await ratingsOn(a), await wins(a)]).toEqual([{ Ann: 300 }, { Ann: 1 }]);
  });

  it("gains nothing from an open match once a version that finished elsewhere has come", async () => {
    const [a, b] = [testDevice(), testDevice()];
    const table = await playRps(a, "Ann", ["scissors"], { throws: 5 });
    await restore(b, a);
    await throwAll(unwrap(await resumeTable(b, table.savedAs)), Array(4).fill("scissors"));
    await throwAll(table, rocks(2));
    await restore(a, b);
    await throwAll(table, rocks(2));
    await restore(b, a);
    for (const device of [a, b])
      expect([await ratingsOn(device), await wins(device)]).toEqual([{ Ann: 250 }, { Ann: 0 }]);
  });

  it("is restored whole from a backup that counted the other version of a match", async () => {
    const [a, b] = [testDevice(), testDevice()];
    const first = await playRps(a, "Ann", rocks(1), { throws: 2 });
    await throwAll(unwrap(await resumeTable(a, first.savedAs)), ["paper"]);
    await first.move("rock");
    const backup = { ...(await backupOf(a)), ratings: [{ name: "Ann", score: 200n, start: 0n }] };
    await restoreBackup(b, b.ratings(), backup);
    expect(await ratingsOn(b)).toEqual({ Ann: 200 });
  });

  it("counts the points before a hint, and none after it", async () => {
    const [a, b] = [testDevice(), testDevice()];
    const table = await playRps(a, "Ann", rocks(2), { throws: 4 });
    unwrap(await table.hint());
    await throwAll(table, rocks(2));
    await restore(b, a);
    expect([await ratingsOn(a), await ratingsOn(b)]).toEqual([{ Ann: 200 }, { Ann: 200 }]);
    expect(unwrap(readImport(games, (await a.store.load(table.savedAs)).lines)).summary.gains).toEqual([
      200, 0,
    ]);
  });
});

describe("two tabs", () => {
  it("earn the rating and the result of the version that finishes first, even once it is deleted", async () => {
    const device = testDevice();
    const first = await playRps(device, "Ann", rocks(1), { throws: 4 });
    const second = unwrap(await resumeTable(device, first.savedAs));
    await throwAll(first, rocks(2));
    await throwAll(second, ["paper", "paper", "paper"]);
    await first.move("rock");
    expect([await ratingsOn(device), await wins(device)]).toEqual([{ Ann: 100 }, { Ann: 0 }]);
    for (const { frame } of [first, second]) expect(frame.ratings[0]).toBe(100n);
    expect(first.frame.series).toEqual([0, 0]);
    expect(device.warn.mock.calls.join()).toMatch(/goes on here as a copy.*does not count/);
    const history = await listHistory(device.store);
    expect(history.map((row) => describeSummary(games, row).result).sort()).toEqual([
      "Ann won (another version counts)",
      "Computer won",
    ]);
    await deleteSaved(device, (await device.store.load(second.savedAs)).summary);
    expect([await wins(device), (await backupOf(device)).ratings]).toMatchObject([{}, [{ start: 0n }]]);
    expect(await listHistory(device.store)).toMatchObject([{ isSpare: true }]);
  });

  it("have one first try at a daily challenge that both showed as new", async () => {
    const device = testDevice();
    const { name, standings } = await loadDay(device, today());
    await throwAll(await openChallenge(device, name, standings[0]), rocks(30));
    expect((await openChallenge(device, name, standings[0])).frame.isPractice).toBe(true);
  });

  it("have one first try at a daily challenge", async () => {
    const device = testDevice();
    const [first, second] = [await daily(device), await daily(device)];
    await first.move("rock");
    await throwAll(second, rocks(30));
    expect(second.frame.isPractice).toBe(true);
    expect((await loadDay(device, today())).standings[0].state).toBe("begun");
  });
});

describe("an imported record", () => {
  async function imported(device, name) {
    const source = testDevice();
    const { lines } = await source.store.load((await playRps(source, name, rocks(3))).savedAs);
    return [await importMatch(device, unwrap(readImport(games, lines))), source];
  }

  it("counts once for the player of its name, and says so", async () => {
    const device = testDevice();
    await playRps(device, "Ann", rocks(1));
    const [effect, source] = await imported(device, "Ann");
    await restore(device, source);
    expect([effect, await ratingsOn(device)]).toEqual([
      "It counts for Ann (300 rating points).",
      { Ann: 400 },
    ]);
  });

  it.each(["Bob", undefined])("of %s counts for nobody, until their backup comes", async (name) => {
    const device = testDevice();
    await playRps(device, "Ann", rocks(1));
    const [effect, source] = await imported(device, name);
    expect([effect, await wins(device)]).toEqual([expect.stringContaining("changes no score"), { Ann: 1 }]);
    await restore(device, source);
    expect(await ratingsOn(device)).toEqual(name ? { Ann: 100, Bob: 300 } : { Ann: 400 });
  });
});

it("leaves a match without a move out of history and backups", async () => {
  const device = testDevice();
  await (await playRps(device, "Ann", [], {})).close();
  await (await playRps(device, "Ann", [], { throws: 3 })).close();
  expect([await listHistory(device.store), (await backupOf(device)).matches]).toEqual([[], []]);
});

it("lets an endless match be put aside, and the expert studies it meanwhile", async () => {
  const device = testDevice();
  const table = await playRps(device, "Ann", rocks(2), {});
  await table.close({ isEnding: false });
  expect(await matchesToStudy(device, "Ann", await listMatches(device))).toHaveLength(1);
  expect((await resumeTable(device, table.savedAs)).ok).toBe(true);
});
