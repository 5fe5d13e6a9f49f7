/** What a server and its clients say to each other, besides the seat protocol. */

import type { ForfeitReason, SeatMessage } from "../core/protocol.ts";
import type { RefusalCode } from "../core/refusal-codes.ts";
import type { Seat } from "../core/rules.ts";
import { DAY_MS } from "../core/time.ts";
import { applyChanges, type Changes } from "./changes.ts";

/** What `/healthz` calls the service, which tells a server from a static host. */
export const SERVICE = "rushambo";

export const MIN_CLOCK_MS = 100;
export const MAX_CLOCK_DAYS = 7;
export const MAX_CLOCK_MS = MAX_CLOCK_DAYS * DAY_MS;

/** How long a server keeps a match after the last thing that happened in it. No clock runs for as long. */
export const KEPT_DAYS = 90;

/** What a match is opened with. */
export interface MatchTerms {
  readonly game: string;
  readonly config: unknown;
  readonly seats: number;
  /** The time for each move; `null` for no clock. */
  readonly clockMs: number | null;
}

/** By seat; `null` is an empty one. */
export type Presence = readonly ({ readonly name: string; readonly online: boolean } | null)[];

/** The answer to `GET /api/matches/<id>`. */
export interface MatchInfo extends MatchTerms {
  readonly id: string;
  readonly url: string;
  /** The version of the game's rules. It is left out for version 1. */
  readonly rules?: number;
  readonly status: "waiting" | "playing" | "ended";
  /** Of the seats that are taken. */
  readonly names: readonly string[];
  /** During play: the step, the seats that have yet to move in it, and what is left of a clock that runs. */
  readonly step?: number;
  readonly toMove?: readonly Seat[];
  readonly timeMs?: number;
  /** In a rematch: the matches won by each seat before it. */
  readonly series?: readonly number[];
  /** The id of the rematch that has followed it. */
  readonly rematch?: string;
  /** The id of the tournament that it belongs to. */
  readonly tournament?: string;
}

export type ClientMessage =
  | {
      readonly type: "join";
      readonly token?: string | null;
      readonly visible?: boolean;
      readonly compact?: boolean;
    }
  /** Whether the player can see the match. The first clock waits until each player has. */
  | { readonly type: "visibility"; readonly visible: boolean }
  | { readonly type: "move"; readonly step: number; readonly move: string }
  /** With a `reason` it is a forfeit, which a client sends for a program that has failed. */
  | { readonly type: "resign"; readonly reason?: ForfeitReason }
  /** With `wanted: false` it withdraws the request. */
  | { readonly type: "rematch"; readonly wanted?: boolean }
  | { readonly type: "ping" };

/** What a seat decides in a match. It can be sent by HTTP too. */
export type Decision = Extract<ClientMessage, { type: "move" | "resign" }>;

/** The view of a `turn`, `update` or `end`, given the one before. */
export function viewAfter(
  last: unknown,
  message: { readonly view?: unknown; readonly changes?: Changes },
): unknown {
  return "view" in message ? message.view : applyChanges(last, message.changes);
}

export interface RematchMessage {
  readonly type: "rematch";
  readonly wanted: readonly Seat[];
  /** The new match, once all want it. */
  readonly id?: string;
  readonly token?: string;
}

export interface ErrorMessage {
  readonly type: "error";
  readonly code: RefusalCode;
  readonly message: string;
  /** Of the move that it refuses. */
  readonly step?: number;
}

export type ServerMessage =
  /**
   * With a clock, `timeMs` is what is left of it. After a join, `moved` is the seat's move that waits for the others'.
   * A compact client may get the `changes` to its last view, and no `view`.
   */
  | (SeatMessage & { readonly timeMs?: number; readonly moved?: string; readonly changes?: Changes })
  | { readonly type: "clock"; readonly timeMs: number; readonly running: boolean }
  | { readonly type: "ack"; readonly step: number }
  | { readonly type: "presence"; readonly seats: Presence }
  | { readonly type: "pong" }
  | RematchMessage
  | ErrorMessage;

/** The server's refusal, which a device with no token to send gives by itself. */
export const ONLY_HOST_CANCELS = "Only the player who took the first seat can cancel a match.";
