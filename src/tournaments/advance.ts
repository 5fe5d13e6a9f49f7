/** What happens in a tournament by itself: results are counted, and the format's plan is carried out. */
import { at } from "../core/lists.ts";
import type { Seat } from "../core/rules.ts";
import { formats } from "./formats.ts";
import { afterMatch } from "./ladder.ts";
import type { LiveMatch, Moment, Pair, Tournament } from "./types.ts";

export interface TableResult {
  readonly id: string;
  readonly ranks: readonly number[];
  /** The seats whose players never came. */
  readonly absent?: readonly Seat[];
}

/** Counts a finished match. One that is not in play, such as one that was counted before, is passed over. */
export function countResult(
  tournament: Tournament,
  { id, ranks, absent = [] }: TableResult,
  now: number,
): void {
  const table = tournament.tables.find((each) => each.id === id);
  if (!table) return;
  tournament.tables = tournament.tables.filter((each) => each !== table);
  const before = table.entrants.map((entrant) => ({ ...at(tournament.entrants, entrant) }));
  for (const [seat, entrantId] of table.entrants.entries()) {
    const entrant = at(tournament.entrants, entrantId);
    const points = (1 + Math.sign(at(ranks, 1 - seat) - at(ranks, seat))) / 2;
    entrant[points === 1 ? "wins" : points === 0 ? "losses" : "draws"]++;
    if (tournament.format === "ladder")
      Object.assign(entrant, afterMatch(entrant, at(before, 1 - seat), points, now), { games: [] });
    entrant.games.push([at(table.entrants, 1 - seat), points]);
    if (absent.includes(seat) && entrant.status === "active") entrant.status = "away";
  }
}

/** The first seat goes to whoever has had it less. */
function seat(tournament: Tournament, { round, entrants: [a, b] }: Pair, id: string): LiveMatch {
  const lead = (entrant: number): number => at(tournament.entrants, entrant).firstSeats;
  const entrants = lead(a) <= lead(b) ? ([a, b] as const) : ([b, a] as const);
  at(tournament.entrants, entrants[0]).firstSeats++;
  at(tournament.entrants, entrants[1]).firstSeats--;
  tournament.round = Math.max(tournament.round, round);
  return { id, number: tournament.matchCount++, round, entrants };
}

/** Pairs whoever can be paired, or ends the tournament. Returns the matches to open. */
export function advance(tournament: Tournament, moment: Moment, newId: () => string): LiveMatch[] {
  const plan =
    tournament.status === "playing" ? formats[tournament.format].plan(tournament, moment) : undefined;
  // A result that comes in while it is ending still moves its winner on in the bracket.
  if (plan?.bracket) tournament.bracket = plan.bracket;
  const opened =
    plan && !tournament.isEnding ? plan.pairs.map((pair) => seat(tournament, pair, newId())) : [];
  if (!tournament.isEnding) for (const id of plan?.byes ?? []) at(tournament.entrants, id).byes++;
  tournament.tables.push(...opened);
  if (plan?.isOver) tournament.isEnding = true;
  if (tournament.isEnding && tournament.tables.length === 0) tournament.status = "ended";
  return opened;
}
