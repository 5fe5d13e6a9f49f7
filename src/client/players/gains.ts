/** The rating points that a match has earned for each of its seats. */
import { Match } from "../../core/match.ts";

/** All the points so far, whether or not they count. It is empty for a game that has no rating. */
export function pointsIn(match: Match): number[] {
  const { game, header } = match;
  if (!game.ratingGain) return [];
  const view = match.view(null);
  return header.players.map((_, seat) => game.ratingGain?.(view, seat) ?? 0);
}

/** The points that count: none in practice or a daily challenge, and none after the first hint. */
export function gainsIn(match: Match): number[] {
  const { game, header, entries } = match;
  if (header.practice || header.daily) return [];
  if (!match.isPractice) return pointsIn(match);
  const beforeHint = new Match(game, header);
  for (const entry of entries) {
    if (entry.type === "hint") break;
    beforeHint.accept(entry);
  }
  return pointsIn(beforeHint);
}
