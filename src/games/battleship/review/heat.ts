/** Where ships could be in one ocean, if every layout that fits the shots so far is as likely as the next. */
import { range, sum } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { type Chart, readChart } from "../bots/chart.ts";
import { countLayouts, isSurelyEmpty } from "../bots/layouts.ts";
import { estimateOdds } from "../bots/odds.ts";
import { rankCells } from "../bots/ranking.ts";
import type { BattleshipConfig, Shot } from "../types.ts";

export interface Heat {
  /** For each cell, the chance that a shot there hits. It is 0 for those already tried. */
  readonly chances: Float64Array;
  /** Whether the layouts were counted. Otherwise the chances are estimates. */
  readonly exact: boolean;
  /** For each cell, the estimated chance of hitting a ship that has been hit before. */
  readonly wounded: Float64Array;
  /** The cells that the expert would think of first. */
  readonly favourites: readonly number[];
}

/** Sites to look at for one map: about 10 ms, so that a default match takes well under a second. */
const COUNT_WORK = 500_000;
/** Clashes prune the count, so it is worth starting on this many times more layouts than the work allows. */
const COUNT_HOPE = 8;
const PROOF_WORK = 100_000;
const RUNNERS_UP = 2;
const LEVELLING_ROUNDS = 20;

/** `aimed` are the cells about to be fired at, for which an estimate takes extra care to tell "unlikely" from "impossible". */
export function heatOf(
  config: BattleshipConfig,
  shots: readonly Shot[],
  aimed: readonly number[] = [],
): Heat {
  const chart = readChart(config, shots);
  const odds = estimateOdds(chart);
  const { chance, wounded } = odds;
  const ranking = rankCells(chart, odds, seededRandom("review"));
  const favourites = range(aimed.length + RUNNERS_UP).flatMap(() => ranking.next().value ?? []);
  const counted =
    layoutsAtMost(chart) <= COUNT_HOPE * COUNT_WORK && countLayouts(chart, { left: COUNT_WORK });
  if (counted) {
    return {
      chances: counted.map((share, cell) => (chart.tried[cell] ? 0 : share)),
      exact: true,
      wounded,
      favourites,
    };
  }
  const proof = { left: PROOF_WORK };
  for (const cell of aimed) if (isSurelyEmpty(chart, cell, proof)) chance[cell] = 0;
  return { chances: level(chance, chart.unhit), exact: false, wounded, favourites };
}

function layoutsAtMost({ squadrons }: Chart): number {
  let layouts = 1;
  for (const { count, struck, clear } of squadrons) {
    for (let ship = 1; ship <= count; ship++) layouts *= (struck.length + clear.length - ship + 1) / ship;
  }
  return layouts;
}

/** True chances are at most 1 and add up to the squares not yet hit. In a crowded ocean, estimates need making so. */
function level(estimates: Float64Array, unhit: number): Float64Array {
  let chances = estimates;
  for (let round = 0; round < LEVELLING_ROUNDS; round++) {
    const scale = unhit / (sum(chances) || 1);
    chances = chances.map((chance) => Math.min(chance * scale, 1));
    if (!chances.includes(1)) break;
  }
  return chances;
}
