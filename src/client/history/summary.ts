import type { Match } from "../../core/match.ts";
import type { MatchSummary } from "../../store/types.ts";

/** What a summary holds that the match itself does not know. */
export type SaveDetails = Pick<MatchSummary, "id" | "startedAt" | "updatedAt" | "ownSeat">;

export function summarise(match: Match, { id, startedAt, updatedAt, ownSeat }: SaveDetails): MatchSummary {
  const { game, header, outcome, step, isPractice } = match;
  const board = outcome && game.leaderboard;
  return {
    id,
    game: game.id,
    variant: game.wording.variant(header.config),
    players: header.players,
    startedAt,
    updatedAt,
    steps: step,
    practice: isPractice,
    ownSeat,
    outcome,
    leaderboard: board && {
      size: board.size(header.config),
      scores: header.players.map((_, seat) => board.score(match.view(null), seat)),
    },
  };
}
