import type { Match } from "../../core/match.ts";
import type { MatchSummary } from "../../store/types.ts";

/** What a summary holds that the match itself does not know. */
export type SaveDetails = Pick<
  MatchSummary,
  "id" | "startedAt" | "updatedAt" | "ownSeat" | "playerIds" | "gains"
>;

/** A challenge that was given up has no score. */
export function dailyScoreOf(match: Match): number | undefined {
  return match.outcome?.reason === "rules" ? match.game.daily?.score(match.view(null)) : undefined;
}

export function summarise(match: Match, details: SaveDetails): MatchSummary {
  const { game, header, outcome, step, isPractice } = match;
  const { daily } = header;
  const board = outcome && !daily ? game.leaderboard : undefined;
  return {
    ...details,
    game: game.id,
    variant: daily ? `challenge of ${daily.date}` : game.wording.variant(header.config),
    players: header.players,
    steps: step,
    practice: isPractice,
    outcome,
    daily: daily && { ...daily, score: dailyScoreOf(match) },
    leaderboard: board && {
      size: board.size(header.config),
      scores: header.players.map((_, seat) => board.score(match.view(null), seat)),
    },
  };
}
