import { at } from "../core/lists.ts";
import { hasGone, pointsOf, wasMissed } from "./entrants.ts";
import { formats } from "./formats.ts";
import { strengthOf } from "./ladder.ts";
import type { EntrantId, EntrantStatus, Tournament } from "./types.ts";

export interface Standing {
  readonly player: EntrantId;
  readonly name: string;
  readonly level?: string;
  readonly bot?: boolean;
  readonly status: EntrantStatus;
  /** From 1. Entrants who are equal in everything share a rank. */
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly byes: number;
  /** The value of each criterion that the standings are sorted by. */
  readonly order: readonly number[];
  /** In a ladder: the Glicko-2 rating, and twice its deviation, which is its 95% margin of error. */
  readonly strength?: number;
  readonly uncertainty?: number;
}

/** The entrants in the draw. Before the start, those who would be in it. */
export function fieldOf({ status, draw, entrants }: Readonly<Tournament>): EntrantId[] {
  return status === "waiting" || draw.length === 0
    ? [...entrants.keys()].filter((id) => !hasGone(at(entrants, id)))
    : draw;
}

function compare(a: readonly number[], b: readonly number[]): number {
  const first = a.findIndex((value, index) => value !== b[index]);
  return first < 0 ? 0 : at(b, first) - at(a, first);
}

/** Best first. The last tie-break is having missed fewer matches, and equals stand in the order in which they entered. */
export function standingsOf(tournament: Readonly<Tournament>): Standing[] {
  const { order: criteria, decider = () => () => 0 } = formats[tournament.format];
  const attendance = (id: EntrantId): number => -at(tournament.entrants, id).games.filter(wasMissed).length;
  const measures = [
    ...criteria.map((criterion) => criterion.in(tournament)),
    decider(tournament),
    attendance,
  ];
  const sorted = fieldOf(tournament)
    .map((id) => ({ id, order: measures.map((measure) => measure(id)) }))
    .sort((a, b) => compare(a.order, b.order) || a.id - b.id);
  let rank = 1;
  return sorted.map(({ id, order }, place) => {
    if (place > 0 && compare(order, at(sorted, place - 1).order) !== 0) rank = place + 1;
    const entrant = at(tournament.entrants, id);
    const { player, status, wins, draws, losses, byes } = entrant;
    const { rating, rd } = strengthOf(entrant);
    const strength = tournament.format === "ladder" && {
      strength: Math.round(rating),
      uncertainty: Math.round(2 * rd),
    };
    return {
      player: id,
      ...player,
      status,
      rank,
      points: pointsOf(entrant),
      wins,
      draws,
      losses,
      byes,
      order: order.slice(0, criteria.length),
      ...strength,
    };
  });
}
