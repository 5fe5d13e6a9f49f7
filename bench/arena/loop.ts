/** Moves a second through the real match loop, on one core. */
import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { builtInAgent } from "../../src/core/agent.ts";
import { findGame } from "../../src/core/find-game.ts";
import type { Game } from "../../src/core/game.ts";
import { playOut } from "../../src/core/play.ts";
import { unwrap } from "../../src/core/result.ts";
import { grouped } from "../../src/core/text.ts";
import { games } from "../../src/games/index.ts";
import { printTable, type Suite } from "../suite.ts";
import { withBoardgameIo } from "./boardgame-io.ts";
import { arenaHeader, cpuSeconds, movesIn } from "./shared.ts";

const TARGET = 200_000;
const GOAL = 1_000_000;
const WARM_UP_SECONDS = 4;
const SECONDS = 3;
/** Reading the clock is a system call, which costs as much as several moves. */
const MATCHES_BETWEEN_READINGS = 20;

/** Plays one match, and says how many moves it took. */
type PlayMatch = () => number | Promise<number>;

async function movesPerSecond(playMatch: PlayMatch, seconds: number): Promise<number> {
  const begun = cpuSeconds();
  let moves = 0;
  while (cpuSeconds() - begun < seconds) {
    for (let match = 0; match < MATCHES_BETWEEN_READINGS; match++) moves += await playMatch();
  }
  return Math.round(moves / (cpuSeconds() - begun));
}

function easyMatches(game: Game, seed: string): PlayMatch {
  const header = arenaHeader(game);
  const agents = [builtInAgent(game, "easy"), builtInAgent(game, "easy")];
  let played = 0;
  return async () => movesIn(await playOut(game, header, agents, `${seed} ${played++}`)).length;
}

async function measure(playMatch: PlayMatch, scale: number): Promise<string> {
  await movesPerSecond(playMatch, WARM_UP_SECONDS);
  return grouped(await movesPerSecond(playMatch, SECONDS * scale));
}

/** As in the arena, a game has a thread to itself, where the loop is compiled for that game alone. */
async function measureInThread(job: { game: string; seed: string; scale: number }): Promise<string> {
  const [figure] = await once(new Worker(new URL(import.meta.url), { workerData: job }), "message");
  return figure;
}

if (parentPort) {
  const { game, seed, scale } = workerData;
  parentPort.postMessage(await measure(easyMatches(unwrap(findGame(games, game)), seed), scale));
}

export const run: Suite = async ({ scale, seed }) => {
  const rows: string[][] = [];
  for (const { id, title } of games)
    rows.push([title, await measureInThread({ game: id, seed, scale }), grouped(TARGET), grouped(GOAL)]);
  const comparison = await withBoardgameIo((playMatch) => measure(playMatch, scale));
  printTable(
    ["Game", "Moves a second of CPU", "Target", "Goal"],
    [...rows, ["boardgame.io 0.50, tic-tac-toe", comparison, "", ""]],
  );
};
