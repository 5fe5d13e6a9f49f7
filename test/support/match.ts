import type { Game } from "../../src/core/game.ts";
import { makeHeader } from "../../src/core/header.ts";
import { range } from "../../src/core/lists.ts";
import { Match } from "../../src/core/match.ts";
import { type Result, unwrap } from "../../src/core/result.ts";
import type { GameTypes } from "../../src/core/rules.ts";

const NAMES = ["Ann", "Bob", "Cy", "Di"];

/** A match between people, with no dealer: the test plays chance itself, or calls `dealWith`. */
export function newMatch<T extends GameTypes>(game: Game<T>, config = {}, seats = 2): Match<T> {
  const players = range(seats).map((seat) => ({ name: NAMES[seat] as string }));
  return new Match(game, unwrap(makeHeader(game, { config, players })));
}

export function deal(match: Match, move: string): Result {
  return match.accept({ step: match.step, seat: "chance", move });
}

/** Plays each move for whoever is next. */
export function playAll(match: Match, moves: readonly string[]): void {
  for (const move of moves) unwrap(match.play(match.toMove[0] ?? -1, move));
}

export function reasonOf(result: Result<unknown>): string {
  return result.ok ? "(accepted)" : result.message;
}
