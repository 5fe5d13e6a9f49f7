/** The latency of quiet matches, on a server where a large match is played flat out before many spectators. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { battleship } from "../../src/games/battleship/index.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";
import { type Load, type Node, playFlatOut, playPaced, startNode } from "./load.ts";
import { describeLatencies, serve, under } from "./measure.ts";

const SPECTATORS = 190;
const QUIET_MATCHES = 50;
const SECONDS = 30;

async function besideACrowd(nodes: Node[], quiet: Load, scale: number): Promise<string[]> {
  const crowds: Node[] = [];
  const gather = async (url: string): Promise<void> => {
    await crowds.at(-1)?.stop();
    crowds.push(await startNode([packagePath("bench/server/spectators.js"), url, `${SPECTATORS}`]));
  };
  const crowded = await playFlatOut(nodes, battleship, { size: 26 }, 1, gather);
  await sleep(SECONDS * scale * 1_000);
  crowded.stop();
  await Promise.all(crowds.map((crowd) => crowd.stop()));
  return [`${crowded.moves}`, ...describeLatencies(quiet.latencies)];
}

export const run: Suite = async ({ scale }) => {
  const folder = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  const row = await under(
    async () => [await serve(join(folder, "server.db"))],
    (nodes) => playPaced(nodes, { game: "rps", config: { throws: 10_000 } }, QUIET_MATCHES),
    (nodes, quiet) => besideACrowd(nodes, quiet, scale),
  ).finally(() => rmSync(folder, { recursive: true, force: true }));
  printTable([`Moves before ${SPECTATORS} spectators`, "Quiet moves", "Median", "p99", "Slowest"], [row]);
};
