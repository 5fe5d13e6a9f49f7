/** Each round pairs entrants with the nearest points who have not met, as the Monrad system does. */
import maxWeightMatching from "edmonds-blossom-fixed";
import { at, range } from "../core/lists.ts";
import { BUCHHOLZ, POINTS, SONNEBORN_BERGER, WINS } from "./criteria.ts";
import { haveMet, MAX_ENTRANTS, pointsOf, withStatus } from "./entrants.ts";
import {
  type Entrant,
  type EntrantId,
  type EntrantStatus,
  type Format,
  MAX_SWISS_ROUNDS,
  type Plan,
  type Tournament,
} from "./types.ts";

/**
 * Players are paired from the top down until this many remain, who are then paired by an exact search of
 * cubic cost. Each of them has met fewer than half of the others, so a complete pairing always exists.
 */
const SEARCHED = 2 * MAX_SWISS_ROUNDS + 2;
/** In an odd field, whoever is paired with this gets the bye. */
const NOBODY = -1;
/** The penalties for a pairing's flaws. Each is larger than any sum of the later ones. */
const COST = { earlierBye: 1e10, halfPoint: 1e3, place: 1 };
const HIGHEST_COST = 1e12;

type Couple = readonly [EntrantId, EntrantId];
type Field = Readonly<Tournament>;

const isSame = ([a, b]: Couple, [c, d]: Couple): boolean => (a === c && b === d) || (a === d && b === c);

/** The bye goes to somebody with the fewest. Among those, a late-comer who has yet to play is the last to get it. */
function byesOf({ byes, games }: Entrant): number {
  return byes + (games.length === 0 ? 0.5 : 0);
}

function costOf(tournament: Field, ranked: readonly EntrantId[], high: number, low: number): number {
  const [first, second] = [at(tournament.entrants, at(ranked, high)), tournament.entrants[at(ranked, low)]];
  const gap = 2 * (pointsOf(first) - (second ? pointsOf(second) : 0));
  return (
    (second ? 0 : byesOf(first) * COST.earlierBye) + gap ** 2 * COST.halfPoint + (low - high) * COST.place
  );
}

/** As many couples as can be made, at the least cost. */
function search(tournament: Field, ranked: readonly EntrantId[], barred: readonly Couple[]): Couple[] {
  const edges = range(ranked.length).flatMap((low) =>
    range(low).flatMap((high): [number, number, number][] => {
      const couple: Couple = [at(ranked, high), at(ranked, low)];
      const isAllowed = !haveMet(tournament, ...couple) && !barred.some((each) => isSame(each, couple));
      return isAllowed ? [[high, low, HIGHEST_COST - costOf(tournament, ranked, high, low)]] : [];
    }),
  );
  return maxWeightMatching(edges, true).flatMap((low, high): Couple[] =>
    low > high ? [[at(ranked, high), at(ranked, low)]] : [],
  );
}

/** In a small field with many rounds, the best pairing can make the next round impossible. The next best is then used. */
function searchAhead(tournament: Field, ranked: readonly EntrantId[]): Couple[] {
  const best = search(tournament, ranked, []);
  const next = tournament.round + 2;
  if (next > (tournament.rounds ?? 0) || 2 * next <= ranked.length) return best;
  const hadBye = ranked.filter((id) => tournament.entrants[id]?.byes).map((id): Couple => [id, NOBODY]);
  const isFull = (couples: readonly Couple[]): boolean => 2 * couples.length === ranked.length;
  const leavesARound = (couples: readonly Couple[]): boolean =>
    isFull(couples) && isFull(search(tournament, ranked, [...hadBye, ...couples]));
  if (leavesARound(best)) return best;
  for (const couple of best.toReversed()) {
    const other = search(tournament, ranked, [...hadBye, couple]);
    if (leavesARound(other)) return other;
  }
  return best;
}

/** `ranked` is the field, best first. */
function pairRound(tournament: Field, ranked: readonly EntrantId[]): Couple[] {
  if (ranked.length <= SEARCHED)
    return searchAhead(tournament, ranked.length % 2 ? [...ranked, NOBODY] : ranked);
  const waiting = [...ranked];
  if (waiting.length % 2) {
    const byes = waiting.map((id) => byesOf(at(tournament.entrants, id)));
    waiting.splice(byes.lastIndexOf(Math.min(...byes)), 1);
  }
  const couples: Couple[] = [];
  while (waiting.length > SEARCHED) {
    const top = waiting.shift() as EntrantId;
    const nearest = waiting.findIndex((id) => !haveMet(tournament, top, id));
    couples.push([top, at(waiting.splice(nearest, 1), 0)]);
  }
  return [...couples, ...search(tournament, waiting, [])];
}

interface Round {
  readonly couples: readonly Couple[];
  readonly unpaired: readonly EntrantId[];
}

function pairAmong(tournament: Field, ...statuses: EntrantStatus[]): Round {
  const points = POINTS.in(tournament);
  const ranked = withStatus(tournament, ...statuses).sort((a, b) => points(b) - points(a));
  const couples = pairRound(tournament, ranked).filter((couple) => !couple.includes(NOBODY));
  const paired = new Set(couples.flat());
  return { couples, unpaired: ranked.filter((id) => !paired.has(id)) };
}

/** No-shows sit out until they are back, unless the others cannot fill a round without them. */
function pairAvailable(tournament: Field): Round {
  const round = pairAmong(tournament, "active");
  return round.couples.length > 0 && round.unpaired.length <= 1
    ? round
    : pairAmong(tournament, "active", "away");
}

function plan(tournament: Field): Plan {
  const { tables, round, rounds, entrants, isHurried } = tournament;
  if (tables.length > 0) return { pairs: [] };
  if (round === rounds) return { pairs: [], isOver: true };
  const paused = withStatus(tournament, "paused");
  const { couples, unpaired } = pairAvailable(tournament);
  if (couples.length === 0)
    return pairAmong(tournament, "active", "away", "paused").couples.length > 0
      ? { pairs: [], waitsFor: paused, needsThem: true }
      : { pairs: [], isOver: true };
  // If most have paused, the room is taking a break, and the first to come back get no round to themselves.
  const isRoomPaused = paused.length > withStatus(tournament, "active", "away").length;
  if (isRoomPaused && !isHurried) return { pairs: [], waitsFor: paused };
  return {
    pairs: couples.map((couple) => ({ round: round + 1, entrants: couple })),
    byes: unpaired.filter((id) => at(entrants, id).status === "active"),
  };
}

export const swiss: Format = {
  maxEntrants: MAX_ENTRANTS,
  // By default, enough rounds to find a single winner. There are never more than a round robin would have.
  rounds: (entrants, wanted) =>
    Math.min(wanted ?? Math.ceil(Math.log2(entrants)), entrants - 1 + (entrants % 2)),
  plan,
  order: [POINTS, BUCHHOLZ, SONNEBORN_BERGER, WINS],
};
