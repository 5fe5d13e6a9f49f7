/** Classifies mistakes, and picks the advice for the kind that cost most. */
import { at, sum } from "../../../core/lists.ts";
import type { ReviewFault } from "../../../core/review.ts";
import { distance, POINTS, richest, stepFrom } from "../board.ts";
import type { Direction, Resource } from "../types.ts";
import type { Mistake } from "./mistakes.ts";

/** From further behind than this, a step towards a resource was hardly meant for it. */
const CHASING_DISTANCE = 3;

export const ADVICE = {
  chase: "count the steps before you chase a resource: if your rival is nearer, leave it and take another",
  riches: "go for diamonds and gold first, and take silver and bronze only when they are on the way",
  race: "take first what your rival could also reach, and leave what only you are near for later",
  route: "plan two or three resources ahead, so that every step leads towards one of them",
} as const;

export type Lesson = keyof typeof ADVICE;

const LABELS: Readonly<Record<Lesson, string>> = {
  chase: "chased what the rival was nearer to",
  riches: "took a cheap resource first",
  race: "left the rival a resource",
  route: "took a longer way",
};

export interface Diagnosis {
  readonly lesson: Lesson;
  /** The resource that the rival got, if the mistake was about one. */
  readonly resource?: Resource;
}

/** The rival's next resource, if the step went after it from behind and the better step did not. */
function lostRace({ step, better, lost: [next] }: Mistake): Resource | undefined {
  if (!next || step.after.idle === 0 || better.collected.includes(next)) return undefined;
  const [own, rival] = [at(step.before.players, step.seat), at(step.before.players, 1 - step.seat)];
  const nears = (move: Direction): boolean => distance(stepFrom(own, move), next) < distance(own, next);
  const behind = distance(own, next) - distance(rival, next);
  return behind > 0 && behind <= CHASING_DISTANCE && nears(step.move) && !nears(better.move)
    ? next
    : undefined;
}

export function diagnose(mistake: Mistake): Diagnosis {
  const { better, collected, lost } = mistake;
  const missed = richest(better.collected.filter((resource) => lost.includes(resource)));
  const chased = lostRace(mistake);
  if (chased && (!missed || POINTS[chased.kind] >= POINTS[missed.kind]))
    return { lesson: "chase", resource: chased };
  if (!missed) return { lesson: "route" };
  const [taken] = collected;
  const tookCheaper = taken && POINTS[taken.kind] < POINTS.gold && POINTS[missed.kind] >= POINTS.gold;
  return { lesson: tookCheaper ? "riches" : "race", resource: missed };
}

export function faultOf(mistake: Mistake): ReviewFault {
  const { lesson } = diagnose(mistake);
  return { label: LABELS[lesson], advice: ADVICE[lesson] };
}

/** The kind of mistake that cost most in all. */
export function mainLesson(mistakes: readonly Mistake[]): Lesson | undefined {
  const lessons = mistakes.map((mistake) => diagnose(mistake).lesson);
  const costOf = (lesson: Lesson): number =>
    sum(mistakes.map(({ cost }, index) => (lessons[index] === lesson ? cost : 0)));
  return lessons.toSorted((a, b) => costOf(b) - costOf(a))[0];
}
