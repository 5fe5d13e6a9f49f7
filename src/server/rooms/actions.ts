/** What can be done to an online match. Each action adds lines to its log, or refuses and adds none. */

import { checkNameIsFree } from "../../core/header.ts";
import { MAX_NAME_LENGTH } from "../../core/limits.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { ForfeitReason } from "../../core/protocol.ts";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { fold, shorten } from "../../core/text.ts";
import type { Terms } from "../../protocol/messages.ts";
import type { Append } from "../../store/sql/room-store.ts";
import type { Limits } from "../limits.ts";
import { idFor, shortHash } from "../secrets.ts";
import { RoomLog, type SeatHolder } from "./room-log.ts";

const NOT_STARTED = refuse("waiting", "The match has not started: it is waiting for players.");
/** A lease is renewed once this part of it has gone, and not at each move. */
const LEASE_SLACK = 0.01;

export function takeSeat(log: RoomLog, { player, key }: SeatHolder): Result<Seat> {
  const { holders, match: started } = log.facts;
  if (started) return refuse("full", "Every seat of this match is taken.");
  const taken = holders.map((guest) => guest.player.name);
  let { name } = player;
  for (let number = 2; !checkNameIsFree(name, taken).ok; number++)
    name = `${shorten(player.name, MAX_NAME_LENGTH - 2)} ${number}`;
  log.note({ type: "guest", player: { ...player, name }, key });
  const { match } = log.facts;
  if (match) {
    log.referee(match, () => done);
    startClock(log);
  }
  return ok(holders.length);
}

/** The same move for the same step succeeds again, and is played once. */
export function play(log: RoomLog, seat: Seat, step: number, move: string): Result {
  const { match } = log.facts;
  if (!match) return NOT_STARTED;
  const earlier = log.findMove(step, seat);
  if (earlier) {
    const isSame = fold(earlier.entry.move) === fold(move) || earlier.mark === shortHash(fold(move));
    return isSame ? done : refuse("stale", `You have already made another move at step ${step}.`);
  }
  const played = act(log, match, () => match.accept({ step, seat, move }));
  const spelt = played.ok ? (log.findMove(step, seat)?.entry.move ?? move) : move;
  if (spelt !== move && fold(spelt) !== fold(move))
    log.note({ type: "spelling", step, seat, mark: shortHash(fold(move)) });
  return played;
}

/** With a reason, it is a forfeit. */
export function resign(log: RoomLog, seat: Seat, reason?: ForfeitReason): Result {
  const { match } = log.facts;
  return match
    ? act(log, match, () => (reason ? match.forfeit(seat, reason) : match.resign(seat)))
    : NOT_STARTED;
}

export function requestRematch(log: RoomLog, seat: Seat, key: string): Result {
  const { match, rematchKeys } = log.facts;
  if (!match?.outcome) return refuse("unfinished", "A rematch can only follow the end of this match.");
  if (!rematchKeys.has(seat)) log.note({ type: "wish", seat, key });
  return done;
}

export function startClock(log: RoomLog): void {
  const { terms, match } = log.facts;
  if (terms?.clockMs && match && !match.outcome)
    log.note({ type: "clock", deadline: Date.now() + terms.clockMs });
}

/** The time left for the move that is due, if a clock is running. */
export function timeLeft({ facts: { deadline, match } }: RoomLog): number | undefined {
  return deadline === undefined || match?.outcome ? undefined : Math.max(0, deadline - Date.now());
}

/** Whoever has let the clock run out forfeits. If all who are still playing have, they draw. */
export function enforceClock(log: RoomLog): void {
  const { match, holders } = log.facts;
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
  } else for (const seat of late) act(log, match, () => match.forfeit(seat, "time"));
}

/** The clock starts again for a new step, and for a seat that inherits the turn of one that gave up. */
function act(log: RoomLog, match: Match, action: () => Result): Result {
  if (!log.facts.terms?.clockMs) return log.referee(match, action);
  const { step, toMove } = match;
  const result = log.referee(match, action);
  if (match.step !== step || match.toMove.some((seat) => !toMove.includes(seat))) startClock(log);
  return result;
}

/** The new lines as a batch to store. It renews the match's lease if that is due, or if the match has ended. */
export function toAppend(
  log: RoomLog,
  id: string,
  seq: number,
  limits: Limits,
  hasJustEnded: boolean = false,
): Append {
  const { match, opener, expiresAt: until } = log.facts;
  const term = match ? limits.keptMs : limits.waitingMs;
  const expiresAt = Date.now() + term;
  if (!hasJustEnded && expiresAt - until < LEASE_SLACK * term) return { id, seq, lines: log.takeUnstored() };
  log.note({ type: "lease", expiresAt });
  return { id, seq, lines: log.takeUnstored(), listing: { opener, isOpen: !match?.outcome, expiresAt } };
}

/** The holders of the rematch, once every seat wants one. */
function guestsOfRematch({ facts: { holders, rematchKeys } }: RoomLog): SeatHolder[] | undefined {
  if (rematchKeys.size === 0 || rematchKeys.size < holders.length) return undefined;
  return [...rematchKeys]
    .sort(([a], [b]) => a - b)
    .map(([seat, key]) => ({ player: at(holders, seat).player, key }));
}

export function rematchId(log: RoomLog): string | undefined {
  const holders = guestsOfRematch(log);
  return holders && idFor(holders.map(({ key }) => key));
}

/** The first batch of the rematch's own log. */
export function openRematch(log: RoomLog, id: string, limits: Limits): Append {
  const next = new RoomLog();
  next.note({ type: "open", terms: log.facts.terms as Terms, opener: log.facts.opener });
  for (const guest of guestsOfRematch(log) ?? []) takeSeat(next, guest);
  return toAppend(next, id, 0, limits);
}
