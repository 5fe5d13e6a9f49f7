/** The clock of an online match: when it starts, how outages extend it, and what happens when it runs out. */
import type { Match } from "../../core/match.ts";
import type { Result } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import type { Outage, Uptime } from "../../store/sql/uptime-store.ts";
import type { Clock, RoomLog } from "./room-log.ts";

export const HEARTBEAT_MS = 1_000;
/** A longer gap between a node's heartbeats is an outage. */
export const MAX_HEARTBEAT_GAP_MS = 1_750;
/**
 * After an outage, the player gets the full time for the move again, clamped to this range. The minimum
 * leaves time to reconnect. Without the maximum, a one-day clock would never run out on a server that
 * restarts every night.
 */
const AFTER_OUTAGE_MS = { min: 5_000, max: 3_600_000 };

/** The time for the move that is due. */
function allowance({ opening }: RoomLog, match: Match): number {
  return (opening.terms.clockMs ?? 0) * (match.game.clockFactor?.(match.view(null), match.events) ?? 1);
}

function startClock(log: RoomLog, match: Match): void {
  const since = Date.now();
  log.note({ type: "clock", since, deadline: since + allowance(log, match) });
}

/** The seats that a match's first clock waits for: those that have not been present since the match filled. */
export function awaitedSeats(log: RoomLog): Seat[] {
  const { opening, match, clock, present, holders } = log.state;
  if (clock || !(opening?.terms.clockMs || opening?.tournament) || !match || match.outcome) return [];
  if (present.length === holders.length) return [];
  const excused = [...present, ...seatsGone(match), ...log.computers];
  return [...holders.keys()].filter((seat) => !excused.includes(seat));
}

/** Notes that these seats have seen the match. The clock starts when all have. */
export function notePresent(log: RoomLog, seats: readonly Seat[]): void {
  const { match } = log.state;
  const arrivals = awaitedSeats(log).filter((seat) => seats.includes(seat));
  if (!match || arrivals.length === 0) return;
  for (const seat of arrivals) log.note({ type: "present", seat });
  if (log.opening.terms.clockMs && awaitedSeats(log).length === 0) startClock(log, match);
}

/** Runs an action on the match. The clock restarts for a new step, and for a seat that inherits the turn. */
export function actOnClock(log: RoomLog, match: Match, action: () => Result): Result {
  if (!log.opening.terms.clockMs) return log.referee(match, action);
  const { step, toMove } = match;
  const result = log.referee(match, action);
  const isNewTurn = match.step !== step || match.toMove.some((seat) => !toMove.includes(seat));
  if (!match.outcome && (log.state.clock ? isNewTurn : awaitedSeats(log).length === 0))
    startClock(log, match);
  return result;
}

/** A clock's deadline, moved later by every outage that fell within it. */
export function extendedDeadline({ since, deadline }: Clock, outages: readonly Outage[]): number {
  const fresh = Math.min(Math.max(deadline - since, AFTER_OUTAGE_MS.min), AFTER_OUTAGE_MS.max);
  let [extended, countedUntil] = [deadline, since];
  for (const { from, to } of outages) {
    if (to <= countedUntil || from >= extended) continue;
    extended = Math.max(extended + to - Math.max(from, countedUntil), to + fresh);
    countedUntil = to;
  }
  return extended;
}

/** When the move that is due must be made or, in a tournament, when the players must have come. */
export function deadlineOf(log: RoomLog, { outages }: Uptime): number | undefined {
  const { clock, match, opening, arrival = opening?.tournament?.arrival } = log.state;
  const running = clock ?? (arrival && awaitedSeats(log).length > 0 ? arrival : undefined);
  return running && !match?.outcome ? extendedDeadline(running, outages) : undefined;
}

/** The time to show. It freezes while a heartbeat is overdue, because that period will be counted as an outage. */
export function timeLeft(log: RoomLog, uptime: Uptime): number | undefined {
  const { clock, match } = log.state;
  if (!match || match.outcome || !log.opening.terms.clockMs) return undefined;
  if (!clock) return allowance(log, match);
  const now = Math.min(Date.now(), Math.max(clock.since, uptime.knownUntil + MAX_HEARTBEAT_GAP_MS));
  return Math.max(0, extendedDeadline(clock, uptime.outages) - now);
}

export function hasRunOut(log: RoomLog, uptime: Uptime): boolean {
  return (deadlineOf(log, uptime) ?? Number.POSITIVE_INFINITY) <= uptime.knownUntil;
}

/** Whoever has let the clock run out forfeits. If all who are still playing have, they draw. */
export function enforceClock(log: RoomLog, uptime: Uptime): void {
  const { match, holders } = log.state;
  if (!match || !hasRunOut(log, uptime)) return;
  const due = log.state.clock ? match.toMove : awaitedSeats(log);
  const [late, gone] = [due.filter((seat) => !log.computers.includes(seat)), seatsGone(match)];
  // A computer is late only because the server is busy.
  if (late.length === 0) startClock(log, match);
  else if (late.length + gone.length === holders.length) {
    const ranks = holders.map((_, seat) =>
      late.includes(seat) ? 0 : holders.length - 1 - gone.indexOf(seat),
    );
    log.referee(match, () => match.accept({ type: "end", ranks, reason: "time" }));
  } else for (const seat of late) actOnClock(log, match, () => match.forfeit(seat, "time"));
}

/** The seats that have resigned or forfeited, in that order. */
function seatsGone({ entries }: Match): Seat[] {
  return entries.flatMap((entry) =>
    entry.type === "resign" || entry.type === "forfeit" ? [entry.seat] : [],
  );
}
