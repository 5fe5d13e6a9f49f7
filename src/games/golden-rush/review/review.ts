/** A Golden Rush match as one seat looks back on it. */

import type { PastMatch, ReviewedMatch } from "../../../core/game.ts";
import { at } from "../../../core/lists.ts";
import { winnerOf } from "../../../core/protocol.ts";
import type { Reviewing } from "../../../core/review.ts";
import { voiceOf } from "../../../core/voice.ts";
import { stepsOf } from "../history.ts";
import type { GoldenRush } from "../types.ts";
import { type JudgedDeal, judgeDeals, luckOf } from "./deals.ts";
import { dealsFigure, describeLoss, leadFigure, mistakesFigure, rivalOf, whenOf } from "./figures.ts";
import { ADVICE, diagnose, faultOf } from "./lessons.ts";
import { findMistakes, type Mistake } from "./mistakes.ts";
import { forPractice } from "./practice.ts";

const MISTAKES_SHOWN = 3;

function describeResult(match: PastMatch<GoldenRush>): string {
  const { seat, view, outcome } = match;
  const [own, rival] = [at(view.players, seat), at(view.players, 1 - seat)];
  const { You, you, named, are, were } = voiceOf(match);
  const score = `${own.total} to ${rival.total}`;
  const standing = own.total === rival.total ? "level" : own.total > rival.total ? "ahead" : "behind";
  if (!outcome) return `The match is not over, and ${named} ${are} ${standing}, ${score}.`;
  const winner = winnerOf(outcome);
  if (winner === undefined) return `${You} drew, ${score}.`;
  const won = winner === seat;
  if (outcome.reason !== "rules") {
    const how = outcome.reason === "resign" ? "resigned" : outcome.reason === "left" ? "left" : "forfeited";
    return `${won ? rivalOf(match) : You} ${how} when ${won ? named : you} ${were} ${standing}, ${score}.`;
  }
  const upset = won ? own.rounds < rival.rounds : own.rounds > rival.rounds;
  const despite = upset ? `, though ${you} won ${won ? "fewer" : "more"} rounds: the total decides` : "";
  return `${You} ${won ? "won" : "lost"}, ${score}${despite}.`;
}

function describeLuck(match: PastMatch<GoldenRush>, deals: readonly JudgedDeal[]): string[] {
  if (deals.length === 0) return [];
  const luck = luckOf(deals);
  if (luck === 0) return [deals.length > 1 ? "The deals were about even." : "The deal was about even."];
  const favoured = luck > 0 ? voiceOf(match).named : rivalOf(match);
  return [`The luck of the deal favoured ${favoured}, by about ${Math.abs(luck)} points.`];
}

function describePlay(match: PastMatch<GoldenRush>, worst: Mistake | undefined, stepCount: number): string[] {
  const { You, Your } = voiceOf(match);
  if (worst) {
    const cost = `${Your} costliest move was ${worst.step.move}, at ${whenOf(worst)}: ${worst.better.move} was about ${worst.cost} points better.`;
    return [[cost, ...describeLoss(match, worst)].join(" "), `Next time, ${ADVICE[diagnose(worst).lesson]}.`];
  }
  return stepCount === 0
    ? [`${You} made no moves, so there are none to judge.`, `Next time, ${ADVICE.race}.`]
    : [`${You} made no move that was clearly a mistake.`, `To gain more, ${ADVICE.route}.`];
}

export function* review(match: ReviewedMatch<GoldenRush>): Reviewing {
  const steps = stepsOf(match.events);
  const stepCount = steps.filter(({ seat }) => seat === match.seat).length;
  const deals = judgeDeals(match, steps);
  const { mistakes, soundSteps } = yield* findMistakes(match, steps);
  const shown = mistakes.slice(0, MISTAKES_SHOWN);
  return {
    summary: [
      [describeResult(match), ...describeLuck(match, deals)].join(" "),
      ...describePlay(match, mistakes[0], stepCount),
    ],
    faults: mistakes.map(faultOf),
    ...forPractice(shown, soundSteps, stepCount),
    figures: [
      ...(steps.length > 0 ? [leadFigure(match, steps)] : []),
      ...(shown.length > 0 ? [mistakesFigure(match, shown)] : []),
      ...(deals.length > 0 ? [dealsFigure(match, deals)] : []),
    ],
    facts: {
      steps: stepCount,
      totals: match.view.players.map(({ total }) => total),
      deals,
      lesson: mistakes[0] ? diagnose(mistakes[0]).lesson : null,
      mistakes: shown.map(({ recordStep, step, cost, better }) => ({
        step: recordStep,
        round: step.before.round,
        played: step.move,
        better: better.move,
        cost,
      })),
    },
  };
}
