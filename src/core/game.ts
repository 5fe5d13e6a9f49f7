import type { Daily } from "./daily.ts";
import type { Encoding } from "./learning.ts";
import type { Picture } from "./picture.ts";
import type { Outcome, Player, TurnMessage } from "./protocol.ts";
import type { Random } from "./random.ts";
import type { Result } from "./result.ts";
import type { Judgement, Reviewing, Skill } from "./review.ts";
import type { GameTypes, Rules, Seat, Situation } from "./rules.ts";
import type { RawSettings, Setting } from "./settings.ts";

/** A game as its author writes it. Whatever is left out takes a default when the game is loaded. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  /** Its name in commands, records and messages. */
  readonly id: string;
  readonly title: string;
  readonly seats: { readonly min: number; readonly max: number };
  /** Whether anything is hidden from a seat: a hand, a face-down deck, or moves that are made at once. */
  readonly hasSecrets: boolean;
  readonly rules: Rules<T>;
  /** Earlier versions of the rules, oldest first. A match keeps the version that it began with. */
  readonly formerRules?: readonly Rules<T>[];
  readonly tagline?: string;
  readonly settings?: readonly Setting[];
  readonly wording?: Partial<Sentences<T>>;
  /** Describes a position, for a game that has no screens of its own. */
  draw?(view: T["view"], audience: Audience<T>): Picture;
  /** Opponents by level, weakest first. */
  readonly bots?: Readonly<Record<string, Level<T>>>;
  /** For games that continue after a player is eliminated: whether this seat has been. */
  isOut?(view: T["view"], seat: Seat): boolean;
  /** The expert's move from a person's own view, given every event so far. */
  hint?(
    situation: Situation<T>,
    events: readonly T["event"][],
    random: Random,
    players?: readonly Player[],
  ): Hint;
  /** For `sampleMatch`: a list of moves that leads to this view and these events. Hidden moves are drawn at random. */
  sampler?(
    situation: Situation<T>,
    events: readonly T["event"][],
    random: Random,
    seats: number,
  ): Result<readonly SampledMove[]>;
  /** For Gymnasium: how the positions and moves of a config are put into numbers. */
  learning?(config: T["config"]): Encoding<T>;
}

/** Everything that the rest of the project knows about a game: its definition with no gaps, and what only a built-in game has. */
export interface Game<T extends GameTypes = GameTypes> extends GameDefinition<T> {
  readonly tagline: string;
  readonly settings: readonly Setting[];
  readonly wording: Wording<T>;
  readonly bots: Readonly<Record<string, Level<T>>>;
  /** For games with a leaderboard: what a seat scored, and the board size that it competes on. */
  readonly leaderboard?: {
    size(config: T["config"]): number;
    score(view: T["view"], seat: Seat): number;
  };
  readonly arena?: ArenaRules<T>;
  /** Fetches what the expert and hints need, where the browser leaves that out of its first load. */
  loadExpert?(): Promise<void>;
  /** For games whose defaults or limits differ online: it stands in for `rules.configure` there. */
  configureOnline?(raw: unknown): Result<T["config"]>;
  /** Multiplies the clock's time for the current move, such as by 4 for placing a fleet. */
  clockFactor?(view: T["view"], events: readonly T["event"][]): number;
  /** For games with a rating: the points that a seat has gained in this match so far. */
  ratingGain?(view: T["view"], seat: Seat): number;
  /** Summarises a person's finished matches, newest first, as plain data for the expert. */
  study?(past: readonly PastMatch<T>[], config: T["config"]): unknown;
  /** It is loaded when it is needed, since it is a large part of a game's code. */
  reviewer?(): Promise<Reviewer<T>>;
  readonly skill?: Skill;
  readonly daily?: Daily<T>;
  /** Of a loaded game: makes a change to a match, and ends the match instead if the game fails. */
  contain?(match: Refereed, change: () => Result): Result;
  /** Of a game that the command has loaded: its code as a script for browsers, and a hash of that. */
  readonly source?: { readonly script: string; readonly digest: string };
}

/** The part of a `Match` that `contain` needs. */
export interface Refereed {
  readonly header: { readonly players: readonly Player[] };
  readonly step: number;
  readonly toMove: readonly Seat[];
  readonly outcome: Outcome | undefined;
  readonly game: Pick<Game, "title" | "rules">;
  view(viewer: Seat | null): unknown;
  situation(seat: Seat): Situation<GameTypes>;
  checkpoint(): () => void;
  abandon(error: string): void;
}

