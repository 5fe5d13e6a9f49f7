/** A player's habits, how well the expert predicts them, and whether the score is more than luck. */

import { RIVAL } from "../../../core/daily.ts";
import type { PastMatch } from "../../../core/game.ts";
import type { Reviewing } from "../../../core/review.ts";
import { voiceOf } from "../../../core/voice.ts";
import { OpponentModel } from "../bots/opponent-model.ts";
import { payoff, type Throw, throwsOf } from "../circle.ts";
import type { Rps } from "../types.ts";
import { type Count, logBayesFactor, signTest } from "./evidence.ts";
import { figures } from "./figures.ts";
import type { Findings } from "./findings.ts";
import { type Habit, Habits, margin, SHARES } from "./habits.ts";
import { forPractice, type ReadThrow } from "./practice.ts";
import { challengeSummary, faultOf, summary } from "./summary.ts";

/** The expert predicts this many throws at most, which bounds the time that a review takes. */
const MAX_PREDICTED = 1000;
/** Throws between two reports of progress: a few milliseconds' work each. */
const PREDICTED_AT_ONCE = 20;
const COUNTED_AT_ONCE = 2000;
/** The part of the progress that is given to counting. */
const COUNTING = 0.5;
const HABITS_SHOWN = 3;
/** A log Bayes factor below this is not worth a mention. */
const LEAST_EVIDENCE = Math.log(5);
/** A gap that luck gives less often than this is called more than luck. */
const SIGNIFICANCE_LEVEL = 1 / 20;

/** Counts the throws that the expert would have beaten. Those that it predicted and that really lost are added to `read`. */
function* countBeaten(throws: readonly Throw[], size: number, read: ReadThrow[]): Generator<number, Count> {
  const model = new OpponentModel(size);
  let hits = 0;
  for (const [index, played] of throws.entries()) {
    if (index % PREDICTED_AT_ONCE === 0) yield COUNTING + ((1 - COUNTING) * index) / throws.length;
    if (payoff(size, model.prediction?.reply ?? 0, played.theirs) > 0) hits++;
    const { reply = played.theirs, confidence = 0 } = model.trusted ?? {};
    if (payoff(size, reply, played.theirs) > 0 && payoff(size, played.mine, played.theirs) > 0)
      read.push({ step: index, confidence });
    model.catchUp([played]);
  }
  return { hits, trials: throws.length, chance: (size - 1) / (2 * size) };
}

/** The best proven habit of each situation, since the others there mostly say it again. */
function distinct(habits: readonly Habit[]): Habit[] {
  return habits
    .filter((habit) => habits.find(({ when }) => when === habit.when) === habit)
    .slice(0, HABITS_SHOWN);
}

function leaningOf(habits: Habits): Habit | undefined {
  const [nearest] = habits.ranked();
  return nearest && margin(nearest) <= 0 && logBayesFactor(nearest) >= LEAST_EVIDENCE ? nearest : undefined;
}

function factsOf({ act, share, ...facts }: Habit): object {
  return facts;
}

export function* review(match: PastMatch<Rps>): Reviewing {
  const { config, seat, events } = match;
  const voice = voiceOf(match);
  const size = config.options.length;
  const habits = new Habits(config, voice);
  const leads = [0];
  let wins = 0;
  let losses = 0;
  for (let from = 0; from < events.length; from += COUNTED_AT_ONCE) {
    yield (COUNTING * from) / events.length;
    for (const played of throwsOf(config, events.slice(from, from + COUNTED_AT_ONCE), 1 - seat)) {
      const result = payoff(size, played.theirs, played.mine);
      if (result > 0) wins++;
      if (result < 0) losses++;
      leads.push(wins - losses);
      habits.see(played);
    }
  }
  const read: ReadThrow[] = [];
  const beaten = yield* countBeaten(throwsOf(config, events.slice(0, MAX_PREDICTED), 1 - seat), size, read);
  const throws = leads.length - 1;
  const chanceByLuck = signTest(wins, losses);
  const findings: Findings = {
    throws,
    wins,
    losses,
    draws: throws - wins - losses,
    chanceByLuck,
    beyondLuck: chanceByLuck < SIGNIFICANCE_LEVEL,
    habits: distinct(habits.proven()),
    leaning: leaningOf(habits),
    beaten,
    predictable:
      beaten.hits > beaten.trials * beaten.chance && margin({ ...beaten, share: SHARES.readable }) > 0,
  };
  // Against the rival of a daily challenge the best play is a pattern, so being readable is no fault.
  const verdict =
    match.players[1 - seat]?.level === RIVAL.level && throws > 0
      ? { summary: challengeSummary(findings, voice) }
      : {
          summary: summary(findings, voice),
          faults: findings.habits.map(faultOf),
          ...forPractice(match, beaten, read),
        };
  return {
    ...verdict,
    figures: throws === 0 ? [] : figures(findings, config, habits, leads, voice),
    facts: {
      ...findings,
      habits: findings.habits.map(factsOf),
      leaning: findings.leaning && factsOf(findings.leaning),
    },
  };
}
