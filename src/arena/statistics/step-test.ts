/**
 * `--grade`: a sequential test of whether a bot is at least even with an opponent. A bot that is even must not
 * fail by luck, so failing takes far more evidence than passing, and a case that stays in doubt passes.
 */
import { Mean, type Sample, type StoppingRule } from "./sample.ts";
import { betOnScore } from "./wager.ts";

/** A pass is clear once the bot is known to take more than this share of the points. */
const PASSING_SCORE = 0.43;
/** At most 1 in 40 for a wrong clear pass, and 1 in 10,000 for a wrong early failure. */
const WEALTH_TO_PASS = 40;
const WEALTH_TO_FAIL = 10_000;
/** A normal distribution has 5% of its weight beyond this many standard deviations. */
const Z_ONE_SIDED = 1.645;
/** And it has 1 in 10,000 beyond this many. */
const Z_TO_FAIL = 3.75;
/** With fewer matches than this, nothing is clear. */
const FEW_MATCHES = 10;
/** The least standard deviation that leads are taken to have, since a few may be equal by chance. */
const LEAST_SPREAD = 0.04;

export interface StepOutcome {
  readonly passed: boolean;
  /** Whether more matches might change that. */
  readonly close: boolean;
}

export class StepTest implements StoppingRule {
  readonly #passing = betOnScore(1, PASSING_SCORE);
  readonly #failing = betOnScore(-1, 0.5);
  readonly #scores = new Mean();
  readonly #leads = new Mean();

  get isDecided(): boolean {
    return this.#passing.wealth >= WEALTH_TO_PASS || this.#failing.wealth >= WEALTH_TO_FAIL;
  }

  /** If the test is undecided, this judges the matches so far as if no more could be played. */
  get outcome(): StepOutcome {
    if (this.isDecided) return { passed: this.#failing.wealth < WEALTH_TO_FAIL, close: false };
    const matches = this.#leads.outOf;
    const score = this.#scores.value ?? 0.5;
    const luck = 0.5 / Math.sqrt(matches);
    // In a few matches only routs are evidence. Their standard error is itself uncertain, so it must be exceeded by more.
    const isRouted = this.#leads.errorsAbove(0, LEAST_SPREAD) < -(4 + 20 / matches);
    const isBehind = this.#scores.errorsAbove(0.5) < -3 && (score + Z_TO_FAIL * luck < 0.5 || isRouted);
    const leastScore = score - Z_ONE_SIDED * luck;
    return { passed: !isBehind, close: matches < FEW_MATCHES || (!isBehind && leastScore < PASSING_SCORE) };
  }

  add({ score, leads }: Sample): void {
    this.#passing.add(score);
    this.#failing.add(score);
    this.#scores.push(score);
    for (const lead of leads) this.#leads.push(lead);
  }
}
