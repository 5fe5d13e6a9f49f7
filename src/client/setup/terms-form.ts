/** What a host chooses besides the rules, as fields for any front end to draw. */
import type { Game } from "../../core/game.ts";
import { DAY_MS } from "../../core/time.ts";
import { KEPT_DAYS } from "../../protocol/messages.ts";
import type { Proposal } from "../../protocol/terms.ts";
import { type Field, numbersBetween } from "./form.ts";

export type HostChoices = Pick<Proposal, "seats" | "clockMs">;

export const DAY_CLOCKS_MS = { "1 day": DAY_MS, "3 days": 3 * DAY_MS, "7 days": 7 * DAY_MS };

const CLOCKS_MS: Readonly<Record<string, number | null>> = {
  none: null,
  "15 sec": 15_000,
  "1 min": 60_000,
  "5 min": 300_000,
  ...DAY_CLOCKS_MS,
};

export function hostFields({ seats: { min, max } }: Game, choices: HostChoices): Field<HostChoices>[] {
  const choice = { kind: "choice", placeholder: "" } as const;
  const clocks = Object.keys(CLOCKS_MS);
  const seats: Field<HostChoices> = {
    ...choice,
    key: "seats",
    label: "Players",
    help: "how many play, you included",
    value: `${choices.seats ?? min}`,
    options: numbersBetween(min, max),
    set: (count) => ({ ...choices, seats: Number(count) }),
  };
  const clock: Field<HostChoices> = {
    ...choice,
    key: "clock",
    label: "Clock",
    help: `the time for each move; with none, an idle match is kept for ${KEPT_DAYS} days`,
    value: clocks.find((each) => CLOCKS_MS[each] === choices.clockMs) ?? "none",
    options: clocks,
    set: (label) => ({ ...choices, clockMs: CLOCKS_MS[label] }),
  };
  return max > min ? [seats, clock] : [clock];
}
