/** Statistical tests of a count against random play. */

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
 * The log Bayes factor of an unknown rate, with a uniform prior, against the rate of a random player. For a
 * random player the factor reaches F with probability at most 1/F, however long the match and whenever it
 * stops (Ville's inequality).
 */
export function logBayesFactor(count: Count): number {
  return -Math.log(count.trials + 1) - logChance(count);
}

/** The two-sided sign test: the probability that evenly matched players end at least this far apart. */
export function signTest(wins: number, losses: number): number {
  let tail = 0;
  for (let hits = Math.min(wins, losses); hits >= 0; hits--) {
    const exactly = Math.exp(logChance({ hits, trials: wins + losses, chance: 1 / 2 }));
    tail += exactly;
    if (exactly <= tail * Number.EPSILON) break;
  }
  return Math.min(2 * tail, 1);
}
