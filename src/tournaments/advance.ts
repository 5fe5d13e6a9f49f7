/** What happens in a tournament by itself: results are counted, and the format's plan is carried out. */
import { at } from "../core/lists.ts";
import type { Seat } from "../core/rules.ts";
import { breakBefore, newScreens } from "./breaks.ts";
import { countFor, pointsFor } from "./entrants.ts";
import { formats } from "./formats.ts";
import { afterMatch } from "./ladder.ts";
import type { LiveMatch, Moment, Pair, Plan, Tournament } from "./types.ts";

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
    const points = pointsFor(ranks, seat);
    entrant[countFor(points)]++;
    if (tournament.format === "ladder")
      Object.assign(entrant, afterMatch(entrant, at(before, 1 - seat), points, now), { games: [] });
    entrant.games.push([at(table.entrants, 1 - seat), points, table.round, absent.length > 0]);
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

function giveWalkovers({ entrants }: Tournament, { walkovers = [] }: Plan): void {
  for (const [id, over] of walkovers) {
    const winner = at(entrants, id);
    winner.byes++;
    if (over !== undefined) winner.walkovers = [...(winner.walkovers ?? []), over];
  }
}

function open(tournament: Tournament, { pairs, byes = [] }: Plan, newId: () => string): LiveMatch[] {
  const opened = pairs.map((pair) => seat(tournament, pair, newId()));
  tournament.tables.push(...opened);
  for (const entrant of byes.map((id) => at(tournament.entrants, id))) {
    entrant.byes++;
    entrant.byeRound = tournament.round;
  }
  return opened;
}

/** Pairs whoever can be paired, or begins a break, or ends the tournament. Returns the matches to open. */
export function advance(tournament: Tournament, moment: Moment, newId: () => string): LiveMatch[] {
  for (const id of newScreens(tournament, moment.present)) at(tournament.entrants, id).hasScreen = true;
  const planned: Plan =
    tournament.status === "playing" ? formats[tournament.format].plan(tournament, moment) : { pairs: [] };
  // What follows from a result still does so while the tournament is ending.
  if (planned.bracket) tournament.bracket = planned.bracket;
  if (!tournament.isHeld) giveWalkovers(tournament, planned);
  const plan = tournament.isEnding ? { pairs: [] } : planned;
  tournament.break = breakBefore(tournament, plan, moment.now);
  tournament.isHurried = undefined;
  if (tournament.break) return [];
  const opened = open(tournament, plan, newId);
  if (planned.isOver) tournament.isEnding = true;
  if (tournament.isEnding && tournament.tables.length === 0) tournament.status = "ended";
  return opened;
}
