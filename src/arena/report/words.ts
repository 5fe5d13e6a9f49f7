/** The figures and phrases of a report, for the terminal and the site alike. */
import type { Game } from "../../core/game.ts";
import { ranksOf } from "../../core/lists.ts";
import type { ForfeitReason } from "../../core/protocol.ts";
import { counted, grouped } from "../../core/text.ts";
import type { FaultSummary, SummedFault } from "../league/faults.ts";
import { EVEN_ELO } from "../statistics/comparison.ts";
import type { StepOutcome } from "../statistics/step-test.ts";
import type { Results } from "../tally.ts";
import type { ForfeitReport, Report, Standing, WorstLoss } from "./report.ts";

export const NOTHING = "-";

const CAUSES: Readonly<Record<ForfeitReason, string>> = {
  time: "by running out of time",
  illegal: "by an illegal reply",
  crash: "by a crash",
};

export function signed(value: number): string {
  const whole = Math.round(value);
  return whole > 0 ? `+${whole}` : `${whole + 0}`;
}

export function formatInterval({ eloInterval }: Standing): string {
  return eloInterval.map(signed).join(" to ");
}

export function formatMeasure({ measure: { value, error } }: Standing): string {
  if (value === null) return NOTHING;
  if (error === null) return value.toFixed(1);
  const digits = error < 0.1 && error > 0 ? 2 : 1;
  return `${value.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

export function formatMs(ms: number | null): string {
  return ms === null ? NOTHING : `${ms.toFixed(ms < 10 ? 3 : 0)} ms`;
}

/** Each bot's place, from 1. Equal ratings share one. */
export function placesOf(standings: readonly Standing[]): number[] {
  return ranksOf(standings.map(({ elo }) => elo)).map((rank) => rank + 1);
}

export function describeResults({ wins, draws, losses }: Results): string {
  return `${counted(wins, "win")}, ${counted(draws, "draw")} and ${counted(losses, "loss", "losses")}`;
}

export function describeWorstLoss({ match, opponent, measure }: WorstLoss, label: string | null): string {
  return `Match ${match}, against ${opponent}.${measure === null ? "" : ` ${label}: ${Number(measure.toFixed(1))}.`}`;
}

export function describeFaultsHeading(game: Game, { reviewed, faults }: FaultSummary): string {
  if (!game.reviewer) return `${game.title} has no review.`;
  if (reviewed === 0) return "It finished no match, so there is no play to review.";
  const matches = reviewed === 1 ? "its worst match" : `its ${reviewed} worst matches`;
  return faults.length === 0 ? `No fault stands out in ${matches}.` : `From a review of ${matches}:`;
}

/** A headline and a piece of advice. */
export function describeFault({ label, advice, count, matches }: SummedFault): [string, string] {
  const times = count > matches ? `${counted(count, "time")} in` : "in";
  return [
    `${label.charAt(0).toUpperCase()}${label.slice(1)}: ${times} ${counted(matches, "match", "matches")}.`,
    `Next time, ${advice}.`,
  ];
}

/** `Battleship (8x8): 40 matches`. */
export function describeRun(game: Game, { played, planned, finished, config }: Report): string {
  const count = finished
    ? counted(played, "match", "matches")
    : `${grouped(played)} of ${counted(planned, "match", "matches")}`;
  return `${game.title} (${game.wording.variant(config)}): ${count}`;
}

export function describeForfeits({ name, count, reason }: ForfeitReport): string {
  return `${name} forfeited ${counted(count, "match", "matches")} ${CAUSES[reason]}.`;
}

export function describeExample({ count, match, step, detail }: ForfeitReport): string {
  return `${count === 1 ? "In" : "For example, in"} match ${match} at step ${step}: ${detail}`;
}

export function describeVerdict({ verdict, leaning, byMeasure, measure }: Report): string | undefined {
  if (!verdict) return undefined;
  if (!verdict.better) return `They are even to within ${EVEN_ELO} Elo, with 95% confidence.`;
  const basis = ` The measure "${measure}" shows that; by wins alone it has ${leaning?.score}% so far.`;
  return `${verdict.better} is better, with 95% confidence.${byMeasure ? basis : ""}`;
}

export function describeLeaning({ leaning }: Report): string {
  if (!leaning) return "";
  return leaning.score === 50
    ? " They are level so far."
    : ` ${leaning.name} leads so far, with ${leaning.score}%.`;
}

export function describeStep({ passed, close }: StepOutcome): string {
  return `${passed ? "passed" : "failed"}${close ? ", close" : ""}`;
}
