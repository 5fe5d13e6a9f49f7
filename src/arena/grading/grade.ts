/** What a report says of a hand-in, besides its results. */
import { at } from "../../core/lists.ts";
import type { HandIn } from "../field.ts";
import type { StepOutcome, StepTest } from "../statistics/step-test.ts";
import type { Results, Tally } from "../tally.ts";
import { scoreOf } from "../tally.ts";
import type { Lineup } from "../tournament.ts";

export interface StepReport extends StepOutcome, Readonly<Results> {
  readonly opponent: string;
  readonly percent: number;
}

export interface Graded extends Pick<HandIn, "id" | "late" | "starter"> {
  /** In percent. It is `null` if the run was stopped. */
  readonly grade: number | null;
  /** Whether more matches might change the grade. */
  readonly close: boolean;
  /** Empty without `--grade`. */
  readonly steps: readonly StepReport[];
}

/** A hand-in that cannot play is even with nobody. */
export function gradeOfExcluded({ id, late, starter }: HandIn): Graded {
  return { id, late, starter, grade: 0, close: false, steps: [] };
}

export function gradeOf(handIn: HandIn, place: number, { entrants, percents }: Lineup, tally: Tally): Graded {
  const steps = (percents ?? []).map((percent, fixed) => ({
    opponent: at(entrants, fixed).player.name,
    percent,
    ...(tally.resultsOf(place, fixed) as Results),
    ...(tally.duelOf([place, fixed]).rule as StepTest).outcome,
  }));
  const highest = (holds: (step: StepReport) => boolean): number =>
    Math.max(0, ...steps.filter(holds).map(({ percent }) => percent));
  const grade = percents ? highest(({ passed }) => passed) : scoreOf(tally.overallOf(place));
  return {
    ...gradeOfExcluded(handIn),
    grade: tally.isFinished ? grade : null,
    close: highest(({ passed, close }) => passed || close) > highest(({ passed, close }) => passed && !close),
    steps,
  };
}
