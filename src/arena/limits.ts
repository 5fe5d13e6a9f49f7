/** How large a tournament may be, and how large it is by default. */

export const MAX_BOTS = 100;
/** Against fixed opponents, the work grows only as fast as the class. */
export const MAX_HAND_INS = 1000;
export const MAX_STEPS = 20;

/** The whole numbers that both a flag and an assignment's file may give. */
export const RANGES = {
  matches: [1, 10_000_000],
  timeMs: [1, 3_600_000],
  startMs: [0, 3_600_000],
  memoryMb: [64, 1_048_576],
} as const;

export const TIME_MS = 1000;
export const MATCHES = 100;
/** About three times what it takes to show that two equal bots are even. */
export const MATCHES_UNTIL_SURE = 10_000;
/** Enough to fail a bot that takes 40% of the points. */
export const MATCHES_TO_GRADE = 1000;
const MATCHES_IN_ROUND_ROBIN = 3000;

/** In a large round robin each bot has many opponents, so it needs few matches with each. */
export function roundRobinMatches(bots: number): number {
  const pairs = Math.floor(MATCHES_IN_ROUND_ROBIN / (bots * (bots - 1)));
  return Math.min(MATCHES, 2 * Math.max(1, pairs));
}
