/** Leaderboards and records of wins, worked out from the summaries of saved matches. */
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { type Outcome, winnerOf } from "../../core/protocol.ts";
import type { Seat } from "../../core/rules.ts";
import { foldName, listOf } from "../../core/text.ts";
import type { Rating } from "../../store/types.ts";
import type { SeatedMatch } from "../players/matches.ts";

const PLACES = 3;

export interface Place {
  readonly size: number;
  readonly name: string;
  readonly score: number;
  /** The computer's level, or else the opponent's name. */
  readonly against: string;
}

export interface WinRecord {
  readonly name: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** The finished matches of a game that count, oldest first. Practice and daily challenges do not. */
export function counting(summaries: readonly SeatedMatch[], game: Game): SeatedMatch[] {
  return summaries
    .filter((each) => each.game === game.id && each.outcome && !each.isSpare && !each.practice && !each.daily)
    .reverse();
}

/** For each size, the three best totals of people who won; best first, and the earlier of equals first. */
export function leaderboard(summaries: readonly SeatedMatch[], game: Game): Place[] {
  const places = counting(summaries, game).flatMap(({ outcome, players, names, leaderboard: board }) => {
    const winner = outcome && winnerOf(outcome);
    const name = names[winner ?? -1];
    if (!board || winner === undefined || !name) return [];
    const against = listOf(players.toSpliced(winner, 1).map((player) => player.level ?? player.name));
    const score = at(board.scores, winner);
    // A win on time or by resignation earns a place only if the winner was ahead.
    const isEarned =
      outcome?.reason === "rules" || board.scores.toSpliced(winner, 1).every((other) => score > other);
    return isEarned && score > 0 ? [{ size: board.size, name, score, against }] : [];
  });
  const taken = new Map<number, number>();
  return places
    .sort((a, b) => b.score - a.score)
    .filter(({ size }) => {
      taken.set(size, (taken.get(size) ?? 0) + 1);
      return (taken.get(size) ?? 0) <= PLACES;
    });
}

export function resultFor(outcome: Outcome, seat: Seat): "wins" | "draws" | "losses" {
  return winnerOf(outcome) === seat ? "wins" : outcome.ranks[seat] === 0 ? "draws" : "losses";
}

/** The top three over all sizes. */
export function allTime(places: readonly Place[]): Place[] {
  return places.slice(0, PLACES);
}

/** Each person's matches won, drawn and lost, the most wins first. */
export function winRecords(summaries: readonly SeatedMatch[], game: Game): WinRecord[] {
  const records = new Map<string, { name: string; wins: number; draws: number; losses: number }>();
  for (const { outcome, names, steps } of counting(summaries, game)) {
    if (!outcome || (steps === 0 && outcome.reason === "left")) continue;
    for (const [seat, name] of names.entries()) {
      if (name === null) continue;
      const record = records.get(foldName(name)) ?? { name, wins: 0, draws: 0, losses: 0 };
      records.set(foldName(name), record);
      record[resultFor(outcome, seat)]++;
    }
  }
  return [...records.values()].sort((a, b) => b.wins - a.wins || a.losses - b.losses);
}

export function highestFirst(ratings: readonly Rating[]): Rating[] {
  return ratings.toSorted((a, b) => Number(b.score > a.score) - Number(b.score < a.score));
}
