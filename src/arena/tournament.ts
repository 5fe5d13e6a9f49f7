/** What a tournament is, and which matches it is made of. All of it can be sent to a worker. */

import type { BotSpec } from "../agents/bot-spec.ts";
import { at, range } from "../core/lists.ts";
import type { ForfeitReason, Player } from "../core/protocol.ts";
import { deriveSeed } from "../core/random.ts";

export interface Tournament {
  readonly game: string;
  readonly config: unknown;
  readonly entrants: readonly BotSpec[];
  /** The number of matches for each pairing. */
  readonly matches: number;
  readonly seed: string;
  readonly timeMs: number;
  /** Whether to stop as soon as it is known which of two bots is better. */
  readonly untilSure?: boolean;
  /** The folders for records and for transcripts. */
  readonly records?: string;
  readonly log?: string;
}

/** Two bots that meet, by their places in the list. Its sides are 0 and 1, in this order. */
export type Pairing = readonly [number, number];

/** One match: the `index`-th of its pairing, from 0. Matches 0 and 1 are a pair, and so on. */
export interface MatchId {
  readonly pairing: Pairing;
  readonly index: number;
}

/** Matches of one pairing, played in a row by one worker. It starts at the first match of a pair. */
export interface Batch extends MatchId {
  readonly count: number;
}

export interface Fault {
  readonly reason: ForfeitReason;
  readonly step: number;
  readonly detail: string;
  /** The end of the bot's standard error. A match that was read from its record has none. */
  readonly stderr: readonly string[];
  readonly transcript?: string;
}

/** How a match went for one side. */
export interface SideResult {
  /** 2 for a win, 1 for a draw and 0 for a loss. */
  readonly halfPoints: number;
  readonly measure?: { readonly amount: number; readonly outOf: number };
  readonly fault?: Fault;
  readonly timing?: Timing;
}

export interface Timing {
  moves: number;
  totalMs: number;
  longestMs: number;
}

export interface MatchResult extends MatchId {
  readonly sides: readonly SideResult[];
  /** The text of its record, if that has yet to be written. */
  readonly record?: string;
}

export function pairingsOf(bots: number): Pairing[] {
  return range(bots).flatMap((first) =>
    range(bots - first - 1).map((gap) => [first, first + gap + 1] as const),
  );
}

/** The seat of a side, which is also the side in a seat: the second match of a pair swaps them. */
export function seatOf({ index }: MatchId, side: number): number {
  return (side + index) % 2;
}

/** The places in the list of the bots in seats 0 and 1. */
export function seatingOf(matchId: MatchId): number[] {
  return range(2).map((seat) => at(matchId.pairing, seatOf(matchId, seat)));
}

/** `1-3-000017`: the two bots and the match, all counted from 1. */
export function formatMatchId({ pairing, index }: MatchId): string {
  return `${pairing[0] + 1}-${pairing[1] + 1}-${String(index + 1).padStart(6, "0")}`;
}

/**
 * A pair shares its deal. It does not share the bots' seeds, or each bot would come to the second
 * match knowing its opponent's random numbers.
 */
export function seedsOf({ seed }: Tournament, { pairing, index }: MatchId): { deal: string; bots: string } {
  return {
    deal: deriveSeed(seed, `deal ${pairing} ${Math.floor(index / 2)}`),
    bots: deriveSeed(seed, `bots ${pairing} ${index}`),
  };
}

/** Numbers the names that would otherwise be the same. */
export function withUniqueNames(entrants: readonly BotSpec[]): BotSpec[] {
  return entrants.map((entrant, place) => {
    const { name } = entrant.player;
    const isShared = entrants.filter(({ player }) => player.name === name).length > 1;
    const player: Player = { ...entrant.player, name: isShared ? `${name} #${place + 1}` : name };
    return { ...entrant, player };
  });
}
