/** Turns the new lines of a log into what one commit stores: the lines, the match's listing and its result. */
import type { Append } from "../../store/sql/room-store.ts";
import type { Limits } from "../limits.ts";
import { type NewMatch, openMatch } from "./actions.ts";
import { timeLeft } from "./clock.ts";
import { RoomLog } from "./room-log.ts";

/** A lease is renewed once this share of it has passed, and not at each move. */
const LEASE_SLACK = 0.01;

export interface Commit {
  readonly id: string;
  readonly seq: number;
  readonly limits: Limits;
  /** Whether the match had ended before these lines. */
  readonly hadEnded: boolean;
  /** Whether to write the listing even if the lease is not due. */
  readonly mustList: boolean;
}

/** Every match finishes here, however it ended: its result is stored in the transaction of its last line. */
export function toAppend(log: RoomLog, { id, seq, limits, hadEnded, mustList }: Commit): Append {
  const { match, expiresAt: until } = log.state;
  const result = hadEnded ? undefined : match?.outcome;
  const term = match ? limits.keptMs : limits.waitingMs;
  const expiresAt = Date.now() + term;
  if (!result && !mustList && expiresAt - until < LEASE_SLACK * term)
    return { id, seq, lines: log.takeUnstored() };
  log.note({ type: "lease", expiresAt });
  const listing = { opener: log.opening.opener, isOpen: !match?.outcome, expiresAt, checkAt: checkTime(log) };
  return { id, seq, lines: log.takeUnstored(), listing, result };
}

/** The first batch of a match that is opened along with some other change. */
export function toFirstAppend(id: string, match: NewMatch, limits: Limits): Append {
  const log = new RoomLog();
  openMatch(log, match);
  return toAppend(log, { id, seq: 0, limits, hadEnded: false, mustList: true });
}

/** No deadline can come before this time, now or after further moves, so the listing need not follow each move. */
function checkTime(log: RoomLog): number | null {
  const left = timeLeft(log);
  return left === undefined ? null : Date.now() + Math.min(left, log.opening.terms.clockMs ?? 0);
}
