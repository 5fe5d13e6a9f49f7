/**
 * Single elimination. A match opens as soon as both its entrants are known, and a draw is played again.
 * The losers of the semi-finals play for third place.
 */
import { at, range } from "../core/lists.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { hasGone, MAX_ENTRANTS, pointsFor, seatedIn, wasMissed } from "./entrants.ts";
import type {
  Correction,
  Criterion,
  Entrant,
  EntrantId,
  Format,
  Pair,
  Plan,
  Slot,
  Tournament,
} from "./types.ts";

/** Two programs could draw for ever. After this many drawn matches, the higher seed goes through. */
const MOST_DRAWS = 10;

const roundsFor = (entrants: number): number => Math.ceil(Math.log2(entrants));

/** The seeds in bracket order, so that the first plays the last. This spreads out the byes, so that two byes never meet. */
function seeding(rounds: number): number[] {
  return rounds === 0 ? [0] : seeding(rounds - 1).flatMap((place) => [place, 2 ** rounds - 1 - place]);
}

function emptyBracket(draw: readonly EntrantId[]): Slot[][] {
  const rounds = roundsFor(draw.length);
  const later = range(rounds).map((round) => range(2 ** (rounds - 1 - round)).map((): Slot => null));
  return [seeding(rounds).map((place) => draw[place] ?? "bye"), ...later];
}

type Field = Readonly<Tournament>;

function pointsAgainst({ entrants }: Field, id: EntrantId, opponent: EntrantId): number[] {
  return at(entrants, id).games.flatMap(([other, points]) => (other === opponent ? [points] : []));
}

function winnerBetween(tournament: Field, a: EntrantId, b: EntrantId): EntrantId | undefined {
  const hasBeaten = (id: EntrantId, other: EntrantId): boolean =>
    pointsAgainst(tournament, id, other).includes(1) ||
    (at(tournament.entrants, id).walkovers ?? []).includes(other);
  return hasBeaten(a, b) ? a : hasBeaten(b, a) ? b : undefined;
}

/** Who goes through from two entrants who are not playing now; `null` if they must play. */
function decide(tournament: Field, a: EntrantId, b: EntrantId): { winner: Slot; isBye?: boolean } {
  const { entrants, draw } = tournament;
  const points = pointsAgainst(tournament, a, b);
  // If both have lost, neither goes through.
  if (points.includes(1) || points.includes(0)) return { winner: winnerBetween(tournament, a, b) ?? "bye" };
  const staying = [a, b].filter((id) => !hasGone(at(entrants, id)));
  if (staying.length < 2) return { winner: staying[0] ?? "bye", isBye: true };
  if (points.length < MOST_DRAWS) return { winner: null };
  return { winner: draw.indexOf(a) < draw.indexOf(b) ? a : b };
}

export interface ThirdPlace {
  readonly entrants: readonly [EntrantId, EntrantId];
  readonly winner: EntrantId | undefined;
}

/** The match for third place, if each semi-final has had a loser. It can be won by a walkover. */
export function thirdPlaceOf(
  tournament: Field,
  bracket: Slot[][] = tournament.bracket ?? [],
): ThirdPlace | undefined {
  const [semiFinalists = [], finalists = []] = [bracket.at(-3), bracket.at(-2)];
  const [a, b] = semiFinalists
    .filter((slot) => typeof slot === "number")
    .filter((id) => !finalists.includes(id));
  return a !== undefined && b !== undefined && finalists.every((slot) => typeof slot === "number")
    ? { entrants: [a, b], winner: winnerBetween(tournament, a, b) }
    : undefined;
}

export function isForThird(tournament: Field, { entrants }: Pair): boolean {
  const third: readonly EntrantId[] = thirdPlaceOf(tournament)?.entrants ?? [];
  return entrants.every((id) => third.includes(id));
}

