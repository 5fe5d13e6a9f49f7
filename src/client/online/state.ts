import type { Seat } from "../../core/rules.ts";
import type { Presence } from "../../protocol/messages.ts";

/**
 * What a frame adds at an online table, as `frame.online`. Its sentences are in `wording/online.ts`.
 *
 * The game screens draw such a table as they do a local one, with these differences:
 * - While `isWaiting`, draw a waiting room and not the game: the view and the empty seats' names are stand-ins.
 * - `people` is this device's one seat, or empty for a spectator. There is no hand-over, hint, seal or rating.
 * - `move` resolves once the move is known to be legal, with `isMyTurn` false. Its events come in a later
 *   frame. The table sends it again, through any outage, until the server has stored it. If the table closes first,
 *   the device sends it when it next looks the match up.
 * - `resign` works out of turn too.
 * - `rematch` says that this seat wants one, and resolves only once all do, which may be never: keep drawing
 *   this table until then. The new table has a new `link`. For a spectator it waits, and then follows.
 *   `withdrawRematch` takes the request back, and so does leaving.
 * - `close` only leaves. The same link leads back to the same seat.
 */
export interface OnlineState {
  /** The invite link. It holds no secret: whoever opens it takes an empty seat, or watches. */
  readonly link: string;
  /** The id of the tournament that the match belongs to. Such a match has no rematch. */
  readonly tournament?: string;
  /** Whether a seat is still empty. */
  readonly isWaiting: boolean;
  readonly presence: Presence;
  /** `reconnecting` is temporary. `closed` is final: the table was left, or `error` says why. */
  readonly connection: "open" | "reconnecting" | "closed";
  /** The time for each move; `null` for no clock. */
  readonly clockMs: number | null;
  /** While a clock runs: when those in `toMove` run out of time, as `Date.now()` counts. */
  readonly deadline?: number;
  /** The time on a clock that stands still: until every player is present, or while the server is away. */
  readonly waitingClockMs?: number;
  /** This seat's move in this step, while it waits for the server or for the other seats. */
  readonly waitingMove?: string;
  /** The latest of this seat's decisions that the server has yet to store. */
  readonly unsent?: "move" | "resign";
  /** Whether this device is watching because it came too late for a seat. */
  readonly isLate: boolean;
  /** The seats that want a rematch, and are online. */
  readonly rematch: readonly Seat[];
  /** Whether this seat does, even if the server has yet to hear of it. */
  readonly wantsRematch?: boolean;
  /** Set once the rematch has opened. A screen with a seat must then go to it, by calling `rematch`. */
  readonly rematchId?: string;
  /** The server's latest refusal, until play goes on. */
  readonly error?: string;
}

/** Whether the table was left, or has failed for good. */
export function isClosed({ online }: { readonly online?: OnlineState }): boolean {
  return online?.connection === "closed";
}
