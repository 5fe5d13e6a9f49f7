/** How surprising a count is, if it came by chance. */

/** Something that happened `hits` times in `trials`, and has this `chance` each time for a random player. */
export interface Count {
  readonly hits: number;
  readonly trials: number;
  readonly chance: number;
}

/** Below this, a factorial is multiplied out; from here Stirling's series is good to ten digits. */
const STIRLING_FROM = 30;

function logFactorial(count: number): number {
  if (count >= STIRLING_FROM) {
    const series = 1 / (12 * count) - 1 / (360 * count ** 3);
    return count * Math.log(count / Math.E) + Math.log(2 * Math.PI * count) / 2 + series;
  }
  let product = 1;
  for (let factor = 2; factor <= count; factor++) product *= factor;
  return Math.log(product);
}

/** The logarithm of the binomial chance of exactly this count. */
function logChance({ hits, trials, chance }: Count): number {
  const misses = trials - hits;
  const orders = logFactorial(trials) - logFactorial(hits) - logFactorial(misses);
  return orders + hits * Math.log(chance) + misses * Math.log(1 - chance);
}

/**
 * The logarithm of a gambler's fortune, who starts with 1 and bets at fair odds that the rate so far
 * will go on. Against a random player it reaches F with a chance of at most 1/F, however long the
 * match and whenever it stops (Ville's inequality).
 */
export function logFortune(count: Count): number {
  return -Math.log(count.trials + 1) - logChance(count);
}

/** The chance that evenly matched players end at least this far apart, either way round. */
export function chanceOfGap(wins: number, losses: number): number {
  let tail = 0;
  for (let hits = Math.min(wins, losses); hits >= 0; hits--) {
    const exactly = Math.exp(logChance({ hits, trials: wins + losses, chance: 1 / 2 }));
    tail += exactly;
    if (exactly <= tail * Number.EPSILON) break;
  }
  return Math.min(2 * tail, 1);
}
