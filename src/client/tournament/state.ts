import type { EntrantMessage, TournamentInfo } from "../../protocol/tournaments.ts";
import type { PlaceRequest } from "../online/tokens.ts";

/** One moment of a tournament, as a screen draws it. Its sentences are in `wording.ts`. */
export interface LobbyState {
  /** With the top of the standings. `fetchStandings` gives the rest, if `info.next` says that there is more. */
  readonly info: TournamentInfo;
  /** When `info` came, as `Date.now()` counts. Its times run from then. */
  readonly toldAt: number;
  /** The request to enter, while it is unanswered. The server may already have granted it. */
  readonly entering?: PlaceRequest;
  /** Present if this device's player has entered. */
  readonly entrant?: EntrantMessage;
  /** The match that the player should be at. It is cleared as soon as that match has ended. */
  readonly nextMatch?: NonNullable<EntrantMessage["match"]>;
  /** `closed` is final: the lobby was left, or `error` says why. */
  readonly connection: "connecting" | "open" | "reconnecting" | "closed";
  readonly error?: string;
}
