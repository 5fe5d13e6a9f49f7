/** An online tournament as plain data. Nothing in this folder knows of servers, sockets or databases. */
import type { Player } from "../core/protocol.ts";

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

export interface Entrant {
  readonly player: Player;
  /** The hash of the token that holds this entrant's seat in each of their matches. */
  readonly key: string;
  status: EntrantStatus;
  wins: number;
  draws: number;
  losses: number;
  /** Each is worth a point. A walkover counts as one. */
  byes: number;
  /** How many more times they have had the first seat than the second. */
  firstSeats: number;
  /** Their finished matches, oldest first, with the points that each brought. A ladder keeps only the latest. */
  games: [opponent: EntrantId, points: number][];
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

/** A place in a bracket's round: an entrant, nobody, or not decided yet. */
export type Slot = EntrantId | "bye" | null;

export interface Tournament {
  readonly format: FormatName;
  status: "waiting" | "playing" | "ended";
  /** The organiser has ended it, or its time is up. The matches in play are finished first. */
  isEnding: boolean;
  /** The latest round to have begun. */
  round: number;
  /**
   * Before the start, the number of rounds that the organiser asked for, if any. After it, the actual number.
   * `null` in a ladder.
   */
  rounds: number | null;
  /** For a ladder. */
  readonly minutes: number | null;
  endsAt?: number;
  readonly entrants: Entrant[];
  /** Those who were there at the start, in the order of the draw. In a ladder, late-comers follow. */
  draw: EntrantId[];
  tables: LiveMatch[];
  matchCount: number;
  /** For a knockout: each round's slots, two for each match. The last round holds only the winner. */
  bracket?: Slot[][];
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
  readonly byes?: readonly EntrantId[];
  readonly bracket?: Slot[][];
  /** Nothing is left to pair. The tournament ends with its last match. */
  readonly isOver?: boolean;
}

export interface Criterion {
  readonly name: string;
  /** More is better. */
  of(entrant: EntrantId, tournament: Readonly<Tournament>): number;
}

/** A way of pairing and ranking. Its functions are pure. */
export interface Format {
  readonly maxEntrants: number;
  /** How many rounds there are for this many entrants, given what the organiser asked for. */
  rounds(entrants: number, wanted: number | null): number | null;
  plan(tournament: Readonly<Tournament>, moment: Moment): Plan;
  /** What the standings are sorted by, the most important first. */
  readonly order: readonly Criterion[];
}
