/** Moves a second through the real match loop, on one core. */
import { builtInAgent } from "../../src/core/agent.ts";
import type { Game } from "../../src/core/game.ts";
import { playOut } from "../../src/core/play.ts";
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

export const run: Suite = async ({ scale, seed }) => {
  const measure = async (playMatch: PlayMatch): Promise<string> => {
    await movesPerSecond(playMatch, WARM_UP_SECONDS);
    return grouped(await movesPerSecond(playMatch, SECONDS * scale));
  };
  const rows: string[][] = [];
  for (const game of games)
    rows.push([game.title, await measure(easyMatches(game, seed)), grouped(TARGET), grouped(GOAL)]);
  rows.push(["boardgame.io 0.50, tic-tac-toe", await withBoardgameIo(measure), "", ""]);
  printTable(["Game", "Moves a second of CPU", "Target", "Goal"], rows);
};
