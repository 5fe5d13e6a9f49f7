/** The words for daily challenges. */
import type { Daily } from "../../core/daily.ts";
import type { GameTypes } from "../../core/rules.ts";
import { counted } from "../../core/text.ts";

type Scoring = Pick<Daily<GameTypes>, "unit" | "isLowerBetter">;

/** By how much a score is better than par. */
export function marginOver({ isLowerBetter }: Scoring, score: number, par: number): number {
  return isLowerBetter ? par - score : score - par;
}

/** `34 shots: 2 behind the par of 32`. */
export function describeScore(daily: Scoring, score: number | undefined, par: number): string {
  if (score === undefined) return `Given up. Par was ${counted(par, daily.unit)}`;
  const margin = marginOver(daily, score, par);
  const gap = `${Math.abs(margin)} ${margin > 0 ? "better than" : "behind"} the par of ${par}`;
  return `${counted(score, daily.unit)}: ${margin === 0 ? "level with par" : gap}`;
}

export interface Streak {
  /** Days in a row with a challenge finished, up to today, or to yesterday while today is still to play. */
  readonly current: number;
  readonly best: number;
  readonly hasToday: boolean;
  /** Yesterday's date, if that day depends on a try that is still open. `current` then runs up to the day before. */
  readonly openDate?: string;
}

export function describeStreak({ current, best, hasToday, openDate }: Streak): string {
  const length = `Streak: ${counted(current, "day")}.`;
  if (openDate)
    return `${current > 0 ? `${length} ` : ""}Your try of ${openDate} still counts if you finish it.`;
  const record = best > current ? ` Your best is ${counted(best, "day")}.` : "";
  if (current === 0) return `Finish one of today's challenges to start a streak.${record}`;
  return `${length}${hasToday ? "" : " Finish a challenge today to keep it."}${record}`;
}

/** What a date can do for a streak. `open`: a try that was begun on that day is unfinished, and still in time. */
export const DAY_NOTES = {
  today: "The same for everybody, and the first try counts.",
  kept: "You played it on the day.",
  open: "The try that you began on the day still counts.",
  past: "An earlier day adds to no streak.",
};
