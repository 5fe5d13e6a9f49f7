import type { Encoding } from "../../core/learning.ts";
import { at } from "../../core/lists.ts";
import { DIRECTIONS, POINTS } from "./board.ts";
import { idleLimit, ROUNDS_TO_END } from "./rules.ts";
import type { Cell, GoldenRush, GoldenRushConfig } from "./types.ts";

const HIGH = POINTS.diamond;
/** A lead of this many points, either way, is the most that an observation tells apart. */
const LARGEST_LEAD = 500;

/**
 * Three square planes with the agent at their centre, so that one weight serves a pattern wherever it lies: the resources'
 * points, the rival, and the board. Then the idle count, each side's rounds, and the lead in this round and in all.
 */
export function learning(config: GoldenRushConfig): Encoding<GoldenRush> {
  const { size } = config;
  const side = 2 * size - 1;
  const plane = side * side;
  const lead = (points: number): number => Math.max(0, Math.min(1, 0.5 + points / (2 * LARGEST_LEAD)));
  return {
    actions: DIRECTIONS,
    size: 3 * plane + 5,
    high: HIGH,
    observe({ seat, view }, observation) {
      const [me, rival] = [at(view.players, seat), at(view.players, 1 - seat)];
      const corner = (size - 1 - me.y) * side + size - 1 - me.x;
      const placeOf = ({ x, y }: Cell): number => corner + y * side + x;
      for (const resource of view.resources) observation[placeOf(resource)] = POINTS[resource.kind];
      observation[plane + placeOf(rival)] = HIGH;
      for (let row = 2 * plane + corner; row < 2 * plane + corner + size * side; row += side)
        for (let x = 0; x < size; x++) observation[row + x] = HIGH;
      const shares = [
        view.idle / idleLimit(config),
        me.rounds / ROUNDS_TO_END,
        rival.rounds / ROUNDS_TO_END,
        lead(me.points - rival.points),
        lead(me.total - rival.total),
      ];
      for (let index = 0; index < shares.length; index++)
        observation[3 * plane + index] = Math.floor(HIGH * at(shares, index));
    },
    score: ({ seat, view: { players } }) => (at(players, seat).total - at(players, 1 - seat).total) / HIGH,
    short: { config: { oneRound: true } },
  };
}
