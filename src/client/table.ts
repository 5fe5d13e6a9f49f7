/** A seat at a match as every screen sees it, whether the match is local, remote or a replay. */
import type { Audience, Game, Hint } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import type { Outcome, Player } from "../core/protocol.ts";
import type { Random } from "../core/random.ts";
import type { FaultEntry, StderrEntry } from "../core/record.ts";
import type { Result } from "../core/result.ts";
import type { GameTypes, Seat } from "../core/rules.ts";
import type { SealedMove } from "../core/seal.ts";
import type { OnlineState } from "./online/state.ts";

/** What a daily challenge, or a mistake that is tried again, adds to a match. */
export interface Exercise {
  readonly kind: "daily" | "retry";
  readonly title: string;
  /** What is asked, until the person has moved, or how they did. Often there is nothing to say. */
  readonly remark: readonly string[];
  /** Of a daily challenge. */
  readonly date?: string;
  /** Of a retry: how many events led up to its position. */
  readonly eventsBefore?: number;
  readonly hasMoved: boolean;
  /** The score so far, in a few words. */
  readonly tally?: string;
}

/** One moment of a match. A screen draws from this, and never from the match's state. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly config: T["config"];
  readonly players: readonly Player[];
  /** The seats of the people at this screen: none when watching, several when they share it. */
  readonly people: readonly Seat[];
  /** Whose view this is. `null` is the public view. */
  readonly seat: Seat | null;
  readonly step: number;
  readonly view: T["view"];
  /** What has happened since the frame before. */
  readonly events: readonly T["event"][];
  /** Every event so far. A live table lets this one array grow, instead of copying it for each frame. */
  readonly history: readonly T["event"][];
  readonly toMove: readonly Seat[];
  /** Whether the table waits for a move from `seat`. */
  readonly isMyTurn: boolean;
  /** The person to pass the screen to. The view stays public until `showView`. */
  readonly handOver?: Seat;
  readonly outcome?: Outcome;
  /** What `seat` last gave to `keepDraft`, until its move is made. */
  readonly draft?: string;
  /** By seat, for people in a game with ratings. */
  readonly ratings?: readonly (bigint | undefined)[];
  /** Matches won by each seat since the first of these rematches, this one included. */
  readonly series?: readonly number[];
  readonly isPractice?: boolean;
  /** The computer's hidden moves: those still closed, and the latest to have been opened. */
  readonly seals?: {
    readonly closed: readonly Pick<SealedMove, "step" | "seat" | "sha256">[];
    readonly opened: readonly SealedMove[];
  };
  /** Only in a replay: what outside bots wrote to standard error since the frame before, and why any forfeited. */
  readonly botNotes?: readonly (StderrEntry | FaultEntry)[];
  readonly exercise?: Exercise;
  /** Only at a match that a server referees. */
  readonly online?: OnlineState;
}

export interface Table<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly frame: Frame<T>;
  /** The match's id in this device's history, once it has been saved there. */
  readonly savedAs: string | undefined;
  /** For choices made on a person's behalf, such as a random fleet. A seeded game repeats them. */
  readonly dice: Random;
  /** Calls the listener with each new frame. Returns a function that unsubscribes. */
  subscribe(listener: (frame: Frame<T>) => void): () => void;
  /** Plays for the frame's seat. A refusal says why, and changes nothing. */
  move(text: string): Promise<Result>;
  /** Keeps a half-made move, so that leaving does not lose it. */
  keepDraft(text: string): void;
  /** Says that the person named by `handOver` now has the screen. */
  showView(): void;
  /** Hides the view of whoever has a shared screen, until the next `showView`. */
  hideView?(): void;
  /** Resigns the frame's seat. */
  resign(): Promise<Result>;
  /** The expert's move from this seat's view. It makes the match a practice match. */
  hint(): Promise<Result<Hint>>;
  /** Stores all that has happened. A failure is a warning on the device, and play goes on. */
  save(): Promise<void>;
  /** Once it has ended: the whole match, to replay, review, verify or export. */
  finished(): Promise<Result<Match<T>>>;
  /** Closes this table, and opens one for the same players and rules. A local one can take another level. */
  rematch(level?: string): Promise<Table<T>>;
  /** Online, while a seat is empty: fills it with a computer of this level. */
  addComputer?(level: string): Promise<Result>;
  /** Online, while a seat is empty: withdraws the link. Only the host can. */
  cancel?(): Promise<Result>;
  /** Online, where the others must agree to a rematch: takes the request back. */
  withdrawRematch?(): void;
  /** Leaves and saves. An endless match ends, unless `isEnding` is false. Any other can be resumed. */
  close(options?: { readonly isEnding?: boolean }): Promise<void>;
}

/** Who is reading. Sentences say "you" only when one person has the screen to themself. */
export function audienceOf<T extends GameTypes>({ config, players, people }: Frame<T>): Audience<T> {
  return { config, players, seat: people.length === 1 ? (people[0] ?? null) : null };
}
