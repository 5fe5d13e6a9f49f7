/** The sentences that a review leads with. */

import { sum } from "../../../core/lists.ts";
import { counted } from "../../../core/text.ts";
import type { Voice } from "../../../core/voice.ts";
import { CERTAIN } from "../bots/posterior.ts";
import { type Fault, type Totals, type Verdict, wasteOf, worstOf } from "./verdicts.ts";

export const FAULTS: Readonly<Record<Fault, { readonly label: string; readonly advice: string }>> = {
  impossible: {
    label: "no ship could be there",
    advice: "check that a ship still afloat would fit before firing",
  },
  strayed: { label: "left a hit ship", advice: "stay with a ship that has been hit until it sinks" },
  misread: {
    label: "followed a hit the unlikely way",
    advice: "follow a hit along its line, or towards the side with the most room",
  },
  cramped: {
    label: "little room for a ship",
    advice: "hunt in the widest open water, away from misses and the corners",
  },
};

export const PATTERN_ADVICE =
  "Next time, hunt along diagonals. If the shortest ship afloat has 3 squares, every third diagonal is enough to find it.";

/** Rounding never makes a chance look impossible or sure. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return `${chance < CERTAIN ? Math.min(Math.round(100 * chance), 99) : 100}%`;
}

export function summarise(totals: Totals, verdicts: readonly Verdict[], voice: Voice): string[] {
  return [describeLuck(totals, voice), describeSkill(totals, voice), advise(verdicts)];
}

function describeLuck(
  { shots, hits, meanChance, luck, usualLuck }: Totals,
  { You, you, your, were }: Voice,
): string {
  const isOrdinary = Math.abs(luck) <= Math.max(usualLuck, 0.5);
  const verdict = isOrdinary
    ? `${your} luck was ordinary`
    : `${you} ${were} ${luck > 0 ? "lucky" : "unlucky"}`;
  return `${You} hit with ${hits} of ${counted(shots, "shot")} (${percent(hits / shots)}). On average the squares ${you} chose had a hit chance of ${percent(meanChance)}, so ${verdict}.`;
}

function describeSkill({ meanChance, meanBestChance, couldNotHit }: Totals, { Your }: Voice): string {
  const wasted = couldNotHit > 0 ? `, and ${counted(couldNotHit, "shot")} could not have hit at all` : "";
  return `${Your} shots were ${percent(meanChance / meanBestChance)} as likely to hit as the best ones available${wasted}.`;
}

/** Picks the kind of fault that wasted most, and shows its worst case. */
function advise(verdicts: readonly Verdict[]): string {
  const worst = worstOf(verdicts);
  const cost = ({ fault }: Verdict): number =>
    sum(worst.filter((other) => other.fault === fault).map(wasteOf));
  const firstOfEachKind = worst.filter(
    ({ fault }, index) => worst.findIndex((other) => other.fault === fault) === index,
  );
  const [example] = firstOfEachKind.sort((a, b) => cost(b) - cost(a));
  if (!example?.fault) return PATTERN_ADVICE;
  const { step, square, chance, best, bestChance } = example;
  const had = chance === 0 ? "no chance" : `a chance of ${percent(chance)}`;
  return `Next time, ${FAULTS[example.fault].advice}: at step ${step}, ${square} had ${had}, while ${best} had ${percent(bestChance)}.`;
}
