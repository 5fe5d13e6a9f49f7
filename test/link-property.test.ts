/** Three linked devices play, delete, rename and sync in any order, through outages, and must end up alike. */
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { restoreBackup } from "../src/client/backup/transfer.ts";
import { deleteSaved } from "../src/client/history/delete.ts";
import { listHistory } from "../src/client/history/listing.ts";
import { winRecords } from "../src/client/history/scores.ts";
import { syncLink } from "../src/client/link/sync.ts";
import { resumeTable } from "../src/client/local/open-table.ts";
import { listMatches } from "../src/client/players/matches.ts";
import { listPlayers, renamePlayer } from "../src/client/players/players.ts";
import { loadDay, openChallenge } from "../src/client/practice/daily.ts";
import { today } from "../src/client/practice/today.ts";
import type { Table } from "../src/client/table.ts";
import { sum } from "../src/core/lists.ts";
import { unwrap } from "../src/core/result.ts";
import { rps } from "../src/games/rps/index.ts";
import { backupOf, playRps, ratingsOn, recordsOn, throwAll } from "./support/device.ts";
import { linkedDevices, sync } from "./support/links.ts";
import { startLocalServer } from "./support/local-server.ts";

/** `LINK_RUNS=500` makes a long run of it. */
const RUNS = { seed: 1, numRuns: Number(process.env.LINK_RUNS ?? 5), endOnFailure: true };
const THROWS = 4;

const PLAY = ["play", "play", "resume", "resume", "resume", "go on", "go on", "split", "daily"];
const KINDS = [...PLAY, "delete", "rename", "set", "back up"];
const step = fc.record({
  kind: fc.constantFrom(...KINDS, "restore", "lose", "outage", "outage", "twice", ...Array(5).fill("sync")),
  who: fc.nat(2),
  choice: fc.nat(11),
  moves: fc.array(fc.constantFrom("rock", "paper", "scissors"), { minLength: 1, maxLength: 3 }),
});

/** Two devices play on in one match, and sync while both have it open. */
function split({ who, choice, moves }) {
  const other = (who + 1) % 3;
  const steps = [
    ["play", who, ["rock"]],
    ["sync", who],
    ["sync", other],
    ["resume", other, moves],
    ["go on", who, ["paper", "scissors"].slice(choice % 2)],
    ["sync", other],
    ["sync", who],
    ["go on", who, ["rock", "rock"]],
  ];
  return steps.map(([kind, device, thrown]) => ({ kind, who: device, choice: 0, moves: thrown }));
}

/** Fails every request after the first few. The one at which it fails may still reach the server. */
async function withOutage(choice: number, work: () => Promise<unknown>) {
  const realFetch = fetch;
  let left = choice >> 1;
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (...request) => {
    if (left-- > 0) return realFetch(...request);
    if (left === -1 && choice % 2) await realFetch(...request);
    throw new TypeError("fetch failed");
  });
  await work().finally(() => spy.mockRestore());
}

async function stateOf(device) {
  const matches = await listMatches(device);
  return {
    records: await recordsOn(device),
    history: Object.fromEntries(matches.map(({ id, names, updatedAt }) => [id, [names, updatedAt]])),
    ratings: Object.fromEntries(Object.entries(await ratingsOn(device)).filter(([, score]) => score !== 0)),
    wins: winRecords(matches, rps).sort((a, b) => a.name.localeCompare(b.name)),
    level: await device.store.read("choices:rps"),
  };
}

