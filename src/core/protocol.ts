/** The messages that every seat gets, whoever sits in it. */
import type { GameTypes, Seat } from "./rules.ts";

export const PROTOCOL_VERSION = 1;

/** The extra time for an outside bot's first reply. */
export const START_UP_MS = 5000;

/** The memory that a confined bot may use, unless the arena is told otherwise. */
export const BOT_MEMORY_MB = 512;

export interface Player {
  readonly name: string;
  /** The level of a built-in opponent. */
  readonly level?: string;
  /** Marks an outside program. */
  readonly bot?: boolean;
}

export function isPerson(player: Player): boolean {
  return player.level === undefined && !player.bot;
}

export const FORFEIT_REASONS = ["time", "illegal", "crash"] as const;
export type ForfeitReason = (typeof FORFEIT_REASONS)[number];

export const END_REASONS = ["rules", "resign", "left", ...FORFEIT_REASONS] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Outcome {
  /** Each seat's final place: 0 is first, and tied seats have the same rank. */
  readonly ranks: readonly number[];
  readonly reason: EndReason;
  /** What went wrong, if a bug in a loaded game ended the match. All seats then rank first, by reason of a `crash`. */
  readonly error?: string;
}

/** The seat that came first alone, if one did. */
export function winnerOf({ ranks }: Pick<Outcome, "ranks">): Seat | undefined {
  const first = ranks.indexOf(0);
  return first >= 0 && first === ranks.lastIndexOf(0) ? first : undefined;
}

/** Adds a match's outcome, if it has one, to each seat's count of wins in a series of rematches. */
export function seriesAfter(series: readonly number[], outcome: Outcome | undefined): readonly number[] {
  return outcome ? series.map((wins, seat) => (seat === winnerOf(outcome) ? wins + 1 : wins)) : series;
}

export interface StartMessage<T extends GameTypes = GameTypes> {
  readonly type: "start";
  readonly protocol: number;
  readonly game: string;
  /** `null` for a spectator. */
  readonly seat: Seat | null;
  readonly seats: number;
  readonly players: readonly Player[];
  readonly config: T["config"];
  /** A seed for the bot's own random numbers. It reveals nothing about the deal. */
  readonly seed?: string;
  /** What the game's `study` made of the opponents' past matches, by seat. */
  readonly memory?: readonly unknown[];
}

interface News<T extends GameTypes> {
  readonly view: T["view"];
  /** What has happened since this seat's last message, its own moves included. */
  readonly events: readonly T["event"][];
}

export interface TurnMessage<T extends GameTypes = GameTypes> extends News<T> {
  readonly type: "turn";
  readonly step: number;
  readonly timeMs?: number;
  readonly legal?: readonly string[];
}

/** A `turn` for a seat that has nothing to do. */
export interface UpdateMessage<T extends GameTypes = GameTypes> extends News<T> {
  readonly type: "update";
  readonly step: number;
  readonly toMove: readonly Seat[];
}

export interface EndMessage<T extends GameTypes = GameTypes> extends News<T>, Outcome {
  readonly type: "end";
}

export type SeatMessage<T extends GameTypes = GameTypes> =
  StartMessage<T> | TurnMessage<T> | UpdateMessage<T> | EndMessage<T>;
