/** Classifies mistakes, and finds the resource that made the difference. */
import { at } from "../../../core/lists.ts";
import type { ReviewFault } from "../../../core/review.ts";
import { distance, POINTS, richest } from "../board.ts";
import { collectedBy } from "../history.ts";
import type { Cell, Resource } from "../types.ts";
import type { Mistake } from "./mistakes.ts";

/** If the player is more than this many steps further from a resource than the rival, moving towards it is not a chase. */
const CHASING_DISTANCE = 3;
/** This many steps in a row towards a resource are a chase, even if it is then given up. */
const CHASING_STEPS = 2;
/** A rival who takes a resource within this many steps more than it needed was on its way there. */
const DETOUR = 2;
/** A lost resource explains a mistake only if its cost and the mistake's cost are within this factor of each other. */
const COST_FACTOR = 4;

export const ADVICE = {
  chase: "count the steps before chasing a resource: if the rival is nearer, leave it and take another",
  riches: "go for diamonds and gold first, and take silver and bronze only when they are on the way",
  race: "collect the resources near the rival first, and leave the safe ones for later",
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

/**
 * Whether the player chased a resource that the rival was nearer to, although the better route turns away
 * from it, and collected nothing as valuable on the way.
 */
function isChase({ step, better, rest }: Mistake, resource: Resource): boolean {
  const own = distance(at(step.before.players, step.seat), resource);
  const rival = distance(at(step.before.players, 1 - step.seat), resource);
  if (own <= rival || own > rival + CHASING_DISTANCE) return false;
  const taken = rest.slice(0, 2 * (rival + DETOUR)).findIndex((each) => collectedBy(each) === resource);
  if (taken < 0) return false;
  const race = rest.slice(0, taken).filter(({ seat }) => seat === step.seat);
  const nearing = (cells: readonly Cell[]): number =>
    cells.filter((cell, index) => distance(cell, resource) === own - index - 1).length;
  const chased = nearing(race.map(({ after }) => at(after.players, step.seat)));
  const finds = race.slice(0, chased).flatMap((each) => collectedBy(each) ?? []);
  return (
    chased >= Math.min(CHASING_STEPS, race.length) &&
    chased > nearing(better.path.slice(1)) &&
    finds.every(({ kind }) => POINTS[kind] < POINTS[resource.kind])
  );
}

export function diagnose(mistake: Mistake): Diagnosis {
  const { step, cost, better, collected, rest } = mistake;
  const lost = rest.flatMap((each) => (each.seat === step.seat ? [] : (collectedBy(each) ?? [])));
  const explainsCost = ({ kind }: Resource): boolean =>
    Math.max((2 * POINTS[kind]) / cost, cost / (2 * POINTS[kind])) <= COST_FACTOR;
  const missed = richest(better.collected.filter((each) => lost.includes(each) && explainsCost(each)));
  const chased = richest(lost.filter((each) => !better.collected.includes(each) && isChase(mistake, each)));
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
