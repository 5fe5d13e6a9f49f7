/**
 * A sequential test, which may be checked after every pair of matches. It bets on each pair against a claim
 * such as "the first bot is no better". While the claim is true no way of betting gains on average,
 * so the chance of ever multiplying the stake by 40 is at most 1 in 40 (Ville's inequality).
 */
import { at, sum } from "../../core/lists.ts";
import { expectedScore } from "./elo.ts";

/** Two bots count as even once they are known to be closer than this. */
export const EVEN_ELO = 20;
/** Gives an error rate of 2.5% in each direction. */
const WINNING_WEALTH = 40;
/** The stake is split among these sizes of bet: large ones detect a big lead soon, small ones a narrow lead. */
const BETS = [1.6, 0.8, 0.4, 0.2, 0.1];

/** The side that is better, or neither. */
export type Verdict = { readonly better: 0 | 1 | null };

/** Bets that the mean score lies on one side of a line. */
class Wager {
  readonly #line: number;
  readonly #direction: number;
  #wealth = BETS.map(() => 1 / BETS.length);
  hasWon = false;

  constructor(side: "above" | "below", line: number) {
    this.#line = line;
    this.#direction = side === "above" ? 1 : -1;
  }

  add(score: number): void {
    const gain = this.#direction * (score - this.#line);
    this.#wealth = this.#wealth.map((wealth, index) => wealth * (1 + at(BETS, index) * gain));
    this.hasWon ||= sum(this.#wealth) >= WINNING_WEALTH;
  }
}

export class SequentialTest {
  readonly #ahead = new Wager("above", expectedScore(0));
  readonly #behind = new Wager("below", expectedScore(0));
  readonly #close = [
    new Wager("below", expectedScore(EVEN_ELO)),
    new Wager("above", expectedScore(-EVEN_ELO)),
  ];

  /** Takes side 0's share of a pair's points, from 0 to 1. */
  add(score: number): void {
    for (const wager of [this.#ahead, this.#behind, ...this.#close]) wager.add(score);
  }

  get verdict(): Verdict | undefined {
    if (this.#ahead.hasWon) return { better: 0 };
    if (this.#behind.hasWon) return { better: 1 };
    return this.#close.every((wager) => wager.hasWon) ? { better: null } : undefined;
  }
}
