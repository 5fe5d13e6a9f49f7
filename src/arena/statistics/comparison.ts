/** `--until-sure`: a sequential test of which of two bots is better. */
import { expectedScore } from "./elo.ts";
import { Mean, meanLead, type Sample, type StoppingRule } from "./sample.ts";
import { betOnLead, betOnScore, type Direction } from "./wager.ts";

/** Two bots count as even once they are known to be closer than this. */
export const EVEN_ELO = 20;
const EVEN_MARGIN = expectedScore(EVEN_ELO) - 0.5;
/** Gives an error rate of 2.5% in each direction. */
const WINNING_WEALTH = 40;
/** A wager wins at about this many standard errors. */
const ERRORS_TO_WIN = 3.4;

export interface Verdict {
  /** The side that is better, or neither. */
  readonly better: 0 | 1 | null;
  /** Whether the size of its leads showed that, where wins alone did not yet. */
  readonly isByLead: boolean;
}

/** Takes the samples of side 0. */
export class Comparison implements StoppingRule {
  verdict: Verdict | undefined;
  readonly #scores = new Mean();
  readonly #leads = new Mean();
  readonly #sides = ([1, -1] satisfies Direction[]).map((direction) => ({
    direction,
    onScore: betOnScore(direction, 0.5),
    onLead: betOnLead(direction),
    notFarBehind: betOnScore(direction, 0.5 - direction * EVEN_MARGIN),
    isNotFarBehind: false,
  }));

  get isDecided(): boolean {
    return this.verdict !== undefined;
  }

  /** Side 0's share of the points so far. */
  get score(): number {
    return this.#scores.value ?? 0.5;
  }

  /** About how many matches the whole test will take, if the results go on as they are. */
  get expectedMatches(): number {
    const scores = this.#scores;
    const errors = Math.max(
      Math.abs(scores.errorsAbove(0.5)),
      Math.abs(this.#leads.errorsAbove(0)),
      Math.min(scores.errorsAbove(0.5 - EVEN_MARGIN), -scores.errorsAbove(0.5 + EVEN_MARGIN)),
    );
    return Math.ceil(2 * scores.outOf * (ERRORS_TO_WIN / errors) ** 2);
  }

  add(sample: Sample): void {
    if (sample.leads.length < 2) return;
    this.#scores.push(sample.score);
    this.#leads.push(meanLead(sample));
    for (const side of this.#sides) {
      const { direction, onScore, onLead, notFarBehind } = side;
      onScore.add(sample.score);
      onLead.add(meanLead(sample));
      notFarBehind.add(sample.score);
      side.isNotFarBehind ||= notFarBehind.wealth >= WINNING_WEALTH;
      // The two wagers share one stake. A bot that is behind on wins is never called better, however large its leads.
      const isAhead = direction * (this.score - 0.5) > 0;
      if (isAhead && (onScore.wealth + onLead.wealth) / 2 >= WINNING_WEALTH)
        this.verdict ??= { better: direction === 1 ? 0 : 1, isByLead: onScore.wealth < WINNING_WEALTH };
    }
    if (this.#sides.every(({ isNotFarBehind }) => isNotFarBehind))
      this.verdict ??= { better: null, isByLead: false };
  }
}
