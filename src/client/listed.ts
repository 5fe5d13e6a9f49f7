/** The rows of a device's lists of matches. */
import type { Seat } from "../core/rules.ts";
import type { Address } from "../protocol/link.ts";
import type { MatchInfo } from "../protocol/messages.ts";
import type { MarkedSummary } from "./history/versions.ts";

/** An online match at which this device has a seat, as it was last seen. */
export interface KeptSeat extends Address {
  readonly game: string;
  /** The game and its variant, in words. */
  readonly terms: string;
  readonly seatedAt: number;
  /** Release 1.0 did not store these three. They are filled in when the server is next asked. */
  readonly seat?: Seat;
  readonly opponents?: readonly string[];
  readonly status?: MatchInfo["status"] | "expired";
  /** Release 1.1 did not store the rest. */
  readonly variant?: string;
  readonly names?: readonly string[];
  readonly step?: number;
  /** When this device first saw that step. */
  readonly steppedAt?: number;
  readonly toMove?: readonly Seat[];
  /** While a clock runs: when those in `toMove` run out of time. */
  readonly deadline?: number;
  /** Set if the server did not answer when it was last asked. */
  readonly isServerAway?: true;
  /** Set while the server says that it has no such match: when it first did. It may have the wrong database. */
  readonly missingSince?: number;
  /** Set while a move or a resignation waits for the server to come back. */
  readonly hasUnsent?: true;
}

/** A row of the history. With `online`, the device has no record of the match, and so it counts for nothing. */
export interface HistoryRow extends MarkedSummary {
  readonly online?: KeptSeat;
}
