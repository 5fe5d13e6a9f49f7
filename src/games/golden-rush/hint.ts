/** The expert's step for a person, with its reason. */

import type { Hint } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Random } from "../../core/random.ts";
import type { Situation } from "../../core/rules.ts";
import { distance, POINTS, richest, sameCell } from "./board.ts";
import { observe, type Plan, plan } from "./bots/expert.ts";
import { OpponentModel } from "./bots/opponent-model.ts";
import { stepsOf } from "./history.ts";
import { describeWay } from "./route.ts";
import type { GoldenRush, GoldenRushEvent } from "./types.ts";

/** A resource is contested when the rival needs at most this many steps more to reach it. */
const CLOSE_RACE = 2;

function explain({ seat, view }: Situation<GoldenRush>, { path, collected }: Plan): string {
  const [own, rival] = [at(view.players, seat), at(view.players, 1 - seat)];
  const [first] = collected;
  if (!first) return "Your rival is ahead in every race, and this step gives away least.";
  const atOnce = sameCell(first, at(path, 1));
  const collects = `It collects ${first.kind} (+${POINTS[first.kind]})`;
  const goal = richest(atOnce ? collected.slice(1) : collected);
  if (!goal) return `${collects}.`;
  const aim = `${atOnce ? `${collects}, then` : "It"} heads for the ${goal.kind} ${describeWay(own, goal)}`;
  if (distance(rival, goal) <= distance(own, goal) + CLOSE_RACE)
    return `${aim}, to get there before your rival.`;
  return atOnce || goal === first ? `${aim}.` : `${aim}, with ${first.kind} on the way.`;
}

export function hint(
  situation: Situation<GoldenRush>,
  events: readonly GoldenRushEvent[],
  random: Random,
): Hint {
  const best = plan(situation, observe(new OpponentModel(), situation, stepsOf(events)), random);
  return { move: best.move, reason: explain(situation, best) };
}