function follow(tournament: Field, givesWalkovers: boolean): Plan {
  const bracket = (tournament.bracket ?? emptyBracket(tournament.draw)).map((slots) => [...slots]);
  const busy = seatedIn(tournament);
  const pairs: Pair[] = [];
  const walkovers: [winner: EntrantId, over?: EntrantId][] = [];
  for (const round of range(bracket.length - 1)) {
    const [slots, winners] = [at(bracket, round), at(bracket, round + 1)];
    for (const match of range(winners.length)) {
      const [a, b] = [at(slots, 2 * match), at(slots, 2 * match + 1)];
      if (winners[match] !== null || a === null || b === null || busy.has(a as EntrantId)) continue;
      const { winner, isBye } =
        a === "bye" || b === "bye" ? { winner: a === "bye" ? b : a, isBye: true } : decide(tournament, a, b);
      if (isBye && !givesWalkovers) continue;
      winners[match] = winner;
      if (winner === null) pairs.push({ round: round + 1, entrants: [a as EntrantId, b as EntrantId] });
      else if (isBye && winner !== "bye") walkovers.push([winner]);
    }
  }
  const third = thirdPlaceOf(tournament, bracket);
  if (third && third.winner === undefined && !busy.has(third.entrants[0])) {
    const { entrants } = third;
    const { winner, isBye } = decide(tournament, ...entrants);
    if (winner === null) pairs.push({ round: bracket.length - 1, entrants });
    else if (isBye && winner !== "bye") walkovers.push([winner, entrants.find((id) => id !== winner)]);
  }
  return { pairs, walkovers, bracket, isOver: pairs.length + busy.size === 0 };
}

/** A walkover cannot be taken back, so a hold keeps it out of the bracket, and leaves time for a correction. */
function plan(tournament: Field): Plan {
  const planned = follow(tournament, true);
  return tournament.isHeld ? { ...planned, bracket: follow(tournament, false).bracket } : planned;
}

/** A result can be changed for as long as nothing has followed from it. */
function redraw(tournament: Field, { round, entrants, ranks, was }: Correction): Result<Slot[][]> {
  if (!ranks.includes(1)) return refuse("invalid", "A knockout's match needs a winner.");
  const bracket = (tournament.bracket ?? []).map((slots) => [...slots]);
  const place = at(bracket, round - 1).indexOf(entrants[0]);
  const busy = seatedIn(tournament);
  const winnerFirst = was[0] === 0 ? [0, 1] : [1, 0];
  for (const seat of winnerFirst) {
    const { player, games } = at(tournament.entrants, at(entrants, seat));
    const [opponent, points] = games.at(-1) ?? [];
    if (busy.has(at(entrants, seat)) || opponent !== entrants[1 - seat] || points !== pointsFor(was, seat))
      return refuse("started", `${player.name} has already played on, so this result cannot be changed.`);
  }
  const hasWalkover = entrants.some((id) => at(tournament.entrants, id).walkovers);
  if (hasWalkover || (bracket[round + 1]?.[place >> 2] ?? null) !== null)
    return refuse("started", "The match after this one was a walkover, so this result cannot be changed.");
  // The match for third place has no slot.
  if (place >= 0) at(bracket, round)[place >> 1] = at(entrants, ranks.indexOf(0));
  return ok(bracket);
}

/** Whether they have missed every match that they had, or have gone before they had one. */
function neverCame(entrant: Entrant): boolean {
  return entrant.games.length > 0 ? entrant.games.every(wasMissed) : hasGone(entrant);
}

/** Whoever never came has reached no round, however far byes have carried them. */
const ROUND_REACHED: Criterion = {
  name: "Round reached",
  in({ bracket = [], entrants, countsUnplayed }) {
    const rounds = bracket.slice(0, -1);
    return (id) =>
      countsUnplayed && neverCame(at(entrants, id))
        ? 0
        : rounds.findLastIndex((slots) => slots.includes(id)) + 1;
  },
};

export const knockout: Format = {
  maxEntrants: MAX_ENTRANTS,
  rounds: roundsFor,
  plan,
  order: [ROUND_REACHED],
  decider(tournament) {
    const winners = [tournament.bracket?.at(-1)?.[0], thirdPlaceOf(tournament)?.winner];
    return (id) => Number(winners.includes(id));
  },
  redraw,
};
