/** What a review gives to practice: a measure of skill, and steps to try again. */
import type { ReviewedMatch } from "../../../core/game.ts";
import type { Judgement, Review } from "../../../core/review.ts";
import { stepsOf } from "../history.ts";
import type { GoldenRush } from "../types.ts";
import { faultOf } from "./lessons.ts";
import { analyse, type Mistake, recordStepsOf } from "./mistakes.ts";

const FEWEST_STEPS = 10;

export function forPractice(
  mistakes: readonly Mistake[],
  soundSteps: number,
  stepCount: number,
): Pick<Review, "skill" | "mistakes"> {
  return {
    skill: stepCount < FEWEST_STEPS ? undefined : (100 * soundSteps) / stepCount,
    mistakes: mistakes.map((mistake) => ({
      step: mistake.recordStep,
      label: `Step ${mistake.recordStep}, ${mistake.step.move}: ${faultOf(mistake).label}`,
    })),
  };
}

export function judge(match: ReviewedMatch<GoldenRush>, recordStep: number): Judgement {
  const { step, cost, better } = analyse(
    match,
    stepsOf(match.events),
    recordStepsOf(match).indexOf(recordStep),
  );
  return {
    move: step.move,
    loss: cost,
    words: cost === 0 ? "gave nothing away" : `gave away about ${cost} points`,
    best: `The expert would go ${better.move}.`,
  };
}
