/** What every format asks about an entrant. */
import { at } from "../core/lists.ts";
import type { Encounter, Entrant, EntrantId, EntrantStatus, Tournament } from "./types.ts";

export const MAX_ENTRANTS = 1_000;

export function pointsOf({ wins, draws, byes }: Entrant): number {
  return wins + draws / 2 + byes;
}

export function hasGone({ status }: Entrant): boolean {
  return status === "left" || status === "removed";
}

/** Whether the entrant lost it by not showing up. */
export function wasMissed([, points, , isForfeit = false]: Encounter): boolean {
  return isForfeit && points === 0;
}

export function seatedIn({ tables }: Readonly<Tournament>): Set<EntrantId> {
  return new Set(tables.flatMap(({ entrants }) => entrants));
}

export function haveMet({ entrants }: Readonly<Tournament>, a: EntrantId, b: EntrantId): boolean {
  return at(entrants, a).games.some(([opponent]) => opponent === b);
}

/** Those of the draw with one of these statuses. */
export function withStatus(tournament: Readonly<Tournament>, ...statuses: EntrantStatus[]): EntrantId[] {
  return tournament.draw.filter((id) => statuses.includes(at(tournament.entrants, id).status));
}

/** What a match's ranks bring to one seat. */
export function pointsFor(ranks: readonly number[], seat: number): number {
  return ranks[seat] !== 0 ? 0 : ranks[1 - seat] === 0 ? 0.5 : 1;
}

/** The count that a match with these points adds to. */
export function countFor(points: number): "wins" | "draws" | "losses" {
  return points === 1 ? "wins" : points === 0 ? "losses" : "draws";
}
