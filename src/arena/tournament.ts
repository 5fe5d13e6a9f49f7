/** What a tournament is, and which matches it is made of. All of it can be sent to a thread. */

import { at, range } from "../core/lists.ts";
import type { ForfeitReason } from "../core/protocol.ts";
import { deriveSeed } from "../core/random.ts";
import type { Contestant } from "./field.ts";

/** What a result depends on, besides its two bots. */
export interface Conditions {
  readonly game: string;
  /** The version of its rules. */
  readonly rules: number;
  /** Of a loaded game: a hash of its code. */
  readonly code?: string;
  readonly config: unknown;
  /** Decides every deal, so no record holds it. */
  readonly seed: string;
  /** A hash of the seed, which records hold in its place. */
  readonly league: string;
  readonly timeMs: number;
  readonly startMs: number;
}

export interface Entrant extends Contestant {
  /** Changes with the bot's code and with its confinement. A level's is its name. */
  readonly hash: string;
  /** Names its matches. It is the place in the list from 1, unless a league has given it another. */
  readonly number: number;
  /** Decides its seats and its deals. */
  readonly seedLabel: string | number;
  /** Whether its stored results are set aside, so that all its matches are played. */
  readonly playsAgain?: boolean;
}

/** What is kept of matches. */
export interface Outputs {
  /** The folders for records and for transcripts. */
  readonly records?: string;
  readonly log?: string;
  /** Whether a result comes with the text of its record. */
  readonly wantsRecords?: boolean;
}

export interface Tournament extends Conditions, Outputs {
  readonly entrants: readonly Entrant[];
  /** The number of matches for each pairing. */
  readonly matches: number;
  /** Whether to stop as soon as it is known which of two bots is better. */
  readonly untilSure?: boolean;
  /** If this is set, that many bots at the start of the list are fixed opponents. Each other bot meets only them. */
  readonly panel?: number;
  /** For `--grade`: what it is worth to be even with each of the panel. A pairing stops once that is clear. */
  readonly percents?: readonly number[];
}

/** The parts of a tournament that counting and reporting need. All can be recovered from its records. */
export type Lineup = Omit<Tournament, "rules" | "code" | "league" | "timeMs" | "startMs">;

/** Two bots that meet, by their places in the list. Its sides are 0 and 1, in this order. */
export type Pairing = readonly [number, number];

/** One match: the `index`-th of its pairing, from 0. Matches 0 and 1 are a pair, and so on. */
export interface MatchId {
  readonly pairing: Pairing;
  readonly index: number;
}

/** Matches of one pairing, played in a row by one referee. It starts at the first match of a pair. */
export interface Batch extends MatchId {
  readonly count: number;
}

/** A batch with all that a referee needs to play it. */
export interface Task extends Outputs {
  readonly conditions: Conditions;
  /** By side. */
  readonly bots: readonly Entrant[];
  readonly index: number;
  readonly count: number;
}

export interface Fault {
  readonly reason: ForfeitReason;
  readonly step: number;
  readonly detail: string;
  /** The end of the bot's standard error. */
  readonly stderr: readonly string[];
  readonly transcript?: string;
}

/** How a match went for one side. */
export interface SideResult {
  /** 2 for a win, 1 for a draw and 0 for a loss. If both sides forfeit, both lose. */
  readonly halfPoints: number;
  readonly measure?: { readonly amount: number; readonly outOf: number };
  readonly fault?: Fault;
  /** A match that was read from its record has none. */
  readonly timing?: Timing;
}

export interface Timing {
  moves: number;
  totalMs: number;
  longestMs: number;
}

export interface PlayedMatch {
  readonly sides: readonly SideResult[];
  /** What went wrong, if a bug in the game ended it. */
  readonly error?: string;
  /** The text of its record, if that has yet to be written. */
  readonly record?: string;
}

export type MatchResult = MatchId & PlayedMatch;

/** A task's results in order, and how long they took. If it was stopped, the later results are missing. */
export interface PlayedBatch {
  readonly matches: readonly PlayedMatch[];
  readonly ms: number;
}

function conditionsOf({ game, rules, code, config, seed, league, timeMs, startMs }: Conditions): Conditions {
  return { game, rules, code, config, seed, league, timeMs, startMs };
}

export function everyPairing(bots: number): Pairing[] {
  return range(bots).flatMap((first) =>
    range(bots - first - 1).map((gap) => [first, first + gap + 1] as const),
  );
}

/** The pairings that play. Which bot is side 0 does not depend on the order of the list. */
export function pairingsOf({ entrants, panel }: Pick<Tournament, "entrants" | "panel">): Pairing[] {
  const pairings =
    panel === undefined
      ? everyPairing(entrants.length)
      : range(entrants.length - panel).flatMap((other) =>
          range(panel).map((fixed) => [fixed, panel + other] as const),
        );
  return pairings.map(([a, b]) => (at(entrants, a).seedLabel < at(entrants, b).seedLabel ? [a, b] : [b, a]));
}

/** The same for both orders of two bots. */
export function keyOf([a, b]: Pairing): string {
  return `${Math.min(a, b)},${Math.max(a, b)}`;
}

export function botsOf({ entrants }: Pick<Tournament, "entrants">, { pairing }: MatchId): Entrant[] {
  return pairing.map((place) => at(entrants, place));
}

export function taskOf(tournament: Tournament, batch: Batch): Task {
  const { records, log, wantsRecords } = tournament;
  const { index, count } = batch;
  return {
    conditions: conditionsOf(tournament),
    bots: botsOf(tournament, batch),
    index,
    count,
    records,
    log,
    wantsRecords,
  };
}

/** Turns a list by side into a list by seat, and back: the second match of a pair swaps them. */
export function bySeat<Item>(items: readonly Item[], index: number): readonly Item[] {
  return index % 2 === 0 ? items : items.toReversed();
}

/** `1-3-000017`: the numbers of the two bots, the lower first, and the match counted from 1. */
export function matchName(bots: readonly Pick<Entrant, "number">[], index: number): string {
  const numbers = bots.map(({ number }) => number).sort((a, b) => a - b);
  return `${numbers.join("-")}-${String(index + 1).padStart(6, "0")}`;
}

export function formatMatchId(tournament: Pick<Tournament, "entrants">, matchId: MatchId): string {
  return matchName(botsOf(tournament, matchId), matchId.index);
}

/**
 * A pair shares its deal. It does not share the bots' seeds, or each bot would come to the second
 * match knowing its opponent's random numbers.
 */
export function seedsOf(
  seed: string,
  bots: readonly Entrant[],
  index: number,
): { deal: string; bots: string } {
  const labels = bots.map(({ seedLabel }) => seedLabel);
  return {
    deal: deriveSeed(seed, `deal ${labels} ${Math.floor(index / 2)}`),
    bots: deriveSeed(seed, `bots ${labels} ${index}`),
  };
}
