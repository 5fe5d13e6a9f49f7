/** Changing the result of a finished match. The pairings that have followed it stand. */
import { at } from "../core/lists.ts";
import { done, type Result, refuse } from "../core/result.ts";
import { grouped } from "../core/text.ts";
import { countFor, pointsFor } from "./entrants.ts";
import { formats } from "./formats.ts";
import { afterCorrection } from "./ladder.ts";
import type { Correction, FinishedMatch, Tournament } from "./types.ts";

const MAX_CORRECTIONS = 1_000;

export function correctionOf({ corrections }: Readonly<Tournament>, id: string): Correction | undefined {
  return corrections?.find((each) => each.id === id);
}

function recount(tournament: Tournament, { round, entrants, ranks, was }: Correction): void {
  const before = entrants.map((id) => ({ ...at(tournament.entrants, id) }));
  for (const [seat, id] of entrants.entries()) {
    const [entrant, opponent] = [at(tournament.entrants, id), at(entrants, 1 - seat)];
    const [old, points] = [pointsFor(was, seat), pointsFor(ranks, seat)];
    entrant[countFor(old)]--;
    entrant[countFor(points)]++;
    if (tournament.format === "ladder")
      entrant.strength = afterCorrection(entrant, at(before, 1 - seat), old, points);
    else
      entrant.games[entrant.games.findLastIndex(([other]) => other === opponent)] = [opponent, points, round];
  }
}

/** `match` is as it ended, whatever has been corrected since. Repeating a correction changes nothing. */
export function correct(tournament: Tournament, match: FinishedMatch, ranks: readonly number[]): Result {
  const change = { ...match, ranks, was: (correctionOf(tournament, match.id) ?? match).ranks };
  if (change.was.join() === ranks.join()) return done;
  const others = (tournament.corrections ?? []).filter(({ id }) => id !== match.id);
  if (others.length >= MAX_CORRECTIONS)
    return refuse(
      "full",
      `This tournament has reached its limit of ${grouped(MAX_CORRECTIONS)} corrections.`,
    );
  const bracket = formats[tournament.format].redraw?.(tournament, change);
  if (bracket && !bracket.ok) return bracket;
  if (bracket) tournament.bracket = bracket.value;
  recount(tournament, change);
  tournament.corrections = [...others, { ...change, was: match.ranks }];
  return done;
}
