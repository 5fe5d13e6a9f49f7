/** Where ships could be in one ocean, if every layout that fits the shots so far is as likely as the next. */
import { range, sum } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { type Constraints, constraintsOf } from "../bots/constraints.ts";
import { type Habits, priorOf } from "../bots/habits.ts";
import { countLayouts, isSurelyEmpty } from "../bots/layout-search.ts";
import { estimatePosterior } from "../bots/posterior.ts";
import { rankCells } from "../bots/ranking.ts";
import type { BattleshipConfig, Shot } from "../types.ts";

export interface Heat {
  /** For each cell, the chance that a shot there hits. It is 0 for those already tried. */
  readonly chances: Float64Array;
  /** Whether the layouts were counted. Otherwise the chances are estimates. */
  readonly exact: boolean;
  /** For each cell, the estimated chance of hitting a ship that has been hit before. */
  readonly wounded: Float64Array;
  /** The cells that the expert ranks highest. */
  readonly expertChoices: readonly number[];
  /** If the ocean's owner has habits: for each cell, the chance that the expert gives it. */
  readonly chancesByHabit: Float64Array | undefined;
}

/**
 * The budget for one map, in placements examined: about 10 ms, so that a default match takes well under a
 * second.
 */
const COUNT_WORK = 500_000;
/** Overlaps prune the search, so a count is tried when the bound on layouts is up to this many times the budget. */
const PRUNING_FACTOR = 8;
const PROOF_WORK = 100_000;
const RUNNERS_UP = 2;
const NORMALISING_ROUNDS = 20;

/** `aimed` are the cells about to be fired at, for which an estimate takes extra care to tell "unlikely" from "impossible". */
export function heatOf(
  config: BattleshipConfig,
  shots: readonly Shot[],
  aimed: readonly number[] = [],
  habits?: Habits,
): Heat {
  const constraints = constraintsOf(config, shots);
  const posterior = estimatePosterior(constraints);
  const { chance, wounded } = posterior;
  const byHabit = habits && estimatePosterior(constraints, priorOf(habits, constraints, shots));
  const expertChoices = (byHabit ? [posterior, byHabit] : [posterior]).flatMap((belief) => {
    const ranking = rankCells(constraints, belief, seededRandom("review"));
    return range(aimed.length + RUNNERS_UP).flatMap(() => ranking.next().value ?? []);
  });
  const beliefs = { wounded, expertChoices, chancesByHabit: byHabit?.chance };
  const counted =
    layoutsAtMost(constraints) <= PRUNING_FACTOR * COUNT_WORK &&
    countLayouts(constraints, { left: COUNT_WORK });
  if (counted) {
    return {
      chances: counted.map((share, cell) => (constraints.tried[cell] ? 0 : share)),
      exact: true,
      ...beliefs,
    };
  }
  const proofBudget = { left: PROOF_WORK };
  for (const cell of aimed) if (isSurelyEmpty(constraints, cell, proofBudget)) chance[cell] = 0;
  return { chances: normalise(chance, constraints.unhit), exact: false, ...beliefs };
}

function layoutsAtMost({ groups }: Constraints): number {
  let layouts = 1;
  for (const { count, struck, clear } of groups) {
    for (let ship = 1; ship <= count; ship++) layouts *= (struck.length + clear.length - ship + 1) / ship;
  }
  return layouts;
}

/** Scales estimates so that each is at most 1 and they sum to the squares not yet hit, as true probabilities do. */
function normalise(estimates: Float64Array, unhit: number): Float64Array {
  let chances = estimates;
  for (let round = 0; round < NORMALISING_ROUNDS; round++) {
    const scale = unhit / (sum(chances) || 1);
    chances = chances.map((chance) => Math.min(chance * scale, 1));
    if (!chances.includes(1)) break;
  }
  return chances;
}
