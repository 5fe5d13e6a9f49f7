/** The habits that a review looks for, and the test that a habit must pass to be claimed. */

import { at, range } from "../../../core/lists.ts";
import { TO_PERSON, type Voice } from "../../../core/voice.ts";
import { optionAt, payoff, type Throw } from "../circle.ts";
import type { OptionList } from "../types.ts";
import { type Count, logBayesFactor } from "./evidence.ts";

/** At most this share of random players is wrongly told that they have a habit. */
const FALSE_POSITIVE_RATE = 1 / 20;
/** How that rate is split between the kinds of habit, and then evenly within each (Bonferroni). They sum to 1. */
export const SHARES = { afterResult: 0.45, afterAny: 0.2, afterRun: [0.15, 0.07, 0.03], readable: 0.1 };

export interface Habit extends Count {
  /** Such as "after a loss"; empty for all throws. */
  readonly when: string;
  /** What the player did, in the past tense and in the imperative. */
  readonly did: string;
  readonly act: string;
  /** Its share of the false-positive rate. */
  readonly share: number;
}

/** Positive if the habit is significant after correcting for the number of habits tested. */
export function margin(habit: Count & { readonly share: number }): number {
  return logBayesFactor(habit) + Math.log(FALSE_POSITIVE_RATE * habit.share);
}

/** At most this share of random players shows any habit as clearly as this one. It may be over 1. */
export function chanceOfFluke(habit: Habit): number {
  return FALSE_POSITIVE_RATE * Math.exp(-margin(habit));
}

/** A choice that draws with (0), beats (1) or loses to (-1) one of the choices of the throw before. */
interface Response {
  readonly to: keyof Throw;
  readonly payoff: number;
  readonly verbs: readonly [past: string, order: string];
  object(your: string): string;
}

const CHOSE = ["chose", "choose"] as const;
const SWITCHED = ["switched to", "switch to"] as const;

// The player under review is the one being studied, so their choice is `theirs`.
const KEEP: Response = {
  to: "theirs",
  payoff: 0,
  verbs: ["repeated", "repeat"],
  object: (your) => `${your} choice`,
};
const UPGRADE: Response = {
  to: "theirs",
  payoff: 1,
  verbs: SWITCHED,
  object: (your) => `what beats ${your} last choice`,
};
const DOWNGRADE: Response = {
  to: "theirs",
  payoff: -1,
  verbs: SWITCHED,
  object: (your) => `what ${your} last choice beats`,
};
const COPY: Response = {
  to: "mine",
  payoff: 0,
  verbs: ["copied", "copy"],
  object: (your) => `${your} opponent's last choice`,
};
const COUNTER: Response = {
  to: "mine",
  payoff: 1,
  verbs: CHOSE,
  object: (your) => `what beats ${your} opponent's last choice`,
};
const LOSE_TO_LAST: Response = {
  to: "mine",
  payoff: -1,
  verbs: CHOSE,
  object: (your) => `what ${your} opponent's last choice beats`,
};
const BEST_RESPONSE: Response = { ...COUNTER, verbs: SWITCHED, object: () => "what would have won" };

const SITUATIONS = [
  { when: "after a win", result: 1, responses: [KEEP, UPGRADE, COPY] },
  { when: "after a loss", result: -1, responses: [KEEP, BEST_RESPONSE, COPY] },
  { when: "after a draw", result: 0, responses: [KEEP, BEST_RESPONSE, DOWNGRADE] },
  { when: "", result: undefined, responses: [KEEP, UPGRADE, DOWNGRADE, COPY, COUNTER, LOSE_TO_LAST] },
];
const RESULTS = 3;

function words(verbs: Response["verbs"], object: string): Pick<Habit, "did" | "act"> {
  return { did: `${verbs[0]} ${object}`, act: `${verbs[1]} ${object}` };
}

/** The counts behind every habit, taken one throw at a time. */
export class Habits {
  readonly #list: OptionList;
  readonly #voice: Voice;
  readonly #responses = SITUATIONS.flatMap(({ when, result, responses }) => {
    const share = (result === undefined ? SHARES.afterAny : SHARES.afterResult / RESULTS) / responses.length;
    return responses.map((response) => ({ when, result, response, share, hits: 0, trials: 0 }));
  });
  /**
   * For each length from 1: how often each sequence of choices occurred. A key is the sequence as digits in
   * base `options`.
   */
  readonly #runs = SHARES.afterRun.map(() => new Map<number, number>());
  /** The same for all but each run's last choice. */
  readonly #starts = SHARES.afterRun.map(() => new Map<number, number>());
  #latest = 0;
  #throws = 0;
  #last: Throw | undefined;

  constructor(list: OptionList, voice: Voice = TO_PERSON) {
    this.#list = list;
    this.#voice = voice;
  }

  see(played: Throw): void {
    const size = this.#list.options.length;
    const last = this.#last;
    for (const tally of this.#responses) {
      const { result, response } = tally;
      if (!last || (result !== undefined && result !== payoff(size, last.theirs, last.mine))) continue;
      tally.trials++;
      if (payoff(size, played.theirs, last[response.to]) === response.payoff) tally.hits++;
    }
    this.#latest = (this.#latest * size + played.theirs) % size ** this.#runs.length;
    for (const [before, runs] of this.#runs.entries()) {
      if (before > this.#throws) break;
      const run = this.#latest % size ** (before + 1);
      increase(runs, run);
      increase(at(this.#starts, before), Math.floor(run / size));
    }
    this.#throws++;
    this.#last = played;
  }

  /** How often each option was chosen, by position. */
  get choices(): number[] {
    return range(this.#list.options.length).map((position) => at(this.#runs, 0).get(position) ?? 0);
  }

  /** Every response to the throw before, proven or not. */
  get responses(): Habit[] {
    const size = this.#list.options.length;
    return this.#responses.map(({ when, response, share, hits, trials }) => {
      const chance = response.payoff === 0 ? 1 / size : (size - 1) / (2 * size);
      return {
        when,
        ...words(response.verbs, response.object(this.#voice.your)),
        hits,
        trials,
        chance,
        share,
      };
    });
  }

  /** The habits that pass the test, best proven first. */
  proven(): Habit[] {
    return this.ranked().filter((habit) => margin(habit) > 0);
  }

  /** Every habit that is looked for, the one with the most evidence first. */
  ranked(): Habit[] {
    const runs = range(this.#runs.length).flatMap((before) => this.#bestRun(before) ?? []);
    return [...runs, ...this.responses].sort((a, b) => margin(b) - margin(a));
  }

  /** The best proven habit of choosing some option after a run of `before` others. */
  #bestRun(before: number): Habit | undefined {
    const size = this.#list.options.length;
    const share = at(SHARES.afterRun, before) / size ** (before + 1);
    let best: { run: number; count: Count; evidence: number } | undefined;
    // An option that is never chosen is a habit too.
    for (const [run, hits] of before === 0 ? this.choices.entries() : at(this.#runs, before)) {
      const trials = at(this.#starts, before).get(Math.floor(run / size)) ?? 0;
      const count = { hits, trials, chance: 1 / size };
      const evidence = logBayesFactor(count);
      if (!best || evidence > best.evidence) best = { run, count, evidence };
    }
    if (!best) return undefined;
    const { run, count } = best;
    const name = (age: number): string => optionAt(this.#list, Math.floor(run / size ** age) % size);
    const when =
      before === 0
        ? ""
        : `after ${range(before)
            .map((index) => name(before - index))
            .join(" then ")}`;
    return { when, ...words(CHOSE, name(0)), ...count, share };
  }
}

function increase(counts: Map<number, number>, key: number): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
