/** The evaluation function of both searches: the mover's expected gain beyond the points already collected. */
import { isOver, type Mine, type Position, pointsOf, SPOTS, spotOf } from "./mine.ts";

/**
 * Values are fixed-point integers with this many units to a point, since searching with fractions is much
 * slower.
 */
export const POINT = 1024;

/*
 * A claim is the share of a resource that the nearer adventurer can count on. Its shape and these
 * numbers were fitted to the final margins of 1,500 rounds of self-play. The more crowded the board,
 * the busier both sides are elsewhere, and the less it means to be nearer.
 */
const ADJACENT_CLAIM = 0.9;
const ADJACENT_CLAIM_PER_PRIZE = -0.004;
const DISTANT_CLAIM = 0.24;
const FADE_PER_STEP = 0.98;
const FADE_PER_PRIZE = -0.013;
/** The head start, in steps, that having the move is worth; and the head start that gives half a claim. */
const TEMPO = 0.2;
const HALF_CLAIM_GAP = 0.15;
/**
 * Fetching one resource takes time from the others. This is the cost in points for each prize left, and its
 * cap.
 */
const FETCH_COST_PER_PRIZE = 0.37;
const MAX_FETCH_COST = 5;
/** Claims stop changing once the board has this many resources. */
const MAX_PRIZE_COUNT = 25;

/** Winning the match is worth this many points more than drawing it. */
const MATCH_STAKE = 100;
/** More steps than any two cells are apart. */
const FAR = 50;

const claimTables: (Int32Array | undefined)[] = [];

/** The mover's claim, negative where it is the other's, by the steps that each of them needs. */
function claimTable(prizeCount: number): Int32Array {
  const adjacent = ADJACENT_CLAIM + ADJACENT_CLAIM_PER_PRIZE * prizeCount;
  const fade = FADE_PER_STEP + FADE_PER_PRIZE * prizeCount;
  const claims = new Int32Array(FAR * FAR);
  for (let near = 1; near < FAR; near++) {
    const claim = POINT * (DISTANT_CLAIM + (adjacent - DISTANT_CLAIM) * fade ** (near - 1));
    for (let far = near; far < FAR; far++) {
      claims[far * FAR + near] = claim * certainty(near - far + TEMPO);
      claims[near * FAR + far] = claim * certainty(far - near + TEMPO);
    }
  }
  return claims;
}

function certainty(headStart: number): number {
  return headStart / (Math.abs(headStart) + HALF_CLAIM_GAP);
}

/** The mover's claims less the other's. */
function territory({ apart }: Mine, { mover, other, prizes }: Position): number {
  const prizeCount = Math.min(MAX_PRIZE_COUNT, prizes.length);
  claimTables[prizeCount] ??= claimTable(prizeCount);
  const claims = claimTables[prizeCount];
  const cost = Math.min(MAX_FETCH_COST, Math.round(FETCH_COST_PER_PRIZE * prizeCount));
  let total = 0;
  for (let index = 0; index < prizes.length; index++) {
    const prize = prizes[index] ?? 0;
    const spot = SPOTS + spotOf(prize);
    const race = (apart[spot - mover] ?? 0) * FAR + (apart[spot - other] ?? 0);
    total += (pointsOf(prize) - cost) * (claims[race] ?? 0);
  }
  return total;
}

/** In a deciding round, from -1 (the mover has lost the match) to 1 (the mover has won it). */
function matchOutlook(mine: Mine, position: Position, territory: number): number {
  const { lead, carried, left } = position;
  if (!isOver(position)) return Math.max(-1, Math.min(1, (carried + lead + territory / POINT) / left));
  if (lead !== 0 || mine.lastRound) return Math.sign(carried + lead);
  // A tied round is nobody's, so the match goes on: the way out for a side whose total is behind.
  return carried / (Math.abs(carried) + mine.marginSpread);
}

/** A position's value to the mover, in units of 1 / `POINT` points. */
export function evaluate(mine: Mine, position: Position): number {
  const claimed = isOver(position) ? 0 : territory(mine, position);
  if (!mine.decider) return claimed;
  return claimed + Math.trunc(MATCH_STAKE * POINT * matchOutlook(mine, position, claimed));
}
