/** The expert's move from a person's own view, and why. */
import type { Hint } from "../../core/game.ts";
import { at, sum } from "../../core/lists.ts";
import type { Player } from "../../core/protocol.ts";
import type { Random } from "../../core/random.ts";
import type { Situation } from "../../core/rules.ts";
import { formatAims, targetsOf } from "./aims.ts";
import type { Plan } from "./bots/attack.ts";
import { WORTH_FOLLOWING } from "./bots/features.ts";
import { habitsExpectedOf } from "./bots/habits.ts";
import { hideFleet } from "./bots/hiding.ts";
import { CERTAIN } from "./bots/posterior.ts";
import { planShots } from "./bots/shot-planner.ts";
import { formatShips } from "./placement.ts";
import { percent } from "./review/words.ts";
import type { Battleship, BattleshipEvent } from "./types.ts";

export function hint(
  situation: Situation<Battleship>,
  _: readonly BattleshipEvent[],
  random: Random,
  players: readonly Player[] = [],
): Hint {
  const { config, view } = situation;
  if (view.phase === "place") {
    return {
      move: formatShips(hideFleet(config, random)),
      reason: "This layout is random, so it has no pattern. It favours the edges, which are searched last.",
    };
  }
  const plans = planShots(situation, random, players.map(habitsExpectedOf));
  const reason = plans.length === 1 ? explainShot(situation, at(plans, 0)) : explainSalvo(plans);
  const whose = targetsOf(view.oceans, situation.seat).length > 1 ? "Wear down the strongest fleet. " : "";
  return { move: formatAims(plans, view.oceans.length), reason: whose + reason };
}

function explainShot({ config, view }: Situation<Battleship>, { target, chance, wounded }: Plan): string {
  if (wounded >= CERTAIN) return "A sure hit: a ship that has been hit can only lie across this square.";
  if (wounded >= WORTH_FOLLOWING)
    return `A ship that has been hit may reach this square: about ${percent(chance)} to hit.`;
  const afloat = new Set(at(view.oceans, target).afloat);
  const [shortest] = config.fleet.filter(({ ship }) => afloat.has(ship)).sort((a, b) => a.length - b.length);
  return `About ${percent(chance)} to hit, and a miss still narrows the search for the ${shortest?.ship}.`;
}

function explainSalvo(plans: readonly Plan[]): string {
  const hits = sum(plans.map(({ chance }) => chance)).toFixed(1);
  const aim = plans.some(({ wounded }) => wounded >= WORTH_FOLLOWING)
    ? "follows up the hits so far"
    : "is spread to search as much water as it can";
  return `This salvo ${aim}: expect about ${hits} hits.`;
}
