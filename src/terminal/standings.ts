import { abbreviate, describeNotes, describeStrength, tieBreaksOf } from "../client/tournament/wording.ts";
import type { Standing, TournamentInfo } from "../protocol/tournaments.ts";
import { formatColumns } from "./columns.ts";

/** A tournament's standings as a heading and a line for each player. */
export function formatStandings(
  info: TournamentInfo,
  standings: readonly Standing[] = info.standings,
): string[] {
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
      ...tieBreaksOf(info, info.order).map(abbreviate),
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
      ...tieBreaksOf(info, standing.order),
      describeNotes(standing),
    ]),
  );
}
