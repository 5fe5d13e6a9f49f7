/** A Golden Rush match as one seat looks back on it. */
import type { PastMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { winnerOf } from "../../../core/protocol.ts";
import type { Reviewing } from "../../../core/review.ts";
import { stepsOf } from "../history.ts";
import type { GoldenRush } from "../types.ts";
import { leadFigure, mistakesFigure, rivalOf, whenOf } from "./figures.ts";
import { ADVICE, faultOf, mainLesson } from "./lessons.ts";
import { findMistakes, type Mistake } from "./mistakes.ts";

const MISTAKES_SHOWN = 3;

function describeResult(match: PastMatch<GoldenRush>): string {
  const { seat, view, outcome } = match;
  const [own, rival] = [at(view.players, seat), at(view.players, 1 - seat)];
  const score = `${own.total} to ${rival.total}`;
  const standing = own.total === rival.total ? "level" : own.total > rival.total ? "ahead" : "behind";
  if (!outcome) return `The match is not over, and you are ${standing}, ${score}.`;
  const winner = winnerOf(outcome);
  if (winner === undefined) return `You drew, ${score}.`;
  const won = winner === seat;
  if (outcome.reason !== "rules") {
    const how = outcome.reason === "resign" ? "resigned" : outcome.reason === "left" ? "left" : "forfeited";
    return `${won ? rivalOf(match) : "You"} ${how} when you were ${standing}, ${score}.`;
  }
  const upset = won ? own.rounds < rival.rounds : own.rounds > rival.rounds;
  const despite = upset ? `, though you won ${won ? "fewer" : "more"} rounds: the total decides` : "";
  return `You ${won ? "won" : "lost"}, ${score}${despite}.`;
}

function describePlay(mistakes: readonly Mistake[], stepCount: number): string[] {
  const [worst] = mistakes;
  const lesson = mainLesson(mistakes);
  if (worst && lesson) {
    return [
      `Your costliest step was ${worst.step.move} at ${whenOf(worst)}: ${worst.better.move} was about ${worst.cost} points better.`,
      `Next time, ${ADVICE[lesson]}.`,
    ];
  }
  return stepCount === 0
    ? ["You took no steps, so there are none to judge.", `When you play, ${ADVICE.race}.`]
    : ["No single step of yours gave away as much as 10 points.", `To gain more, ${ADVICE.route}.`];
}

export function* review(match: PastMatch<GoldenRush>): Reviewing {
  const steps = stepsOf(match.events);
  const stepCount = steps.filter(({ seat }) => seat === match.seat).length;
  const mistakes = yield* findMistakes(match, steps);
  const shown = mistakes.slice(0, MISTAKES_SHOWN);
  return {
    summary: [describeResult(match), ...describePlay(mistakes, stepCount)],
    faults: mistakes.map(faultOf),
    figures: [
      ...(steps.length > 0 ? [leadFigure(match, steps)] : []),
      ...(shown.length > 0 ? [mistakesFigure(match, shown)] : []),
    ],
    facts: {
      steps: stepCount,
      totals: match.view.players.map(({ total }) => total),
      lesson: mainLesson(mistakes) ?? null,
      mistakes: shown.map(({ index, step, cost, better }) => ({
        move: index + 1,
        round: step.before.round,
        played: step.move,
        better: better.move,
        cost,
      })),
    },
  };
}
