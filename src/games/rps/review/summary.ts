/** A review's findings in words. */

import type { ReviewFault } from "../../../core/review.ts";
import { counted, grouped } from "../../../core/text.ts";
import type { Voice } from "../../../core/voice.ts";
import type { Count } from "./evidence.ts";
import type { Findings } from "./findings.ts";
import { chanceOfFluke, type Habit } from "./habits.ts";

/** With fewer throws than this, only a glaring habit can be proven. */
const ENOUGH_THROWS = 50;
/** An unproven habit still gets advice if at most this share of random players would show it as clearly. */
const LIKELY_HABIT = 1 / 4;
const TOO_RARE_TO_NAME = 1_000_000;

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `about 1 time in 3`. */
function oneIn(chance: number): string {
  if (chance * TOO_RARE_TO_NAME < 1) return "less than once in a million times";
  if (chance > 0.55) return "more often than not";
  const times = Math.round(Number((1 / chance).toPrecision(2)));
  return chance > 0.39 ? "about half the time" : `about 1 time in ${grouped(times)}`;
}

function isRare({ hits, trials, chance }: Count): boolean {
  return hits < trials * chance;
}

/** `After a loss you switched to what would have won`. */
export function nameHabit({ when, did }: Habit, { You, you }: Voice): string {
  return when === "" ? `${You} ${did}` : `${capitalised(when)} ${you} ${did}`;
}

/** `You chose rock (14 times out of 18, against about 6 for a random player).` */
export function describeHabit(habit: Habit, voice: Voice): string {
  const { hits, trials, chance } = habit;
  const name = nameHabit(hits === 0 ? { ...habit, did: `never ${habit.did}` } : habit, voice);
  const times = `${isRare(habit) && hits > 0 ? "only " : ""}${counted(hits, "time")}`;
  const expected = Math.round(trials * chance);
  const byChance = expected === 0 ? "hardly any" : `about ${grouped(expected)}`;
  return `${name} (${times} out of ${grouped(trials)}, against ${byChance} for a random player).`;
}

function describeScore({ wins, losses, draws, chanceByLuck, beyondLuck }: Findings, { You }: Voice): string {
  const score = `${You} won ${counted(wins, "throw")}, lost ${grouped(losses)} and drew ${grouped(draws)}`;
  if (wins === losses) return `${score}, which is dead level.`;
  const verdict = beyondLuck ? "which is hard to put down to luck" : "which may well be luck";
  return `${score}, ${verdict}: equal players end this far apart ${oneIn(chanceByLuck)}.`;
}

export function describePredictability(
  { beaten: { hits, trials, chance }, throws }: Findings,
  { your }: Voice,
): string {
  const read = `${trials < throws ? "first " : ""}${counted(trials, "throw")}`;
  return `the expert would have beaten ${percent(hits / trials)} of ${your} ${read}, compared with ${percent(chance)} of a random player's`;
}

/** How often a random player shows as much. */
function describeFluke(habit: Habit): string {
  const chance = chanceOfFluke(habit);
  const bound = chance * TOO_RARE_TO_NAME < 1 ? "" : "at most ";
  return `a random player shows such a clear pattern ${bound}${oneIn(chance)}`;
}

function describeNoHabit(findings: Findings, voice: Voice): string {
  const { throws, predictable, leaning } = findings;
  if (predictable)
    return `No single habit stands out, but ${voice.you} ${voice.were} predictable: ${describePredictability(findings, voice)}.`;
  if (leaning)
    return `${describeHabit(leaning, voice)} That was the clearest pattern, but it may well be chance.`;
  return throws < ENOUGH_THROWS
    ? `No habit stands out from chance, but ${counted(throws, "throw")} can reveal only a very strong one.`
    : "No habit stands out from chance.";
}

function adviseOn(habit: Habit): string {
  const when = habit.when && `${habit.when}, `;
  return isRare(habit)
    ? `${when}${habit.act} ${oneIn(habit.chance)}, so that nobody can rule it out`
    : `${when}${habit.act} only ${oneIn(habit.chance)}, so that nobody can count on it`;
}

export function faultOf(habit: Habit): ReviewFault {
  const label = `${habit.when} ${habit.did} too ${isRare(habit) ? "rarely" : "often"}`.trim();
  return { label, advice: adviseOn(habit) };
}

export function challengeSummary(findings: Findings, voice: Voice): string[] {
  return [
    describeScore(findings, voice),
    "In a daily challenge the opponent never adapts, so it does no harm to be predictable.",
    "Next time, see whether it repeats a sequence or reacts to an earlier throw. Then you can predict its next throw, and beat it.",
  ];
}

export function summary(findings: Findings, voice: Voice): string[] {
  const { throws, wins, losses, beyondLuck, habits, leaning } = findings;
  if (throws === 0) {
    return [
      `${voice.You} made no throws, so there is nothing to review.`,
      "Play a few dozen, and any habit will start to show.",
    ];
  }
  const score = describeScore(findings, voice);
  const habit = habits[0] ?? leaning;
  if (habit && chanceOfFluke(habit) <= LIKELY_HABIT) {
    const verdict = habit === leaning ? "That looks like a habit, but is not yet proven" : "That is a habit";
    const seen = `${describeHabit(habit, voice)} ${verdict}: ${describeFluke(habit)}.`;
    return [score, seen, `Next time, ${adviseOn(habit)}.`];
  }
  const advice =
    beyondLuck && wins > losses
      ? "Next time, keep exploiting the opponent's pattern while it works, and choose at random if the lead shrinks."
      : "Next time, choose at random when behind, for example by rolling a die: nobody can predict that.";
  return [score, describeNoHabit(findings, voice), advice];
}
