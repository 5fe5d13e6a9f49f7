/** A match is its record: a header, then one entry for everything that was decided. */
import type { ForfeitReason, Outcome, Player } from "./protocol.ts";
import type { Refusal } from "./result.ts";
import type { Seat } from "./rules.ts";

export const RECORD_FORMAT = 1;

export interface Header<Config = unknown> {
  readonly format: number;
  readonly game: string;
  readonly rules: number;
  readonly config: Config;
  readonly players: readonly Player[];
  /** Played with a chosen seed, so it counts for no rating or leaderboard. */
  readonly practice?: boolean;
  /** For a daily challenge: its date, `YYYY-MM-DD`, and whether it was begun on a later one. */
  readonly daily?: { readonly date: string; readonly late?: boolean };
  /** Tells apart matches with the same moves. Records of release 1.0, the arena and the library have no id or date. */
  readonly id?: string;
  /** When the match began, in ISO 8601. */
  readonly date?: string;
}

export interface MoveEntry {
  readonly type?: undefined;
  readonly step: number;
  readonly seat: Seat | "chance";
  readonly move: string;
  /** The salt of this move's seal, which lets anyone check the seal. */
  readonly salt?: string;
}

interface SeatEntry<Type extends string> {
  readonly type: Type;
  readonly step?: number;
  readonly seat: Seat;
}

export interface SealEntry extends SeatEntry<"seal"> {
  readonly step: number;
  readonly sha256: string;
}

/** A `forfeit` eliminates one seat. If all seats fail at once, each gets a `fault` instead, and all get the same rank. */
export interface FaultEntry extends SeatEntry<"forfeit" | "fault"> {
  readonly reason: ForfeitReason;
  readonly detail?: string;
}

/** What an outside bot wrote to standard error before its reply at this step. */
export interface StderrEntry extends SeatEntry<"stderr"> {
  readonly step: number;
  readonly lines: readonly string[];
}

export type Entry =
  | MoveEntry
  | SealEntry
  | SeatEntry<"hint">
  | SeatEntry<"resign">
  | FaultEntry
  | StderrEntry
  | ({ readonly type: "end" } & Outcome);

export interface MatchRecord {
  readonly header: Header;
  readonly entries: readonly Entry[];
  /** For a record that was read from text: the line of the header, then the line of each entry. */
  readonly lineNumbers?: readonly number[];
  /** The error in the line after these entries, if it could not be parsed. Replay may find an earlier error first. */
  readonly fault?: Refusal;
}

/** JSON Lines, each with its line end. */
export function formatLines(lines: readonly (Header | Entry)[]): string {
  let text = "";
  for (const line of lines) text += `${JSON.stringify(line)}\n`;
  return text;
}

/** A record as the text of a `.jsonl` file. */
export function formatRecord({ header, entries }: MatchRecord): string {
  return formatLines([header]) + formatLines(entries);
}
