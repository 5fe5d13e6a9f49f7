import { describeMark, describeStrength } from "../client/tournament/wording.ts";
import type { Standing, TournamentInfo } from "../protocol/tournaments.ts";
import { formatColumns } from "./columns.ts";

/** The criteria that have no column of their own, or need none. */
const NOT_TIE_BREAKS = ["Points", "Wins", "Strength", "Round reached"];
/** So that the standings fit 80 columns. */
const SHORT_HEADINGS: Readonly<Record<string, string>> = { "Sonneborn-Berger": "S-B" };

/** A tournament's standings as a heading and a line for each player. */
export function formatStandings(
  info: TournamentInfo,
  standings: readonly Standing[] = info.standings,
): string[] {
  const isTieBreak = (_: unknown, index: number): boolean =>
    !NOT_TIE_BREAKS.includes(info.order[index] ?? "");
  const isLadder = info.format === "ladder";
  return formatColumns(
    [
      "Rank",
      "Name",
      ...(isLadder ? ["Strength"] : []),
      "Points",
      "Won",
      "Drawn",
      "Lost",
      ...info.order.filter(isTieBreak).map((name) => SHORT_HEADINGS[name] ?? name),
      "",
    ],
    standings.map((standing) => [
      standing.rank,
      standing.name,
      ...(isLadder ? [describeStrength(standing)] : []),
      standing.points,
      standing.wins,
      standing.draws,
      standing.losses,
      ...standing.order.filter(isTieBreak),
      describeMark(standing),
    ]),
  );
}
