/** Rematches. A request counts only while its player is online, so nobody is seated in a match unawares. */
import { seriesAfter } from "../../core/protocol.ts";
import { done, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { computerKey, rematchIdFor } from "../secrets.ts";
import type { NewMatch } from "./actions.ts";
import type { RoomLog } from "./room-log.ts";

export function requestRematch(log: RoomLog, seat: Seat, key: string): Result {
  const { match, rematchKeys } = log.state;
  if (!match?.outcome) return refuse("unfinished", "A rematch can only follow the end of this match.");
  if (log.opening.tournament) return refuse("tournament", "A tournament's match has no rematch.");
  if (!rematchKeys.has(seat)) log.note({ type: "request", seat, key });
  return done;
}

/** Once the rematch has opened, this changes nothing. */
export function withdrawRematch(log: RoomLog, seat: Seat): Result {
  const { rematchKeys, rematchId } = log.state;
  if (rematchKeys.has(seat) && rematchId === undefined) log.note({ type: "request", seat });
  return done;
}

/** The seats whose requests count, in order. A computer accepts whenever somebody asks. */
export function rematchWanted(log: RoomLog, online: readonly Seat[]): Seat[] {
  const { holders, rematchKeys, rematchId } = log.state;
  const hasAsked = (seat: Seat): boolean =>
    rematchKeys.has(seat) && (rematchId !== undefined || online.includes(seat));
  const seats = [...holders.keys()];
  return seats.some(hasAsked) ? seats.filter((seat) => hasAsked(seat) || log.computers.includes(seat)) : [];
}

export function isRematchAgreed(log: RoomLog, online: readonly Seat[]): boolean {
  return log.state.rematchId === undefined && rematchWanted(log, online).length === log.state.holders.length;
}

/** Notes the rematch in the log of the match before it, and returns the match to open. */
export function noteRematch(log: RoomLog): NewMatch & { readonly id: string } {
  const { holders, rematchKeys, match } = log.state;
  const { terms, opener, series = holders.map(() => 0) } = log.opening;
  const id = rematchIdFor(rematchKeys);
  log.note({ type: "rematch", id });
  return {
    id,
    terms,
    opener,
    series: seriesAfter(series, match?.outcome),
    holders: holders.map(({ player }, seat) => ({ player, key: rematchKeys.get(seat) ?? computerKey() })),
  };
}