it("leaves three devices with the same history and totals", { timeout: RUNS.numRuns * 60_000 }, async () => {
  const server = await startLocalServer();
  onTestFinished(() => void vi.restoreAllMocks());
  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
    const { a, b, c, remote } = await linkedDevices(server);
    const devices = [a, b, c];
    const [played, deleted] = [new Map<string, string>(), new Set<string>()];
    /** By match: the points of the version that finished first, or else the most that any version has earned. */
    const worth = new Map<string, { points: number; hasEnded: boolean }>();
    /** Each device's latest table, which stays open through whatever comes next. */
    const open: Table[] = [];
    let backup = await backupOf(a);

    for (const { kind, who, choice, moves } of steps.flatMap((each) =>
      each.kind === "split" ? split(each) : each,
    )) {
      const device = devices[who];
      const pick = (items) => items[choice % items.length];
      const history = await listHistory(device.store);
      const unfinished = pick(history.filter(({ outcome, daily }) => !outcome && !daily));
      let table: Table | undefined;
      if (kind === "play")
        table = await playRps(device, pick([undefined, "Ann", "Bob"]), [], { throws: THROWS });
      if (kind === "resume" && unfinished) table = unwrap(await resumeTable(device, unfinished.id));
      if (kind === "go on" && !open[who]?.frame.outcome) table = open[who];
      if (table) {
        open[who] = await throwAll(table, moves.slice(0, THROWS - table.frame.step));
        const { summary, lines } = await device.store.load(table.savedAs);
        const { id, copyOf = id, gains, outcome } = summary;
        played.set(lines, copyOf);
        const { points = 0, hasEnded } = worth.get(copyOf) ?? {};
        if (!hasEnded)
          worth.set(copyOf, { points: Math.max(outcome ? 0 : points, gains[0]), hasEnded: Boolean(outcome) });
      }
      if (kind === "daily") {
        const { name, standings } = await loadDay(device, today());
        if (standings[0].state === "new")
          await throwAll(await openChallenge(device, name, standings[0]), moves);
      }
      if (kind === "delete" && pick(history)) {
        const { id, copyOf = id } = pick(history);
        await deleteSaved(device, pick(history));
        deleted.add(copyOf).add(id);
      }
      if (kind === "rename")
        await renamePlayer(
          device,
          device.ratings(),
          pick(await listPlayers(device)),
          pick(["Cy", "Di", "Ann"]),
          () => true,
        );
      if (kind === "set") await device.store.write("choices:rps", { level: `level ${choice}` });
      if (kind === "back up") backup = await backupOf(device);
      if (kind === "restore") await restoreBackup(device, device.ratings(), backup);
      if (kind === "lose") await remote.remove(pick(unwrap(await remote.list())) ?? { blobs: [] });
      if (kind === "outage") await withOutage(choice, () => syncLink(device));
      if (kind === "twice") await Promise.all([device, device, pick(devices)].map(sync));
      if (kind === "sync") await sync(device);
    }

    for (const device of [...devices, ...devices, ...devices]) await sync(device);
    const state = await stateOf(a);
    for (const device of [b, c]) expect(await stateOf(device)).toEqual(state);
    // No move is lost unless its match was deleted.
    const records = Object.values(state.records);
    for (const [lines, id] of played)
      if (!deleted.has(id)) expect(records.some((record) => record.startsWith(lines))).toBe(true);
    // No point is made up or lost, and a match's result is that of the version whose points count.
    const intact = [...worth].filter(([id]) => !deleted.has(id));
    const counted = (await listMatches(a)).filter(({ isSpare, daily }) => !isSpare && !daily);
    for (const [match, { points, hasEnded }] of intact) {
      const versions = counted.filter(({ id, copyOf = id }) => copyOf === match);
      expect(versions.map(({ gains, outcome }) => [gains[0], Boolean(outcome)])).toEqual([
        [points, hasEnded],
      ]);
    }
    for (const { start } of (await backupOf(a)).ratings) expect(start).toBe(0n);
    const total = sum(Object.values(state.ratings));
    expect(total).toBe(sum([...worth.values()].map(({ points }) => points)));
    // Once they agree, they stop sending.
    const parcels = await remote.list();
    for (const device of devices) await sync(device);
    expect(await remote.list()).toEqual(parcels);
  });
  await fc.assert(property, RUNS);
});
