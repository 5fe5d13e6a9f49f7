/** The default opponents at the Connect Four that `new-game` writes, and their search beside boardgame.io's. */
import { type Agent, builtInAgent, levelsOf } from "../../src/core/agent.ts";
import type { Game } from "../../src/core/game.ts";
import { at, range } from "../../src/core/lists.ts";
import { playOut } from "../../src/core/play.ts";
import { winnerOf } from "../../src/core/protocol.ts";
import { seededRandom } from "../../src/core/random.ts";
import { unwrap } from "../../src/core/result.ts";
import { grouped } from "../../src/core/text.ts";
import { completeGame } from "../../src/games/generic/complete.ts";
import { Model } from "../../src/games/generic/model.ts";
import { searchTree } from "../../src/games/generic/tree-search.ts";
import connectFour from "../../templates/game/game.js";
import { searchOfBoardgameIo } from "../arena/boardgame-io.ts";
import { arenaHeader, cpuSeconds } from "../arena/shared.ts";
import { Mean } from "../statistics.ts";
import { printTable, type Suite, withError } from "../suite.ts";

const MATCHES = 200;
const PLAYOUTS = 1000;
const SECONDS = 3;

async function meet(
  game: Game,
  level: string,
  below: string,
  matches: number,
  seed: string,
): Promise<string[]> {
  const [score, stronger] = [new Mean(), builtInAgent(game, level)];
  let longest = 0;
  const timed: Agent = {
    start: stronger.start,
    turn(message) {
      const begun = performance.now();
      const move = stronger.turn(message);
      longest = Math.max(longest, performance.now() - begun);
      return move;
    },
  };
  for (const index of range(matches)) {
    const agents = [builtInAgent(game, below)].toSpliced(index % 2, 0, timed);
    const { outcome } = await playOut(game, arenaHeader(game), agents, `${seed} ${index}`);
    const winner = outcome && winnerOf(outcome);
    score.add(winner === undefined ? 50 : winner === index % 2 ? 100 : 0);
  }
  return [`${level} v ${below}`, withError(score, 1), longest.toFixed(0)];
}

/** `search` makes `PLAYOUTS` of them from the empty board. The first round warms up. */
async function playoutsPerSecond(search: () => unknown): Promise<string> {
  let rate = 0;
  for (const _ of range(2)) {
    const begun = cpuSeconds();
    let searches = 0;
    for (; cpuSeconds() - begun < SECONDS; searches++) await search();
    rate = (searches * PLAYOUTS) / (cpuSeconds() - begun);
  }
  return grouped(Math.round(rate));
}

export const run: Suite = async ({ scale, seed }) => {
  const game = unwrap(completeGame(connectFour));
  const levels = levelsOf(game);
  const rows = [];
  for (const [index, level] of levels.slice(1).entries())
    rows.push(await meet(game, level, at(levels, index), Math.ceil(MATCHES * scale), seed));
  printTable(["Connect Four", "Score, %", "Longest move, ms"], rows);

  const [model, random] = [new Model(connectFour.rules, arenaHeader(game).config, 2), seededRandom(seed)];
  const budget = { playouts: PLAYOUTS, steps: Number.POSITIVE_INFINITY, deadline: Number.POSITIVE_INFINITY };
  printTable(
    ["Search", "Playouts a second of CPU"],
    [
      ["Ours", await playoutsPerSecond(() => searchTree(model, model.start(), 0, budget, random))],
      ["boardgame.io 0.50, MCTSBot", await searchOfBoardgameIo(model, PLAYOUTS, playoutsPerSecond)],
    ],
  );
};
