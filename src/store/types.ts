/** What is kept between games, wherever it is kept: in SQL and a text file, or in a browser. */
import type { Outcome, Player } from "../core/protocol.ts";
import type { SealedMove } from "../core/seal.ts";

/** Stands for one of a device's players, whatever they are called now. */
export type PlayerId = string;

/** Enough of a match to list it and to rank it, without reading its record. */
export interface MatchSummary {
  readonly id: string;
  readonly game: string;
  readonly variant: string;
  readonly players: readonly Player[];
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly updatedAt: number;
  readonly steps: number;
  readonly practice: boolean;
  /** By seat: which of this device's players sat there, or null. Releases 1.0 and 1.1 did not save it. */
  readonly playerIds?: readonly (PlayerId | null)[];
  /** By seat: the rating points that it has earned. Releases 1.0 and 1.1 did not save them. */
  readonly gains?: readonly number[];
  /** Of an online match: the seat that this device had. */
  readonly ownSeat?: number;
  /** Of a match that was played on in two places: the id of the other. Only one of them counts. */
  readonly copyOf?: string;
  /** Set while no person has made a move, or begun one. */
  readonly isUntouched?: true;
  /** Absent while the match is unfinished. */
  readonly outcome?: Outcome;
  /** Of a daily challenge. It has a score once it has been played to its end. */
  readonly daily?: { readonly date: string; readonly late?: boolean; readonly score?: number };
  /** In a finished match of a game with a leaderboard: the board's size, and the scores by seat. */
  readonly leaderboard?: { readonly size: number; readonly scores: readonly number[] };
}

/** What resuming a match needs besides its record. Notes are private, and never exported. */
export interface Notes {
  /** The computer's moves that are sealed but not yet played. */
  readonly sealed?: readonly SealedMove[];
  /** Half-made moves by seat, such as the ships placed so far. */
  readonly drafts?: Readonly<Record<number, string>>;
  /** Matches won by each seat in the rematches before this one. */
  readonly series?: readonly number[];
  readonly seed?: string;
  readonly fresh?: boolean;
  /** The command that runs an outside opponent. */
  readonly opponent?: string;
  readonly ratingFile?: string;
}

export interface SavedMatch {
  readonly summary: MatchSummary;
  readonly notes: Notes;
  /** The sequence number of the next save, counted from 0. */
  readonly seq: number;
  /** Lines of the record: all of them when loading, the new ones when saving. */
  readonly lines: string;
  /** When saving: the lines are a whole record, which takes the place of the one that is there. */
  readonly isWhole?: boolean;
}

/** What tells who played a match. */
export type Seating = Pick<MatchSummary, "players" | "playerIds" | "ownSeat" | "daily">;

/** The latest `count` matches of a game that have a move in them, by players who pass a test. */
export interface MatchSearch {
  readonly game: string;
  readonly count: number;
  accepts(seating: Seating): boolean;
}

/** Every method fails with an `Error` whose message is fit to show, if the storage does. */
export interface MatchStore {
  /**
   * Appends to a match's log, all or nothing. If another writer took that `seq` first, it is a conflict.
   * `isLastTry` asks a store that has stopped waiting for another program's lock to wait once more.
   */
  save(update: SavedMatch, isLastTry?: boolean): Promise<"saved" | "conflict">;
  /** Like `save` for each of several different matches, but in one transaction, which is much quicker. */
  saveAll(updates: readonly SavedMatch[]): Promise<("saved" | "conflict")[]>;
  load(id: string): Promise<SavedMatch | undefined>;
  /** Deletes a match, if it is there. The next save of a table that still has it open is a conflict. */
  remove(id: string): Promise<void>;
  /** The most recently played first. Given a search, a store may leave out all that it does not ask for. */
  list(search?: MatchSearch): Promise<MatchSummary[]>;
  /** Small JSON values by key, such as the last choices made. */
  read(key: string): Promise<unknown>;
  write(key: string, value: unknown): Promise<void>;
}

export interface Rating {
  readonly name: string;
  readonly score: bigint;
}

/** Ratings by name. It never fails: it warns, and keeps in memory what it cannot store. */
export interface RatingStore {
  /** If the ratings are in a file: what to give `Device.ratings` to get them again. */
  readonly source?: string;
  /** When that file was last written. */
  changedAt?(): number | undefined;
  read(name: string): Promise<bigint>;
  add(name: string, points: number | bigint): Promise<void>;
  /** Moves a person's rating, if they have one, to another name, and adds it to any that is there. */
  rename(from: string, to: string): Promise<void>;
  /** Adds people who have no rating yet, all at once. */
  addPeople(ratings: readonly Rating[]): Promise<void>;
  /** Tries again to store what could not be stored. */
  flush(): Promise<void>;
  list(): Promise<Rating[]>;
}
