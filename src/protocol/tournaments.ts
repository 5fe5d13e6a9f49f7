/** What a server and its clients say to each other about a tournament. */
import type { Seat } from "../core/rules.ts";
import type { Standing } from "../tournaments/standings.ts";
import type { EntrantId, Tournament, TournamentTerms } from "../tournaments/types.ts";
import type { ErrorMessage } from "./messages.ts";

export type { Standing, TournamentTerms };

export interface ListedMatch {
  readonly id: string;
  readonly round: number;
  /** By seat. */
  readonly players: readonly string[];
  /** `null` during play, and `[1, 1]` if both have lost. */
  readonly ranks: readonly number[] | null;
  /** If the organiser has corrected it: the ranks in its record. */
  readonly correctedFrom?: readonly number[];
  /** A knockout's match for third place, which is in the same round as the final. */
  readonly isForThird?: boolean;
}

export type Pairing = Pick<ListedMatch, "players" | "isForThird">;

/** The time before the next matches open. Its lists hold the first names only. */
export interface BreakInfo {
  readonly round: number;
  readonly pairs: readonly Pairing[];
  readonly pairCount: number;
  readonly byes: readonly string[];
  /** The paused players without whom nothing is paired. */
  readonly waitsFor: readonly string[];
  /** Not even the organiser can go on without them. */
  readonly needsThem?: boolean;
  /** What is left of it, unless it is held or waits for players. */
  readonly timeMs?: number;
}

/** A player who has not shown up for their match. */
export interface Missing {
  readonly name: string;
  /** The time until they lose. */
  readonly timeMs: number;
}

export interface MatchPage {
  readonly matches: readonly ListedMatch[];
  /** The `after` of the next page, if there is one. */
  readonly next: string | null;
}

/** A place in a bracket: a player's name, `false` for nobody, or `null` until it is decided. */
export type BracketSlot = string | false | null;

/** The answer to `GET /api/tournaments/<id>`. From the start, `rounds` is how many there are in any format that has them. */
export interface TournamentInfo extends TournamentTerms {
  readonly id: string;
  readonly url: string;
  /** A few letters, by which `/c/<code>` leads to it. */
  readonly code: string;
  readonly status: Tournament["status"];
  /** Nothing more is paired, and it ends with the matches in play. */
  readonly isEnding: boolean;
  /** Whether players can enter after the start. */
  readonly takesLateComers: boolean;
  /** The organiser keeps new matches from opening, and the tournament from ending by itself. */
  readonly isHeld: boolean;
  readonly break?: BreakInfo;
  /** Only on the socket. Those with the least time come first. */
  readonly missing?: readonly Missing[];
  /** The latest first, and only the last few. */
  readonly corrections?: readonly ListedMatch[];
  readonly round: number;
  /** For a ladder with a time: what is left of it. */
  readonly timeMs?: number;
  readonly playerCount: number;
  readonly matchCount: number;
  readonly playingCount: number;
  /** The names of the criteria in each standing's `order`. */
  readonly order: readonly string[];
  /** A page of them. `next` is the `after` of the following page. */
  readonly standings: readonly (Standing & { readonly online: boolean })[];
  readonly next: string | null;
  /** The first matches in play, with the best-placed players first. */
  readonly playing: readonly ListedMatch[];
  /** For a knockout: its last six rounds at most, each with two slots for a match, and then the winner. */
  readonly bracket?: readonly (readonly BracketSlot[])[];
  readonly thirdPlace?: { readonly slots: readonly string[]; readonly winner: BracketSlot };
  /** Whose token the request came with. */
  readonly role?: "organiser" | "player";
  readonly player?: EntrantId;
}

/** Where one entrant stands, and the match that they should be at. */
export interface EntrantMessage {
  readonly type: "entrant";
  readonly player: EntrantId;
  readonly name: string;
  readonly status: Standing["status"];
  /** Absent for somebody who left before the start. */
  readonly standing?: Standing;
  /** The entrant's own token holds this seat. */
  readonly match: {
    readonly id: string;
    readonly seat: Seat;
    readonly round: number;
    readonly opponent: string;
    readonly isForThird?: boolean;
  } | null;
  /** During a break: whom they play next, or `null` for a bye. */
  readonly nextOpponent?: string | null;
  /** If they did not show up for their latest match: whom it was against. */
  readonly missedAgainst?: string;
}

export type TournamentMessage =
  | ({ readonly type: "tournament" } & TournamentInfo)
  | EntrantMessage
  | { readonly type: "pong" }
  | ErrorMessage;
