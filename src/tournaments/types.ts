/** An online tournament as plain data. Nothing in this folder knows of servers, sockets or databases. */
import type { Player } from "../core/protocol.ts";
import type { Result } from "../core/result.ts";

export const FORMATS = ["round-robin", "swiss", "knockout", "ladder"] as const;
export type FormatName = (typeof FORMATS)[number];

export const MAX_SWISS_ROUNDS = 20;
/** A ladder with no time limit ends after this long, which covers a school term. */
export const MAX_MINUTES = 180 * 24 * 60;

/** What a tournament is opened with. */
export interface TournamentTerms {
  readonly title: string;
  readonly format: FormatName;
  readonly game: string;
  readonly config: unknown;
  readonly clockMs: number | null;
  /** For a Swiss; `null` leaves it to the number of players. */
  readonly rounds: number | null;
  /** For a ladder; `null` runs it until the organiser ends it. */
  readonly minutes: number | null;
}

/** An entrant's place in the list of entrants, which never changes. */
export type EntrantId = number;

/** `away`: paused automatically after missing a match. `removed`: taken out by the organiser. */
export type EntrantStatus = "active" | "paused" | "away" | "left" | "removed";

/** A Glicko-2 rating. */
export interface Strength {
  readonly rating: number;
  readonly rd: number;
  readonly vol: number;
}

/** A finished match, for one of its entrants. Release 1.1 stored only the first two parts. */
export type Encounter = [opponent: EntrantId, points: number, round?: number, isForfeit?: boolean];

export interface Entrant {
  readonly player: Player;
  /** The hash of the token that holds this entrant's seat in each of their matches. */
  readonly key: string;
  status: EntrantStatus;
  /** A person who has had the tournament on a screen, and so needs breaks, and time to wake a phone. */
  hasScreen?: boolean;
  wins: number;
  draws: number;
  losses: number;
  /** Each is worth a point. A walkover counts as one. */
  byes: number;
  /** The round of their latest bye. */
  byeRound?: number;
  /** Whom they were given a walkover against. */
  walkovers?: EntrantId[];
  /** How many more times they have had the first seat than the second. */
  firstSeats: number;
  /** Their finished matches, oldest first. A ladder keeps only the latest. */
  games: Encounter[];
  /** In a ladder. */
  strength?: Strength;
  /** In a ladder: matches since they last connected, and the time until which they rest. */
  streak?: number;
  restsUntil?: number;
}

export interface Pair {
  readonly round: number;
  readonly entrants: readonly [EntrantId, EntrantId];
}

/** A match in play. Its entrants are in the order of their seats. */
export interface LiveMatch extends Pair {
  readonly id: string;
  /** Counted from 0 over the whole tournament. */
  readonly number: number;
}

export interface FinishedMatch extends LiveMatch {
  /** By seat, 0 for a win or a draw. Both have 1 if both have lost. */
  readonly ranks: readonly number[];
}

/** A match whose result the organiser has changed. */
export interface Correction extends FinishedMatch {
  /** The ranks that it ended with. */
  readonly was: readonly number[];
}

/** The time before the next matches open or, if it is held with nothing left to pair, before the end. */
export interface Break {
  /** What would open now. It follows every change until the break is over. */
  readonly pairs: readonly Pair[];
  readonly byes: readonly EntrantId[];
  /** The paused entrants without whom nothing is paired. */
  readonly waitsFor: readonly EntrantId[];
  /** Not even the organiser can go on without them. */
  readonly needsThem?: boolean;
  /** Absent while it is held, or waits for entrants. */
  readonly endsAt?: number;
}

/** A place in a bracket's round: an entrant, nobody, or not decided yet. */
export type Slot = EntrantId | "bye" | null;

export interface Tournament {
  readonly format: FormatName;
  status: "waiting" | "playing" | "ended";
  /** The organiser has ended it, or its time is up. The matches in play are finished first. */
  isEnding: boolean;
  /** The latest round to have begun. */
  round: number;
  /** For a Swiss: the number of rounds that the organiser asked for, if any. */
  readonly askedRounds: number | null;
  /** From the start, the actual number, which late-comers can raise. `null` in a ladder. */
  rounds: number | null;
  /** For a ladder. */
  readonly minutes: number | null;
  endsAt?: number;
  readonly entrants: Entrant[];
  /** Those who were there at the start, in the order of the draw. Late-comers follow. */
  draw: EntrantId[];
  tables: LiveMatch[];
  matchCount: number;
  /** For a knockout: each round's slots, two for each match. The last round holds only the winner. */
  bracket?: Slot[][];
  break?: Break;
  /** The organiser keeps new matches from opening, and the tournament from ending by itself. */
  isHeld?: boolean;
  /** The organiser has just said to go on, without a break and without waiting for anybody. */
  isHurried?: boolean;
  /** The latest last. */
  corrections?: Correction[];
  /** Absent if release 1.1 started it. Its tie-breaks then ignore unplayed rounds, so that its places stand. */
  countsUnplayed?: boolean;
}

/** What a format is told of the world. */
export interface Moment {
  readonly now: number;
  /** The entrants who are connected. */
  readonly present: ReadonlySet<EntrantId>;
}

/** What should happen next. */
export interface Plan {
  readonly pairs: readonly Pair[];
  /** They are given when the pairs' matches open. */
  readonly byes?: readonly EntrantId[];
  /** They are given at once, unless the tournament is held. */
  readonly walkovers?: readonly (readonly [winner: EntrantId, over?: EntrantId])[];
  readonly waitsFor?: readonly EntrantId[];
  readonly needsThem?: boolean;
  readonly bracket?: Slot[][];
  /** Nothing is left to pair. The tournament ends with its last match. */
  readonly isOver?: boolean;
}

export interface Criterion {
  readonly name: string;
  /** Returns a function that gives an entrant's value. More is better. */
  in(tournament: Readonly<Tournament>): (entrant: EntrantId) => number;
}

/** A way of pairing and ranking. Its functions are pure. */
export interface Format {
  readonly maxEntrants: number;
  /** How many rounds there are for this many entrants, given what the organiser asked for. */
  rounds(entrants: number, wanted: number | null): number | null;
  plan(tournament: Readonly<Tournament>, moment: Moment): Plan;
  /** What the standings are sorted by, the most important first. */
  readonly order: readonly Criterion[];
  /** Separates those who are equal in all of these. It is not shown. */
  readonly decider?: Criterion["in"];
  /** For a format with a bracket: the bracket with a match's result changed, or why that cannot be. */
  redraw?(tournament: Readonly<Tournament>, correction: Correction): Result<Slot[][]>;
}
