/** The evaluation function of both searches: the mover's expected gain beyond the points already collected. */
import { FAR, ISOLATION_BITS, POINT } from "./claims.ts";
import { isOver, type Mine, type Position, pointsOf, SPOTS, spotOf } from "./mine.ts";

/** Winning the match is worth this many points more than drawing it. */
const MATCH_STAKE = 100;
const WORTH_BITS = 2 * ISOLATION_BITS;

/** The mover's claims less the other's. */
function territory({ apart, claims, isolation }: Mine, { mover, other, prizes }: Position): number {
  const { shares, fetchCost, isolationCost } = claims.tableFor(prizes.length);
  let total = 0;
  for (let index = 0; index < prizes.length; index++) {
    const prize = prizes[index] ?? 0;
    const spot = SPOTS + spotOf(prize);
    const race = (apart[spot - mover] ?? 0) * FAR + (apart[spot - other] ?? 0);
    const worth =
      ((pointsOf(prize) - fetchCost) << WORTH_BITS) - isolationCost * (isolation[spotOf(prize)] ?? 0);
    total += (worth * (shares[race] ?? 0)) >> WORTH_BITS;
  }
  return total;
}

/** In a deciding round, from -1 (the mover has lost the match) to 1 (the mover has won it). */
function matchOutlook(mine: Mine, position: Position, territory: number): number {
  const { lead, carried, left } = position;
  if (!isOver(position)) return Math.max(-1, Math.min(1, (carried + lead + territory / POINT) / left));
  if (lead !== 0 || mine.lastRound) return Math.sign(carried + lead);
  // A tied round keeps the match going, which is the best hope of a player whose total is behind.
  return carried / (Math.abs(carried) + mine.marginSpread);
}

/** A position's value to the mover, in units of 1 / `POINT` points. */
export function evaluate(mine: Mine, position: Position): number {
  const claimed = isOver(position) ? 0 : territory(mine, position);
  if (!mine.decider) return claimed;
  return claimed + Math.trunc(MATCH_STAKE * POINT * matchOutlook(mine, position, claimed));
}
