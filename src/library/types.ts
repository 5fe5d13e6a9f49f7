/** The shapes that the library promises. They are narrower than those inside, which are free to change. */
import type { Outcome, Player, SeatMessage, StartMessage, TurnMessage } from "../core/protocol.ts";
import type { Result } from "../core/result.ts";
import type { Seat } from "../core/rules.ts";
import type { Battleship } from "../games/battleship/types.ts";
import type { GoldenRush } from "../games/golden-rush/types.ts";
import type { Rps } from "../games/rps/types.ts";

/** The registry of each game's types. Those of an added game can be merged into it. */
export interface TypesByGame {
  rps: Rps;
  battleship: Battleship;
  "golden-rush": GoldenRush;
}

export type GameId = keyof TypesByGame;
export type Config<Id extends GameId> = TypesByGame[Id]["config"];
export type View<Id extends GameId> = TypesByGame[Id]["view"];
export type GameEvent<Id extends GameId> = TypesByGame[Id]["event"];
export type Message<Id extends GameId> = SeatMessage<TypesByGame[Id]>;

export interface GameInfo {
  readonly id: GameId;
  readonly title: string;
  readonly seats: { readonly min: number; readonly max: number };
  /** The built-in opponents, weakest first. */
  readonly levels: readonly string[];
}

export interface MatchOptions<Id extends GameId> {
  /** One for each seat. By default, as few as the game allows. */
  readonly players?: readonly Player[];
  /** Fields that are left out take their defaults. Any may also be text, as its flag would take it. */
  readonly config?: { readonly [Key in keyof Config<Id>]?: Config<Id>[Key] | string };
  /** The same seed gives the same deal and the same bots' dice, within a release. */
  readonly seed?: string;
}

/** A match with its referee. Chance moves by itself. */
export interface Match<Id extends GameId> {
  readonly game: Id;
  readonly config: Config<Id>;
  readonly players: readonly Player[];
  readonly step: number;
  /** The seats that have yet to move in this step. */
  readonly toMove: readonly Seat[];
  readonly events: readonly GameEvent<Id>[];
  /** `undefined` until the match has ended. */
  readonly outcome: Outcome | undefined;
  /** All that a seat may know now; `null` is a spectator. */
  view(seat: Seat | null): View<Id>;
  /** A seat's legal moves, or `undefined` where they are too many to list. */
  legal(seat: Seat): readonly string[] | undefined;
  /** Plays a move as a person would type it. A refusal says why, and changes nothing. */
  play(seat: Seat, move: string): Result;
  resign(seat: Seat): Result;
  /** Ends an endless match. It does nothing to any other. */
  leave(): void;
  /** The message that opens the match for a seat. */
  start(seat: Seat): StartMessage<TypesByGame[Id]>;
  /** A seat's turn, with the events since it last asked for one. */
  turn(seat: Seat): TurnMessage<TypesByGame[Id]>;
  /** The text of a `.jsonl` file. Until the match has ended, it holds secrets. */
  record(): string;
  /** An independent match at the same point. Given the same moves, chance deals it the same. */
  clone(): Match<Id>;
}

/** A match of any game; check `game` to tell which. */
export type AnyMatch = { [Id in GameId]: Match<Id> }[GameId];

export interface Bot {
  /** Answers a turn with a move. It must be given every turn of its seat, in order. */
  move(turn: TurnMessage): string;
}
