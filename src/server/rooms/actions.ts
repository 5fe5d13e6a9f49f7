/** What can be done to an online match. Each action adds lines to its log, or refuses and adds none. */

import { parseLevel } from "../../core/agent.ts";
import { findGame } from "../../core/find-game.ts";
import { checkNameIsFree, newStamp } from "../../core/header.ts";
import { MAX_NAME_LENGTH } from "../../core/limits.ts";
import type { ForfeitReason } from "../../core/protocol.ts";
import { done, ok, type Result, refuse, unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { fold, shorten } from "../../core/text.ts";
import { ONLY_HOST_CANCELS } from "../../protocol/messages.ts";
import { computerKey, shortHash } from "../secrets.ts";
import { actOnClock, notePresent } from "./clock.ts";
import type { Opening, RoomLog, SeatHolder } from "./room-log.ts";

const NOT_STARTED = refuse("waiting", "The match has not started: it is waiting for players.");

export interface NewMatch extends Omit<Opening, "rules" | "stamp"> {
  /** Players whose seats are given out in advance. */
  readonly holders?: readonly SeatHolder[];
}

/** Writes the first lines of a log. Every online match is opened here, under the latest rules. */
export function openMatch(log: RoomLog, { holders = [], ...opening }: NewMatch): Result {
  const rules = unwrap(findGame(log.games, opening.terms.game)).rules.version;
  log.note({ type: "open", ...opening, rules, stamp: newStamp() });
  for (const holder of holders) assignSeat(log, holder);
  return done;
}

/** Only the host can cancel a match, and only while it waits for players. */
export function cancelMatch(log: RoomLog, key: string): Result {
  const { holders, match } = log.state;
  if (holders[0]?.key !== key) return refuse("forbidden", ONLY_HOST_CANCELS);
  if (match) return refuse("full", "The match has started, so it cannot be cancelled. Resign instead.");
  log.note({ type: "cancel" });
  return done;
}

export function seatWithKey({ state }: RoomLog, key: string): Result<Seat> {
  const seat = state.holders.findIndex((holder) => holder.key === key);
  return seat < 0 ? refuse("token", "That token is for no seat at this match.") : ok(seat);
}

/** Repeating it with the same key succeeds, and gives the same seat. */
export function assignSeat(log: RoomLog, { player, key }: SeatHolder): Result<Seat> {
  const { holders, match: started } = log.state;
  const own = seatWithKey(log, key);
  if (own.ok) return own;
  if (started) return refuse("full", "Every seat of this match is taken.");
  const taken = holders.map((holder) => holder.player.name);
  let { name } = player;
  for (let number = 2; !checkNameIsFree(name, taken).ok; number++)
    name = `${shorten(player.name, MAX_NAME_LENGTH - 2)} ${number}`;
  log.note({ type: "guest", player: { ...player, name }, key });
  const { match } = log.state;
  // Chance may have the first move.
  if (match) log.referee(match, () => done);
  return ok(holders.length);
}

/** The first seat is never a computer's, so the server does not play against itself. */
export function seatComputer(log: RoomLog, wanted: unknown): Result<Seat> {
  const level = parseLevel(unwrap(findGame(log.games, log.opening.terms.game)), wanted);
  if (!level.ok) return level;
  if (log.state.holders.length === 0)
    return refuse("waiting", "Take the first seat before adding a computer.");
  return assignSeat(log, { player: { name: "Computer", level: level.value }, key: computerKey() });
}

/** The ranks of a match of two; `null` is a draw. */
export function ranksFor(winner: Seat | null): number[] {
  return [Number(winner === 1), Number(winner === 0)];
}

/** Ends a match with the result that a tournament's organiser gives it. */
export function settle(log: RoomLog, winner: Seat | null): Result {
  const { match } = log.state;
  if (!match || match.outcome) return refuse("ended", "The match has already ended.");
  const ranks = ranksFor(winner);
  return log.referee(match, () => match.accept({ type: "end", ranks, reason: "left" }));
}

/** Repeating the same move for the same step succeeds, and plays it once. */
export function play(log: RoomLog, seat: Seat, step: number, move: string): Result {
  const { match } = log.state;
  if (!match) return NOT_STARTED;
  const earlier = log.findMove(step, seat);
  if (earlier) {
    const isSame = fold(earlier.entry.move) === fold(move) || earlier.sentHash === shortHash(fold(move));
    return isSame ? done : refuse("stale", `You have already made another move at step ${step}.`);
  }
  const played = actOnClock(log, match, () => match.accept({ step, seat, move }));
  if (played.ok && !log.state.clock) notePresent(log, [seat]);
  const recorded = played.ok ? (log.findMove(step, seat)?.entry.move ?? move) : move;
  if (recorded !== move && fold(recorded) !== fold(move))
    log.note({ type: "spelling", step, seat, mark: shortHash(fold(move)) });
  return played;
}

/** With a reason, it is a forfeit. */
export function resign(log: RoomLog, seat: Seat, reason?: ForfeitReason): Result {
  const { match } = log.state;
  return match
    ? actOnClock(log, match, () => (reason ? match.forfeit(seat, reason) : match.resign(seat)))
    : NOT_STARTED;
}
