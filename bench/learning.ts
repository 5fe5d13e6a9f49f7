/** Gymnasium's steps a second against `easy`, beside the same loop inside Node. */

import { execFileSync } from "node:child_process";
import { delimiter } from "node:path";
import { shellWord } from "../src/agents/command-line.ts";
import { grouped } from "../src/core/text.ts";
import { games } from "../src/games/index.ts";
import { Batch } from "../src/learning/batch.ts";
import { setUp } from "../src/learning/setup.ts";
import { packagePath } from "../src/node/package-files.ts";
import { condaBin } from "../test/support/programs.ts";
import { inScratchFolder, runArena } from "./arena/command.ts";
import { printTable, type Suite } from "./suite.ts";

const MATCHES = 256;
const SECONDS = 3;
const CASES = [
  ["Rock-Paper-Scissors", "rps", {}],
  ["Battleship", "battleship", {}],
  ["Golden Rush, 5x5", "golden-rush", { size: 5 }],
  ["Golden Rush, 10x10", "golden-rush", {}],
] as const;

const EXAMPLE = packagePath("python/examples/golden_rush.py");

function inPython(keywords: object, seconds: number): number {
  const args = ["-B", packagePath("bench/learning.py"), JSON.stringify(keywords), `${seconds}`];
  return Number(execFileSync("python", args, { encoding: "utf8" }));
}

/** Trains the example, and has it play `medium` in the arena. */
function tryExample(folder: string, seed: string): void {
  const begun = performance.now();
  execFileSync("python", ["-B", EXAMPLE], { cwd: folder });
  const seconds = (performance.now() - begun) / 1000;
  const bot = `cd ${shellWord(folder)} && python -B ${shellWord(EXAMPLE)} --play`;
  const { report } = runArena([
    "golden-rush",
    bot,
    "medium",
    "--size",
    "5",
    "--matches",
    "400",
    "--seed",
    seed,
  ]);
  const { wins = 0 } = report.standings.find((row) => row.bot === bot) ?? {};
  printTable(
    ["The example", "Seconds to train", "Wins in 400 against medium"],
    [["5x5", seconds.toFixed(0), wins]],
  );
}

async function inNode(game: string, config: Record<string, unknown>, seconds: number): Promise<number> {
  const request = { game, config, short: false, opponent: "easy", matches: MATCHES, allMatches: MATCHES };
  const batch = new Batch(await setUp(games, request, console.error), MATCHES);
  await batch.reset(batch.frame.slots.map((_, seed) => `${seed}`));
  const stepsASecond = async (ms: number): Promise<number> => {
    const begun = performance.now();
    let steps = 0;
    for (; performance.now() - begun < ms; steps += MATCHES)
      await batch.step(batch.frame.slots.map(({ mask }) => mask.indexOf(1)));
    return (1000 * steps) / (performance.now() - begun);
  };
  await stepsASecond(1000);
  return stepsASecond(1000 * seconds);
}

export const run: Suite = async ({ scale, seed }) => {
  process.env.PATH = [condaBin("python"), process.env.PATH].join(delimiter);
  process.env.PYTHONPATH = packagePath("python");
  const rows: string[][] = [];
  for (const [title, game, config] of CASES) {
    const node = await inNode(game, config, SECONDS * scale);
    const [many = 0, one = 0] = [MATCHES, 1].map((num_envs) =>
      inPython({ game, num_envs, ...config }, SECONDS * scale),
    );
    rows.push([
      title,
      ...[one, many, node].map((speed) => grouped(Math.round(speed))),
      `${Math.round((100 * many) / node)}%`,
    ]);
  }
  printTable(["Steps a second", "Python, 1 match", `Python, ${MATCHES}`, `Node, ${MATCHES}`, "Share"], rows);
  await inScratchFolder((folder) => tryExample(folder, seed));
};
