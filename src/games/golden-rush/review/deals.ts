/** The luck of the deal: what each round's board was worth to a seat before anyone had moved. */
import type { PastMatch } from "../../../core/game.ts";
import { at, sum } from "../../../core/lists.ts";
import { POINTS } from "../board.ts";
import { valueSteps } from "../bots/alpha-beta.ts";
import { encodeMine } from "../bots/mine.ts";
import type { PastStep } from "../history.ts";
import type { GoldenRush } from "../types.ts";
import { DEEP_BUDGET, situationOf } from "./mistakes.ts";

/** Deals are even when they favour a side by less than this share of the points dealt. */
const EVEN_SHARE = 0.05;

export interface JudgedDeal {
  readonly round: number;
  /** All the points on the board. */
  readonly dealt: number;
  /** The expected lead if both sides play well, to the nearest 10, and the actual lead. */
  readonly worth: number;
  readonly lead: number;
}

export function judgeDeals(match: PastMatch<GoldenRush>, steps: readonly PastStep[]): JudgedDeal[] {
  const openings = steps.filter(({ before }, index) => before.round !== steps[index - 1]?.before.round);
  return openings.map((opening) => {
    const { round, resources } = opening.before;
    const toMover = Math.max(...valueSteps(encodeMine(situationOf(match, opening)), DEEP_BUDGET, 0));
    const { players } = (steps.findLast(({ before }) => before.round === round) ?? opening).after;
    return {
      round,
      dealt: sum(resources.map(({ kind }) => POINTS[kind])),
      worth: 10 * Math.round((opening.seat === match.seat ? toMover : -toMover) / 10) || 0,
      lead: at(players, match.seat).points - at(players, 1 - match.seat).points,
    };
  });
}

/** The points of lead that the deals were worth together, or 0 if they were about even. */
export function luckOf(deals: readonly JudgedDeal[]): number {
  const luck = sum(deals.map(({ worth }) => worth));
  return Math.abs(luck) < EVEN_SHARE * sum(deals.map(({ dealt }) => dealt)) ? 0 : luck;
}
