/** The figures and phrases of a report, for the terminal and the site alike. */
import type { Game } from "../../core/game.ts";
import type { ForfeitReason } from "../../core/protocol.ts";
import { counted, grouped } from "../../core/text.ts";
import { EVEN_ELO } from "../statistics/sequential-test.ts";
import type { Results } from "../tally.ts";
import type { ForfeitReport, Report, Standing } from "./report.ts";

export const NOTHING = "-";

const CAUSES: Readonly<Record<ForfeitReason, string>> = {
  time: "on time",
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
  const digits = error !== null && error < 0.1 && error > 0 ? 2 : 1;
  return `${value.toFixed(digits)} ± ${error?.toFixed(digits) ?? "?"}`;
}

export function formatMs(ms: number | null): string {
  return ms === null ? NOTHING : `${ms.toFixed(ms < 10 ? 3 : 0)} ms`;
}

export function matchesIn({ wins, draws, losses }: Results): number {
  return wins + draws + losses;
}

/** The share of the points, from 0 to 100, where a draw is half a win. */
export function scoreOf(results: Results): number | null {
  const matches = matchesIn(results);
  return matches === 0 ? null : Math.round((1000 * (results.wins + results.draws / 2)) / matches) / 10;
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
  return `${count === 1 ? "In" : "For one, in"} match ${match} at step ${step}: ${detail}`;
}

export function describeVerdict({ verdict }: Report): string | undefined {
  if (!verdict) return undefined;
  return verdict.better
    ? `${verdict.better} is better, with 95% confidence.`
    : `They are even to within ${EVEN_ELO} Elo, with 95% confidence.`;
}
