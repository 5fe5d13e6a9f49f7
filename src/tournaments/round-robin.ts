/**
 * Everybody plays everybody. The rounds are those of the circle method, but nobody waits for a round to end:
 * two entrants play as soon as both are free. So a slow table or an absent player holds up nobody else.
 */
import { at, range } from "../core/lists.ts";
import { POINTS, SONNEBORN_BERGER, WINS } from "./criteria.ts";
import { seatedIn, wasMissed, withStatus } from "./entrants.ts";
import type { Entrant, EntrantId, Format, Pair, Plan, Tournament } from "./types.ts";

/** After missing this many matches in a row, a no-show is no longer waited for. */
const MOST_MISSED = 2;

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

function hasGivenUp({ games }: Entrant): boolean {
  return games.slice(-MOST_MISSED).filter(wasMissed).length === MOST_MISSED;
}

/** The first of these pairs that can be played at once by entrants who are free. */
function seatable(pairs: readonly Pair[], free: Set<EntrantId>): Pair[] {
  return pairs.filter(
    ({ entrants }) => entrants.every((id) => free.has(id)) && entrants.every((id) => free.delete(id)),
  );
}

function plan(tournament: Readonly<Tournament>): Plan {
  const { draw, entrants, tables, isHurried } = tournament;
  const met = entrants.map(({ games }) => new Set(games.map(([opponent]) => opponent)));
  const unplayed = schedule(draw).filter(({ entrants: [a, b] }) => !at(met, a).has(b));
  const [active, paused] = [withStatus(tournament, "active"), withStatus(tournament, "paused")];
  const awaited = withStatus(tournament, "away").filter((id) => !hasGivenUp(at(entrants, id)));
  const busy = seatedIn(tournament);
  // A pairing that has been announced stands.
  const wanted = [...(tournament.break?.pairs ?? []), ...unplayed];
  let pairs = seatable(wanted, new Set(active.filter((id) => !busy.has(id))));
  // No-shows sit out until they are back, or until nothing else is left to play.
  if (pairs.length + tables.length === 0) pairs = seatable(wanted, new Set([...active, ...awaited]));
  if (pairs.length + tables.length > 0)
    return {
      pairs,
      byes: sittingOut(tournament, Math.max(tournament.round, ...pairs.map(({ round }) => round))),
    };
  const staying = [...active, ...awaited, ...paused];
  const waitsFor = paused.filter((id) => staying.some((other) => other !== id && !at(met, id).has(other)));
  // If only a few stay, walkovers would outweigh the matches that were played, so none are given.
  const isDeserted = 2 * active.length <= draw.length;
  if (waitsFor.length > 0 && (isDeserted || !isHurried)) return { pairs, waitsFor, needsThem: isDeserted };
  if (isDeserted) return { pairs, isOver: true };
  const walkovers = unplayed
    .flatMap(({ entrants: [a, b] }) => [[a, b] as const, [b, a] as const])
    .filter(([winner]) => active.includes(winner));
  return { pairs, byes: sittingOut(tournament, draw.length), walkovers, isOver: true };
}

export const roundRobin: Format = {
  maxEntrants: 100,
  rounds: (entrants) => entrants - 1 + (entrants % 2),
  plan,
  order: [POINTS, SONNEBORN_BERGER, WINS],
};
