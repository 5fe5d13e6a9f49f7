/** The clock of an online match: starting it, and what happens when it runs out. */
import type { Match } from "../../core/match.ts";
import type { Result } from "../../core/result.ts";
import type { RoomLog } from "./room-log.ts";

export function startClock(log: RoomLog): void {
  const { clockMs } = log.opening.terms;
  const { match } = log.state;
  if (clockMs && match && !match.outcome) log.note({ type: "clock", deadline: Date.now() + clockMs });
}

/** The time left for the move that is due, if a clock is running. */
export function timeLeft({ state: { deadline, match } }: RoomLog): number | undefined {
  return deadline === undefined || match?.outcome ? undefined : Math.max(0, deadline - Date.now());
}

/** Runs an action on the match. The clock restarts for a new step, and for a seat that inherits the turn. */
export function actOnClock(log: RoomLog, match: Match, action: () => Result): Result {
  if (!log.opening.terms.clockMs) return log.referee(match, action);
  const { step, toMove } = match;
  const result = log.referee(match, action);
  if (match.step !== step || match.toMove.some((seat) => !toMove.includes(seat))) startClock(log);
  return result;
}

/** Whoever has let the clock run out forfeits. If all who are still playing have, they draw. */
export function enforceClock(log: RoomLog): void {
  const { match, holders } = log.state;
  if (!match || timeLeft(log) !== 0) return;
  const late = match.toMove;
  const gone = match.entries.flatMap((entry) =>
    entry.type === "resign" || entry.type === "forfeit" ? [entry.seat] : [],
  );
  if (late.length + gone.length === holders.length) {
    const ranks = holders.map((_, seat) =>
      late.includes(seat) ? 0 : holders.length - 1 - gone.indexOf(seat),
    );
    log.referee(match, () => match.accept({ type: "end", ranks, reason: "time" }));
  } else for (const seat of late) actOnClock(log, match, () => match.forfeit(seat, "time"));
}
