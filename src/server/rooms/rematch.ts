/** Rematches: who has asked for one, and the match that opens when all have. */
import { at } from "../../core/lists.ts";
import { done, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { idFor } from "../secrets.ts";
import type { NewMatch } from "./actions.ts";
import type { RoomLog, SeatHolder } from "./room-log.ts";

export function requestRematch(log: RoomLog, seat: Seat, key: string): Result {
  const { match, rematchKeys } = log.state;
  if (!match?.outcome) return refuse("unfinished", "A rematch can only follow the end of this match.");
  if (!rematchKeys.has(seat)) log.note({ type: "wish", seat, key });
  return done;
}

/** The players of the rematch, once every seat wants one. */
function rematchHolders({ state: { holders, rematchKeys } }: RoomLog): SeatHolder[] | undefined {
  if (rematchKeys.size === 0 || rematchKeys.size < holders.length) return undefined;
  return [...rematchKeys]
    .sort(([a], [b]) => a - b)
    .map(([seat, key]) => ({ player: at(holders, seat).player, key }));
}

export function rematchId(log: RoomLog): string | undefined {
  const holders = rematchHolders(log);
  return holders && idFor(holders.map(({ key }) => key));
}

export function rematchOf(log: RoomLog): NewMatch {
  const { terms, opener } = log.opening;
  return { terms, opener, holders: rematchHolders(log) };
}
