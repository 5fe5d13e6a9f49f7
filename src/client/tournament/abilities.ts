/** Which of a tournament's actions a screen should offer. */
import type { TournamentInfo } from "../../protocol/tournaments.ts";
import type { LobbyState } from "./state.ts";

/** Whether more matches may be paired. */
export function isRunning({ status, isEnding }: TournamentInfo): boolean {
  return status !== "ended" && !isEnding;
}

/** Whether nothing is left to pair, and only a hold keeps it from ending. */
export function isHeldAtEnd({ break: next }: TournamentInfo): boolean {
  return next?.pairCount === 0 && next.waitsFor.length === 0;
}

/** Whether a person or a computer can enter, or come back after leaving. */
export function takesPlayers(info: TournamentInfo): boolean {
  return isRunning(info) && (info.status === "waiting" || info.takesLateComers);
}

/** Whether this device's player has a place to pause or to leave. */
export function isTakingPart({ info, entrant }: LobbyState): boolean {
  return entrant !== undefined && !["left", "removed"].includes(entrant.status) && info.status !== "ended";
}
