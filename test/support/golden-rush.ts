import { builtInAgent } from "../../src/core/agent.ts";
import { playOut } from "../../src/core/play.ts";
import { KINDS } from "../../src/games/golden-rush/board.ts";
import { goldenRush } from "../../src/games/golden-rush/index.ts";
import { newMatch } from "./match.ts";

/**
 * Seat 0's turn on a board drawn as rows of text: `1` and `2` are the adventurers, and a resource is
 * its initial. Rows may stop short. `scores` sets `points`, `total` and `rounds` by seat.
 */
export function drawn(rows: readonly string[], { size = 5, round = 1, idle = 0, scores = [{}, {}] } = {}) {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })));
  const players = ["1", "2"].flatMap((seatMark, seat) =>
    cells
      .filter(({ mark }) => mark === seatMark)
      .map(({ x, y }) => ({ x, y, points: 0, total: 0, rounds: 0, ...scores[seat] })),
  );
  const resources = cells.flatMap(({ x, y, mark }) =>
    KINDS.filter((kind) => kind[0] === mark.toLowerCase()).map((kind) => ({ x, y, kind })),
  );
  return { config: { size, mirror: false }, seat: 0, view: { round, idle, players, resources } };
}

export function playLevels(levels: readonly string[], config: object, seed: string) {
  const agents = levels.map((level) => builtInAgent(goldenRush, level));
  return playOut(goldenRush, newMatch(goldenRush, config).header, agents, seed);
}
