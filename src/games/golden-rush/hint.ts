/** The expert's step for a person, with its reason. */
import type { Hint } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Random } from "../../core/random.ts";
import type { Situation } from "../../core/rules.ts";
import { listOf } from "../../core/text.ts";
import { distance, POINTS, richest, sameCell } from "./board.ts";
import { type Plan, plan, study } from "./bots/expert.ts";
import { Habits } from "./bots/habits.ts";
import { stepsOf } from "./history.ts";
import type { Cell, GoldenRush, GoldenRushEvent, Resource } from "./types.ts";

/** A resource is contested when the rival needs at most this many steps more to reach it. */
const CLOSE_RACE = 2;

/** `the gold 2 up and 1 left`. */
function pointOut(from: Cell, { x, y, kind }: Resource): string {
  const offsets = [
    ...(y === from.y ? [] : [`${Math.abs(y - from.y)} ${y < from.y ? "up" : "down"}`]),
    ...(x === from.x ? [] : [`${Math.abs(x - from.x)} ${x < from.x ? "left" : "right"}`]),
  ];
  return `the ${kind} ${listOf(offsets)}`;
}

function explain({ seat, view }: Situation<GoldenRush>, { path, haul }: Plan): string {
  const [own, rival] = [at(view.players, seat), at(view.players, 1 - seat)];
  const [first] = haul;
  if (!first) return "Your rival is ahead in every race, and this step gives away least.";
  const atOnce = sameCell(first, at(path, 1));
  const collects = `It collects ${first.kind} (+${POINTS[first.kind]})`;
  const goal = richest(atOnce ? haul.slice(1) : haul);
  if (!goal) return `${collects}.`;
  const aim = `${atOnce ? `${collects}, then` : "It"} heads for ${pointOut(own, goal)}`;
  if (distance(rival, goal) <= distance(own, goal) + CLOSE_RACE)
    return `${aim}, to get there before your rival.`;
  return atOnce || goal === first ? `${aim}.` : `${aim}, with ${first.kind} on the way.`;
}

export function hint(
  situation: Situation<GoldenRush>,
  events: readonly GoldenRushEvent[],
  random: Random,
): Hint {
  const best = plan(situation, study(new Habits(), situation, stepsOf(events)), random);
  return { move: best.move, reason: explain(situation, best) };
}
