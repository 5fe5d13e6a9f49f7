/**
 * Evidence that may be checked after every pair of matches. A wager bets on each pair against a claim such as
 * "the first bot is no better". While the claim is true no way of betting gains on average, so the chance of
 * ever multiplying the stake by 40 is at most 1 in 40 (Ville's inequality).
 */
import { at, sum } from "../../core/lists.ts";

/** Starts with a wealth of 1, split among several sizes of bet: large ones detect a big lead soon, small ones a narrow lead. */
export class Wager {
  readonly #bets: readonly number[];
  readonly #payout: (bet: number, value: number) => number;
  #shares: readonly number[];

  constructor(bets: readonly number[], payout: (bet: number, value: number) => number) {
    this.#bets = bets;
    this.#payout = payout;
    this.#shares = bets.map(() => 1 / bets.length);
  }

  get wealth(): number {
    return sum(this.#shares);
  }

  add(value: number): void {
    this.#shares = this.#shares.map((share, index) => share * this.#payout(at(this.#bets, index), value));
  }
}

/** 1 for above, and -1 for below. */
export type Direction = 1 | -1;

/** Bets that the mean of scores from 0 to 1 lies on one side of a line. */
export function betOnScore(direction: Direction, line: number): Wager {
  return new Wager([1.6, 0.8, 0.4, 0.2, 0.1], (bet, score) => 1 + bet * direction * (score - line));
}

/**
 * Bets against the claim that a lead of any size is as likely for one bot as for the other. The smaller that
 * leads are, the larger the bet that pays best (de la Peña's inequality).
 */
export function betOnLead(direction: Direction): Wager {
  return new Wager([1, 3, 9, 27, 81], (bet, lead) =>
    Math.exp(bet * direction * lead - (bet * lead) ** 2 / 2),
  );
}
