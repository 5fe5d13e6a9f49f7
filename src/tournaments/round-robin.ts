/**
 * Everybody plays everybody. The rounds are those of the circle method, but nobody waits for a round to end:
 * two entrants play as soon as both are free. So a slow table or an absent player holds up nobody else.
 */
import { at, range } from "../core/lists.ts";
import { entrantsWho, POINTS, SONNEBORN_BERGER, seatedIn, WINS } from "./entrants.ts";
import type { EntrantId, Format, Pair, Plan, Tournament } from "./types.ts";

/** Every pair, in the order of the rounds. With an odd number, one entrant sits out each round. */
function schedule(draw: readonly EntrantId[]): Pair[] {
  const circle = draw.length - 1 + (draw.length % 2);
  return range(circle).flatMap((turn) =>
    range((circle + 1) / 2).flatMap((offset): Pair[] => {
      const a = at(draw, (turn + offset) % circle);
      const b = draw[offset === 0 ? circle : (turn - offset + circle) % circle];
      return b === undefined ? [] : [{ round: turn + 1, entrants: [a, b] }];
    }),
  );
}

/** With an odd number of entrants: those whose turn to sit out has come, and who have not yet been given the bye's point. */
function sittingOut({ draw, entrants }: Readonly<Tournament>, untilRound: number): EntrantId[] {
  if (draw.length % 2 === 0) return [];
  return draw
    .slice(0, untilRound)
    .filter((id) => at(entrants, id).byes === 0 && at(entrants, id).status === "active");
}

function plan(tournament: Readonly<Tournament>): Plan {
  const { draw, entrants, tables } = tournament;
  const active = new Set(entrantsWho(tournament, ({ status }) => status === "active"));
  const met = entrants.map(({ games }) => new Set(games.map(([opponent]) => opponent)));
  const unplayed = schedule(draw).filter(({ entrants: [a, b] }) => !at(met, a).has(b));
  const busy = seatedIn(tournament);
  const pairs: Pair[] = [];
  for (const pair of unplayed) {
    if (!pair.entrants.every((id) => active.has(id) && !busy.has(id))) continue;
    pairs.push(pair);
    for (const id of pair.entrants) busy.add(id);
  }
  if (pairs.length + tables.length > 0)
    return {
      pairs,
      byes: sittingOut(tournament, Math.max(tournament.round, ...pairs.map(({ round }) => round))),
    };
  // If nearly everybody has paused, it is a break, and not the end.
  const isBreak =
    active.size < 2 &&
    unplayed.some((pair) => pair.entrants.every((id) => /active|paused/.test(at(entrants, id).status)));
  if (isBreak) return { pairs };
  const walkovers = unplayed.flatMap((pair) => pair.entrants.filter((id) => active.has(id)));
  return { pairs, byes: [...sittingOut(tournament, draw.length), ...walkovers], isOver: true };
}

export const roundRobin: Format = {
  maxEntrants: 100,
  rounds: (entrants) => entrants - 1 + (entrants % 2),
  plan,
  order: [POINTS, SONNEBORN_BERGER, WINS],
};
