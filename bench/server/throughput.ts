/** The server's cost for each committed move, beside a bare relay; and its latency and memory under a steady load. */
import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../../src/core/game.ts";
import { at, range } from "../../src/core/lists.ts";
import { grouped } from "../../src/core/text.ts";
import { battleship } from "../../src/games/battleship/index.ts";
import { goldenRush } from "../../src/games/golden-rush/index.ts";
import { rps } from "../../src/games/rps/index.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { type Postgres, startPostgres } from "../../test/support/postgres.ts";
import { printTable, type Suite } from "../suite.ts";
import {
  cpuSecondsOf,
  type Load,
  metricOf,
  type Node,
  playFlatOut,
  playPaced,
  relayFlatOut,
  startNode,
} from "./load.ts";
import { describeLatencies, type Start, serve, under } from "./measure.ts";

const FLAT_OUT = { matches: 100, warmUpMs: 3_000, ms: 8_000 };
const PACED = { warmUpMs: 3_000, seconds: 20 };
const LONGEST_DUEL = { throws: 10_000 };

async function costOfAMove(
  nodes: Node[],
  load: Load,
  scale: number,
): Promise<{ micros: number; rate: number }> {
  await sleep(FLAT_OUT.warmUpMs);
  const before = { cpu: await cpuSecondsOf(nodes), moves: load.moves, time: performance.now() };
  await sleep(FLAT_OUT.ms * scale);
  const [cpu, moves] = [(await cpuSecondsOf(nodes)) - before.cpu, load.moves - before.moves];
  return { micros: (cpu * 1e6) / moves, rate: (moves * 1e3) / (performance.now() - before.time) };
}

async function steadyState(nodes: Node[], load: Load, scale: number): Promise<string[]> {
  await sleep(PACED.warmUpMs);
  load.latencies = [];
  let peak = 0;
  for (const _ of range(Math.ceil(PACED.seconds * scale))) {
    await sleep(1_000);
    peak = Math.max(peak, ...(await metricOf(nodes, "process_resident_memory_bytes")));
  }
  return [...describeLatencies(load.latencies), `${Math.round(peak / 1e6)} MB`];
}

async function compare(folder: string, postgres: Postgres, scale: number): Promise<void> {
  const relay: Start = async () => [await startNode([packagePath("bench/server/relay.js")])];
  const sqlite: Start = async () => [await serve(join(mkdtempSync(join(folder, "run-")), "server.db"))];
  const twoNodes: Start = async () => {
    const url = await postgres.newDatabase();
    return Promise.all([serve(url), serve(url)]);
  };
  const playing =
    (game: Game, config = {}) =>
    (nodes: Node[]) =>
      playFlatOut(nodes, game, config, FLAT_OUT.matches);
  const runs: [string, Start, (nodes: Node[]) => Promise<Load>][] = [
    ["Bare `ws` relay", relay, (nodes) => relayFlatOut(at(nodes, 0), FLAT_OUT.matches)],
    [`SQLite, ${rps.title}`, sqlite, playing(rps, LONGEST_DUEL)],
    [`SQLite, ${battleship.title}`, sqlite, playing(battleship)],
    [`SQLite, ${battleship.title} on 26x26`, sqlite, playing(battleship, { size: 26 })],
    [`SQLite, ${goldenRush.title}`, sqlite, playing(goldenRush)],
    [`PostgreSQL, two nodes, ${rps.title}`, twoNodes, playing(rps, LONGEST_DUEL)],
  ];
  const costs = [];
  for (const [name, start, play] of runs)
    costs.push({ name, ...(await under(start, play, (nodes, load) => costOfAMove(nodes, load, scale))) });
  const floor = at(costs, 0).micros;
  printTable(
    [`${FLAT_OUT.matches} matches flat out`, "Moves a second", "CPU for each move", "Times the relay's"],
    costs.map(({ name, micros, rate }) => [
      name,
      grouped(Math.round(rate)),
      `${micros.toFixed(1)} µs`,
      (micros / floor).toFixed(2),
    ]),
  );

  const rows = [];
  for (const [name, start, matches] of [
    ["SQLite", sqlite, 2_000],
    ["SQLite", sqlite, 3_500],
    ["SQLite", sqlite, 5_000],
    ["PostgreSQL, two nodes", twoNodes, 2_000],
  ] as const) {
    const paced = (nodes: Node[]): Promise<Load> =>
      playPaced(nodes, { game: rps.id, config: LONGEST_DUEL }, matches);
    rows.push([
      name,
      grouped(matches),
      ...(await under(start, paced, (nodes, load) => steadyState(nodes, load, scale))),
    ]);
  }
  printTable(
    [
      "A move a second in each match",
      "Matches",
      "Moves",
      "Median",
      "p99",
      "Slowest",
      "Peak memory of a node",
    ],
    rows,
  );
}

export const run: Suite = async ({ scale }) => {
  console.log(`Load average before the run: ${at(loadavg(), 0).toFixed(1)}`);
  const postgres = await startPostgres();
  const folder = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  try {
    await compare(folder, postgres, scale);
  } finally {
    await postgres.remove();
    rmSync(folder, { recursive: true, force: true });
  }
};
