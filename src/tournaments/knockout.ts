/** Single elimination. A match opens as soon as both its entrants are known, and a draw is played again. */
import { at, range } from "../core/lists.ts";
import { hasGone, MAX_ENTRANTS, seatedIn } from "./entrants.ts";
import type { Criterion, EntrantId, Format, Pair, Plan, Slot, Tournament } from "./types.ts";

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

/** Who goes through from two entrants who are not playing now; `null` if they must play. */
function decide(
  { entrants, draw }: Readonly<Tournament>,
  a: EntrantId,
  b: EntrantId,
): { winner: Slot; isBye?: boolean } {
  const points = at(entrants, a).games.flatMap(([opponent, won]) => (opponent === b ? [won] : []));
  if (points.includes(1) || points.includes(0)) return { winner: points.includes(1) ? a : b };
  const staying = [a, b].filter((id) => !hasGone(at(entrants, id)));
  if (staying.length < 2) return { winner: staying[0] ?? "bye", isBye: true };
  const areBothAway = points.length > 0 && staying.every((id) => at(entrants, id).status === "away");
  if (!areBothAway && points.length < MOST_DRAWS) return { winner: null };
  return { winner: draw.indexOf(a) < draw.indexOf(b) ? a : b };
}

function plan(tournament: Readonly<Tournament>): Plan {
  const bracket = (tournament.bracket ?? emptyBracket(tournament.draw)).map((slots) => [...slots]);
  const busy = seatedIn(tournament);
  const pairs: Pair[] = [];
  const byes: EntrantId[] = [];
  for (const round of range(bracket.length - 1)) {
    const [slots, winners] = [at(bracket, round), at(bracket, round + 1)];
    for (const match of range(winners.length)) {
      const [a, b] = [at(slots, 2 * match), at(slots, 2 * match + 1)];
      if (winners[match] !== null || a === null || b === null || busy.has(a as EntrantId)) continue;
      const { winner, isBye } =
        a === "bye" || b === "bye" ? { winner: a === "bye" ? b : a, isBye: true } : decide(tournament, a, b);
      winners[match] = winner;
      if (winner === null) pairs.push({ round: round + 1, entrants: [a as EntrantId, b as EntrantId] });
      else if (isBye && winner !== "bye") byes.push(winner);
    }
  }
  return { pairs, byes, bracket, isOver: bracket.at(-1)?.[0] !== null };
}

const ROUND_REACHED: Criterion = {
  name: "Round reached",
  of: (id, { bracket = [] }) => bracket.findLastIndex((slots) => slots.includes(id)) + 1,
};

export const knockout: Format = {
  maxEntrants: MAX_ENTRANTS,
  rounds: roundsFor,
  plan,
  order: [ROUND_REACHED],
};
