/** The sentences about an online match that need no table: its terms, and how it stands in a list. */
import type { Game } from "../../core/game.ts";
import type { Seat } from "../../core/rules.ts";
import { counted, listOf } from "../../core/text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../core/time.ts";
import { type Decision, KEPT_DAYS, type MatchTerms } from "../../protocol/messages.ts";
import type { KeptSeat } from "../listed.ts";

const UNITS_MS = { day: DAY_MS, hour: HOUR_MS, minute: MINUTE_MS, second: SECOND_MS };

/** `3 days`, or `2 days 5 hours`: the largest unit that fits, and what is left in the next one. */
export function describeDuration(ms: number): string {
  const whole = Math.max(1, Math.ceil(ms / SECOND_MS)) * SECOND_MS;
  const units = Object.entries(UNITS_MS).filter(([, size]) => size <= whole);
  return units
    .slice(0, 2)
    .flatMap(([unit, size], place) => {
      const count = Math.floor((whole % (units[place - 1]?.[1] ?? Number.POSITIVE_INFINITY)) / size);
      return count > 0 ? counted(count, unit) : [];
    })
    .join(" ");
}

/** `Battleship, 8×8, 30 seconds a move`: for an invitation, or a waiting room. */
export function describeTerms(
  game: Game,
  { config, clockMs }: Pick<MatchTerms, "config" | "clockMs">,
): string {
  const clock = clockMs === null ? [] : [`${describeDuration(clockMs)} a move`];
  return [game.title, game.wording.variant(config), ...clock].join(", ");
}

/** `Against Bob`, or who is still wanted: for a list of a device's online matches. */
export function describeOpponents({
  opponents = [],
  status,
}: {
  opponents?: readonly string[];
  status?: string;
}): string {
  if (opponents.length === 0) return status === "waiting" ? "Waiting for a friend" : "";
  return `${status === "waiting" ? "Waiting to start with" : "Against"} ${listOf(opponents)}`;
}

/** Whether a match that its server lacks is old enough to have been deleted, rather than mislaid. */
export function hasExpired({ seatedAt, steppedAt = seatedAt }: KeptSeat): boolean {
  return Date.now() - steppedAt >= KEPT_DAYS * DAY_MS;
}

/** `Your turn`, or `Waiting for Bob`: how a listed match stands. It is empty until the match starts. */
export function describeSeatTurn(kept: KeptSeat): string {
  const { status, seat, names = [], toMove = [], hasUnsent } = kept;
  if (status === "expired") return hasExpired(kept) ? "Expired" : "Not found on its server";
  if (status === "ended") return "Ended";
  if (status !== "playing") return "";
  if (hasUnsent) return "Move not sent yet";
  if (toMove.includes(seat as Seat)) return "Your turn";
  return toMove.length === 0
    ? "In play"
    : `Waiting for ${listOf(toMove.flatMap((each) => names[each] ?? []))}`;
}

export function describeUnsent(type: Decision["type"]): string {
  return `Your ${type === "move" ? "move" : "resignation"} is kept, and will be sent.`;
}

/** `Your turn`, or `Your turn (2)` if it is in several matches. */
export function describeTurns(count: number): string {
  return count > 1 ? `Your turn (${count})` : "Your turn";
}

/** `2 days 5 hours left`, or why a listed match may be out of date. */
export function describeSeatTime({ status, deadline = 0, isServerAway }: KeptSeat): string {
  if (status === "expired") return "";
  if (isServerAway) return "no answer from the server";
  const ms = deadline - Date.now();
  // A list is not drawn anew each second.
  return ms > 0 ? `${describeDuration(ms < MINUTE_MS ? ms : ms - (ms % MINUTE_MS))} left` : "";
}

/** All that a menu says of a listed match. */
export function describeSeat(seat: KeptSeat): string[] {
  return [describeSeatTurn(seat), describeOpponents(seat), seat.terms, describeSeatTime(seat)].filter(
    Boolean,
  );
}
