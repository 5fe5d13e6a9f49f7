/** Points and tie-breaks. Unplayed rounds count as in FIDE's tie-break regulations (C.07) of March 2026. */
import { at, range, sum } from "../core/lists.ts";
import { pointsOf, seatedIn, wasMissed } from "./entrants.ts";
import type { Criterion, Entrant, EntrantId, Tournament } from "./types.ts";

/** One round of an entrant: the opponent's score, and the entrant's own points from it. */
type Term = readonly [opponentScore: number, points: number];
type TermsOf = (id: EntrantId) => Term[];

/**
 * An entrant's score as their opponents count it (article 16.3). Each round that they have sat out since they
 * last took part is a draw, so that nobody is punished for having met a leaver.
 */
function adjustedScore(entrant: Entrant, round: number): number {
  const forfeited = entrant.games.filter(wasMissed);
  const attended = entrant.games.filter((game) => !wasMissed(game));
  const last = Math.max(entrant.byeRound ?? 0, attended.at(-1)?.[2] ?? 0);
  const satOut = round - last - forfeited.filter(([, , each = 0]) => each > last).length;
  return pointsOf(entrant) + satOut / 2;
}

/**
 * An unplayed round counts as a match against somebody with the entrant's own points (article 16.4), but with no
 * more than the opponent who was due, or else than half the rounds.
 */
function swissTerms(tournament: Readonly<Tournament>): TermsOf {
  const { entrants, round } = tournament;
  const seated = seatedIn(tournament);
  const scores = entrants.map((each, id) => (seated.has(id) ? pointsOf(each) : adjustedScore(each, round)));
  return (id) => {
    const { games, byes } = at(entrants, id);
    const own = pointsOf(at(entrants, id));
    const unpaired = round - games.length - Number(seated.has(id));
    return [
      ...games.map(([opponent, points, , isForfeit]): Term => {
        const score = at(scores, opponent);
        return [isForfeit ? Math.min(own, score) : score, points];
      }),
      ...range(unpaired).map((index): Term => [Math.min(own, round / 2), index < byes ? 1 : 0]),
    ];
  };
}

/** Forfeits and walkovers are ordinary matches (article 15.2). The bye that an odd field gives everybody is left out. */
function roundRobinTerms({ entrants }: Readonly<Tournament>): TermsOf {
  const scores = entrants.map(({ wins, draws, walkovers = [] }) => wins + draws / 2 + walkovers.length);
  return (id) => {
    const { games, walkovers = [] } = at(entrants, id);
    return [
      ...games.map(([opponent, points]): Term => [at(scores, opponent), points]),
      ...walkovers.map((opponent): Term => [at(scores, opponent), 1]),
    ];
  };
}

function termsIn(tournament: Readonly<Tournament>): TermsOf {
  const { entrants, format, countsUnplayed } = tournament;
  if (countsUnplayed) return format === "swiss" ? swissTerms(tournament) : roundRobinTerms(tournament);
  return (id) =>
    at(entrants, id).games.map(([opponent, points]) => [pointsOf(at(entrants, opponent)), points]);
}

function sumOfTerms(name: string, value: (term: Term) => number): Criterion {
  return {
    name,
    in(tournament) {
      const termsOf = termsIn(tournament);
      return (id) => sum(termsOf(id).map(value));
    },
  };
}

export const POINTS: Criterion = {
  name: "Points",
  in: (tournament) => (id) => pointsOf(at(tournament.entrants, id)),
};

/** The matches that were won by playing. */
export const WINS: Criterion = {
  name: "Wins",
  in: (tournament) => (id) =>
    at(tournament.entrants, id).games.filter(([, points, , isForfeit]) => points === 1 && !isForfeit).length,
};

/** The sum of the opponents' points. */
export const BUCHHOLZ: Criterion = sumOfTerms("Buchholz", ([score]) => score);

/** The points of the opponents who were beaten, and half of those who were drawn with. */
export const SONNEBORN_BERGER: Criterion = sumOfTerms(
  "Sonneborn-Berger",
  ([score, points]) => score * points,
);
