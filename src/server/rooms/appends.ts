/** Turns the new lines of a log into what one commit stores: the lines, the match's listing and its result. */
import type { Games } from "../../core/game.ts";
import { DAY_MS } from "../../core/time.ts";
import type { MatchOutcome } from "../../store/sql/result-store.ts";
import type { Append } from "../../store/sql/room-store.ts";
import type { Uptime } from "../../store/sql/uptime-store.ts";
import type { Limits } from "../limits.ts";
import { type NewMatch, openMatch } from "./actions.ts";
import { deadlineOf } from "./clock.ts";
import { RoomLog } from "./room-log.ts";

/** A match's expiry is extended by this share more than it needs, to avoid a write at every move. */
const SPARE_SHARE = 0.01;

/** A tournament's matches are deleted with it, long before this. */
const WITH_TOURNAMENT_MS = 100 * 365 * DAY_MS;
/** If a node dies while computing a computer's move, another node takes over after this long. */
const COMPUTER_CHECK_MS = 3_000;

interface NodeState {
  readonly limits: Limits;
  readonly uptime: Uptime;
}

interface Commit {
  readonly id: string;
  readonly seq: number;
  /** Whether the match had ended before these lines. */
  readonly hadEnded: boolean;
  /** Whether to write the listing even if the expiry does not need extending. */
  readonly mustList: boolean;
}

/** Every match finishes here, however it ended: its result is stored in the transaction of its last line. */
export function toAppend(log: RoomLog, { id, seq, hadEnded, mustList }: Commit, node: NodeState): Append {
  const { match, isCancelled, expiresAt: until } = log.state;
  const result = hadEnded ? undefined : resultOf(log);
  const tournament = log.opening.tournament?.id;
  const [now, term] = [Date.now(), termOf(log, node.limits)];
  if (!result && !isCancelled && !mustList && until >= now + term)
    return { id, seq, lines: log.takeUnstored() };
  if (result) log.note({ type: "ended", at: now });
  const expiresAt = now + Math.ceil((1 + SPARE_SHARE) * term);
  log.note({ type: "lease", expiresAt });
  const isOpen = !match?.outcome && !isCancelled;
  const listing = { opener: log.opening.opener, isOpen, expiresAt, checkAt: checkTime(log, node.uptime) };
  return { id, seq, lines: log.takeUnstored(), listing, result, tournament };
}

/** How long a match is kept if nothing more happens in it. */
function termOf({ opening, state: { match } }: RoomLog, { waitingMs, playingMs, endedMs }: Limits): number {
  if (opening.tournament) return WITH_TOURNAMENT_MS;
  if (!match) return Math.max(waitingMs, opening.terms.clockMs ?? 0);
  return match.outcome ? endedMs : playingMs;
}

function resultOf(log: RoomLog): MatchOutcome | undefined {
  const { match, holders, present, opening } = log.state;
  if (match?.outcome?.reason !== "time" || !opening?.tournament) return match?.outcome;
  const absent = [...holders.keys()].filter(
    (seat) => !present.includes(seat) && !log.computers.includes(seat),
  );
  return { ...match.outcome, absent };
}

/** The first batch of a new match, for committing in the same transaction as another change. */
export function toFirstAppend(
  games: Games,
  { id, ...match }: NewMatch & { readonly id: string },
  node: NodeState,
): Append {
  const log = new RoomLog(games);
  openMatch(log, match);
  return toAppend(log, { id, seq: 0, hadEnded: false, mustList: true }, node);
}

/**
 * When a node should next check the match, even if nobody is connected. It is at most one move's time from
 * now. Any later move sets a deadline after that, so it does not have to be stored again at each move.
 */
export function checkTime(log: RoomLog, uptime: Uptime): number | null {
  const deadline = deadlineOf(log, uptime);
  const times =
    deadline === undefined
      ? []
      : [deadline, Date.now() + (log.opening.terms.clockMs ?? Number.POSITIVE_INFINITY)];
  if (log.computers.some((seat) => log.state.match?.toMove.includes(seat)))
    times.push(Date.now() + COMPUTER_CHECK_MS);
  return times.length === 0 ? null : Math.min(...times);
}
