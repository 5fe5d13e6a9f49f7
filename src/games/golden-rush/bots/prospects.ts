/** The evaluation function of both searches: the mover's expected gain beyond the points already collected. */

import { weights } from "./load-weights.ts";
import { isOver, type Mine, type Position } from "./mine.ts";
import { parseNetwork, type ValueNetwork } from "./value-network.ts";

/** Winning the match is worth this many points more than drawing it. */
const MATCH_STAKE = 100;
/** The searches count their work in resources evaluated. The rest of an evaluation costs as much as this many. */
const EVALUATION_WORK = 12;

/** How the rest of the round is assumed to go: a rival finds the `best` replies, or is a `greedy` walker. */
export type Rival = keyof typeof weights;

const networks: Partial<Record<Rival, ValueNetwork>> = {};

/** In a deciding round, from -1 (the mover has lost the match) to 1 (the mover has won it). */
function matchOutlook(mine: Mine, position: Position, gain: number): number {
  const { lead, carried, left } = position;
  if (!isOver(position)) return Math.max(-1, Math.min(1, (carried + lead + gain) / left));
  if (lead !== 0 || mine.lastRound) return Math.sign(carried + lead);
  // A tied round keeps the match going, which is the best hope of a player whose total is behind.
  return carried / (Math.abs(carried) + mine.marginSpread);
}

/** A position's value to the mover, in points. */
export function evaluate(mine: Mine, position: Position, rival: Rival): number {
  networks[rival] ??= parseNetwork(weights[rival]);
  const gain = isOver(position) ? 0 : networks[rival].value(position);
  return mine.decider ? gain + MATCH_STAKE * matchOutlook(mine, position, gain) : gain;
}

export function workToEvaluate({ prizes }: Position): number {
  return EVALUATION_WORK + prizes.length;
}