export interface Reviewer<T extends GameTypes = GameTypes> {
  /** What was luck, what was skill and what to do better, for one seat. */
  review(match: ReviewedMatch<T>): Reviewing;
  /** Judges the seat's move at one step. It is used when a person retries a mistake. */
  judge(match: ReviewedMatch<T>, step: number): Judgement;
}

/** How a game is played and judged in a tournament of bots. */
export interface ArenaRules<T extends GameTypes> {
  /** Adds to the rule flags that were given. A match of bots must end by itself. */
  settings?(given: RawSettings): RawSettings;
  /**
   * A finer statistic than wins, such as shots to sink a fleet. Over a bot's matches it is `scale *
   * sum(amount) / sum(outOf)`.
   */
  readonly measure?: {
    readonly label: string;
    readonly scale: number;
    readonly isLowerBetter?: boolean;
    /** Whether both seats' amounts are parts of one `outOf`, and more is better. The lead then shows who plays better. */
    readonly isZeroSum?: boolean;
    /** Both are whole numbers. It is called only for two-seat matches that were played to the end. */
    of(match: PastMatch<T>): { readonly amount: number; readonly outOf: number };
  };
}

/** An entry without its step, which the match supplies. */
export type SampledMove =
  | { readonly seat: Seat | "chance"; readonly move: string }
  | { readonly type: "resign"; readonly seat: Seat };

export type Sampler<T extends GameTypes> = NonNullable<Game<T>["sampler"]>;

/** One built-in opponent. */
export interface Level<T extends GameTypes = GameTypes> {
  /** How it plays, in a few words. */
  readonly style: string;
  /** Makes a bot for one match, so that no state carries over from the last. */
  create(context: BotContext<T>): Bot<T>;
}

/** What a bot knows before its first turn: the `start` message, with a random generator made from its seed. */
export interface BotContext<T extends GameTypes> {
  readonly config: T["config"];
  readonly seat: Seat;
  readonly seats: number;
  readonly random: Random;
  /** Who sits in each seat, if the bot was told. */
  readonly players?: readonly Player[];
  /** What `study` made of each seat's past; `null` or missing for a stranger. */
  readonly memory?: readonly unknown[];
}

export interface Bot<T extends GameTypes = GameTypes> {
  /** Answers a turn with a move, as a person would type it. */
  move(turn: Pick<TurnMessage<T>, "view" | "events">): string;
}

export interface Hint {
  readonly move: string;
  /** One line. */
  readonly reason: string;
}

/** The match and the reader that a sentence is for. `seat` is called "you"; if it is `null`, everyone is named. */
export interface Audience<T extends GameTypes> {
  readonly config: T["config"];
  readonly players: readonly Player[];
  readonly seat: Seat | null;
}

/** One seat's information about a match, for reviewing it. If the match is unfinished, the view is the public one. */
export interface PastMatch<T extends GameTypes> extends Audience<T> {
  readonly seat: Seat;
  readonly view: T["view"];
  readonly events: readonly T["event"][];
  readonly outcome: Outcome | undefined;
}

/** A past match whose moves can be named by their steps. */
export interface ReviewedMatch<T extends GameTypes> extends PastMatch<T> {
  /** For each event, the record's `step` in which it happened. */
  readonly eventSteps: readonly number[];
}

/** The sentences of a game, shared by every front end. */
interface Sentences<T extends GameTypes> {
  /** The rules. `readFile` gives the text of one of the package's own files. */
  rules(config: T["config"], readFile: (name: string) => string): string;
  /** The variant in a few words, for lists of matches. */
  variant(config: T["config"]): string;
  event(event: T["event"], audience: Audience<T>): string[];
  /** A move in words, where its notation is hard to read. */
  move?(move: string, audience: Audience<T>): string;
  /** Announces the result of a match that was played to the end, or of an endless match that a player left. */
  outcome(outcome: Outcome, view: T["view"], audience: Audience<T>): string[];
}

/** A game's sentences, and how its own screens pace them. */
export interface Wording<T extends GameTypes> extends Sentences<T> {
  /** Whether a screen pauses at this event, so that the player can read it. */
  pausesAt?(event: T["event"]): boolean;
  /**
   * For a log or a status line: which events make one move, as a salvo's do, and a sentence that sums them up.
   * Where it gives no sentence, the lines of `event` are used.
   */
  readonly digest?: {
    joins(earlier: T["event"], later: T["event"], config: T["config"]): boolean;
    line(events: readonly T["event"][], audience: Audience<T>): string | undefined;
  };
}

/** The games that a program offers. Its entry point chooses them. */
export type Games = readonly Game[];
