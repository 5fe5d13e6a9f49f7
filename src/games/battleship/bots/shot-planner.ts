/** Plans the expert's turn: whose ocean to fire at, and how much work each shot gets. */
import { pickBest, type Random } from "../../../core/random.ts";
import type { Situation } from "../../../core/rules.ts";
import { openAims, targetsOf } from "../aims.ts";
import type { Battleship } from "../types.ts";
import { Attack, type Plan } from "./attack.ts";
import type { Habits } from "./habits.ts";

/**
 * Budgets for one turn, in placements examined: to prove squares empty, and to replan a salvo. Each is 10 to
 * 20 ms.
 */
const PROOF_WORK = 150_000;
const REPLAN_WORK = 150_000;

/**
 * Plans one turn's shots. `habits` holds what is known of each seat. Each shot goes to the strongest fleet,
 * because opponents also fire at each other, and so it pays to keep them all in the match equally long.
 */
export function planShots(
  situation: Situation<Battleship>,
  random: Random,
  habits: readonly (Habits | undefined)[] = [],
): Plan[] {
  const { seat, view } = situation;
  const attacks = new Set(
    targetsOf(view.oceans, seat).map((target) => new Attack(situation, target, random, habits[target])),
  );
  const proofBudget = { left: PROOF_WORK };
  const plans: Plan[] = [];
  let saved = 0;
  while (plans.length < view.shots) {
    if (attacks.size === 0) return fillUp(situation, plans);
    const attack = pickBest(random, attacks, ({ shotsToSink }) => shotsToSink);
    const plan = attack.take(proofBudget);
    if (!plan) {
      attacks.delete(attack);
      continue;
    }
    plans.push(plan);
    // Each shot adds its share of the budget, so a long salvo is replanned at even intervals.
    saved += REPLAN_WORK / view.shots;
    if (plans.length < view.shots && saved >= attack.work) {
      saved -= attack.work;
      attack.replan();
    }
  }
  return plans;
}

/** The rules may ask for more shots than there are squares where a ship can be. */
function fillUp(situation: Situation<Battleship>, plans: readonly Plan[]): Plan[] {
  const planned = new Set(plans.map(({ target, square }) => `${target}:${square}`));
  const spare = openAims(situation).filter(({ target, square }) => !planned.has(`${target}:${square}`));
  const blanks = spare.map((aim) => ({ ...aim, chance: 0, wounded: 0 }));
  return [...plans, ...blanks].slice(0, situation.view.shots);
}
