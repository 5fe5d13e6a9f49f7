/** What a review gives to practice: a measure of skill, and steps to try again. */
import type { PastMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import type { Judgement, Review, Skill } from "../../../core/review.ts";
import { stepsOf } from "../history.ts";
import type { GoldenRush } from "../types.ts";
import { faultOf } from "./lessons.ts";
import { analyse, type Mistake } from "./mistakes.ts";

const FEWEST_STEPS = 10;

export const skill: Skill = {
  version: 1,
  label: "Sound steps",
  meaning:
    "The share of your steps that would lose less than 10 points against a rival who plays the best replies.",
};

/** The indexes of all steps in the list of events. */
function placesOfSteps({ events }: PastMatch<GoldenRush>): number[] {
  return events.flatMap((event, place) => (event.type === "move" ? [place] : []));
}

export function forPractice(
  match: PastMatch<GoldenRush>,
  mistakes: readonly Mistake[],
  soundSteps: number,
  stepCount: number,
): Pick<Review, "skill" | "mistakes"> {
  const places = placesOfSteps(match);
  return {
    skill: stepCount < FEWEST_STEPS ? undefined : (100 * soundSteps) / stepCount,
    mistakes: mistakes.map((mistake) => ({
      after: at(places, mistake.index),
      label: `Move ${mistake.index + 1}, ${mistake.step.move}: ${faultOf(mistake).label}`,
    })),
  };
}

export function judge(match: PastMatch<GoldenRush>, after: number): Judgement {
  const { step, cost, better } = analyse(match, stepsOf(match.events), placesOfSteps(match).indexOf(after));
  return {
    move: step.move,
    loss: cost,
    words: cost === 0 ? "gave nothing away" : `gave away about ${cost} points`,
    best: `The expert would step ${better.move}.`,
  };
}
