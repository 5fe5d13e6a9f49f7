/** What every format asks about an entrant. */
import { at, sum } from "../core/lists.ts";
import type { Criterion, Entrant, EntrantId, Tournament } from "./types.ts";

export const MAX_ENTRANTS = 1_000;

export function pointsOf({ wins, draws, byes }: Entrant): number {
  return wins + draws / 2 + byes;
}

export function hasGone({ status }: Entrant): boolean {
  return status === "left" || status === "removed";
}

/** The entrants of the draw who pass a test, in its order. */
export function entrantsWho(
  { draw, entrants }: Readonly<Tournament>,
  test: (entrant: Entrant) => boolean,
): EntrantId[] {
  return draw.filter((id) => test(at(entrants, id)));
}

export function seatedIn({ tables }: Readonly<Tournament>): Set<EntrantId> {
  return new Set(tables.flatMap(({ entrants }) => entrants));
}

export function haveMet({ entrants }: Readonly<Tournament>, a: EntrantId, b: EntrantId): boolean {
  return at(entrants, a).games.some(([opponent]) => opponent === b);
}

export const POINTS: Criterion = { name: "Points", of: (id, { entrants }) => pointsOf(at(entrants, id)) };

export const WINS: Criterion = { name: "Wins", of: (id, { entrants }) => at(entrants, id).wins };

/** The sum of the opponents' points. */
export const BUCHHOLZ: Criterion = {
  name: "Buchholz",
  of: (id, { entrants }) => sum(at(entrants, id).games.map(([opponent]) => pointsOf(at(entrants, opponent)))),
};

/** The points of the opponents who were beaten, and half of those who were drawn with. */
export const SONNEBORN_BERGER: Criterion = {
  name: "Sonneborn-Berger",
  of: (id, { entrants }) =>
    sum(at(entrants, id).games.map(([opponent, points]) => points * pointsOf(at(entrants, opponent)))),
};
