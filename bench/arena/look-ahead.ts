/** The library's `clone` and `sampleMatch`, at each tenth of a default match and at its last move. */

import { findGame } from "../../src/core/find-game.ts";
import { range } from "../../src/core/lists.ts";
import { unwrap } from "../../src/core/result.ts";
import { games as builtIn } from "../../src/games/index.ts";
import {
  createBot,
  createMatch,
  type GameId,
  games,
  type Match,
  readRecord,
  sampleMatch,
} from "../../src/library/index.ts";
import { printTable, type Suite } from "../suite.ts";
import { arenaHeader, cpuSeconds } from "./shared.ts";

const CLONE_TARGET_US = 10;
const POINTS = 10;
const CLONES = 20_000;
const RECORDS = 20;
const TURNS = 4;
const SAMPLES_OF_A_TURN = 100;

/** The match before each of its moves. */
function positionsOf(id: GameId, seed: string): Match<GameId>[] {
  const config = arenaHeader(unwrap(findGame(builtIn, id))).config as object;
  const match = unwrap(createMatch(id, { config, seed }));
  const bots = [0, 1].map((seat) => unwrap(createBot("easy", match.start(seat))));
  const positions = [];
  for (let [seat] = match.toMove; seat !== undefined; [seat] = match.toMove) {
    positions.push(match.clone());
    unwrap(match.play(seat, bots[seat]?.move(match.turn(seat)) ?? ""));
  }
  const chosen = range(POINTS + 1).map((point) => Math.round((point * (positions.length - 1)) / POINTS));
  return positions.filter((_, index) => chosen.includes(index));
}

/** The mean CPU time of a call at the position where that is longest, in microseconds. */
function slowest(
  positions: readonly Match<GameId>[],
  calls: number,
  call: (match: Match<GameId>) => unknown,
): string {
  const measure = (match: Match<GameId>): number => {
    const begun = cpuSeconds();
    for (let done = 0; done < calls; done++) call(match);
    return (1e6 * (cpuSeconds() - begun)) / calls;
  };
  positions.forEach(measure);
  return Math.max(...positions.map(measure)).toFixed(1);
}

/** A turn's first sample replays the match, so each call has a list of events of its own. */
function sampleTurn(match: Match<GameId>): void {
  const seat = match.toMove[0] ?? 0;
  const [start, turn] = [match.start(seat), { view: match.view(seat), events: [...match.events] }];
  for (const _ of range(SAMPLES_OF_A_TURN)) unwrap(sampleMatch(start, turn));
}

export const run: Suite = async ({ scale, seed }) => {
  const rows = games.map(({ id, title }) => {
    const positions = positionsOf(id, seed);
    return [
      title,
      slowest(positions, CLONES * scale, (match) => match.clone()),
      CLONE_TARGET_US,
      slowest(positions, RECORDS * scale, (match) => readRecord(match.record())),
      (Number(slowest(positions, TURNS * scale, sampleTurn)) / 1000).toFixed(1),
    ];
  });
  printTable(["Game", "`clone`, µs", "Target", "Through a record, µs", "100 samples of a turn, ms"], rows);
};
