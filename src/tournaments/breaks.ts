/** The break before new matches, in which people see the standings and whom they play next. */
import { at } from "../core/lists.ts";
import { isPerson } from "../core/protocol.ts";
import { withStatus } from "./entrants.ts";
import type { Break, EntrantId, Plan, Tournament } from "./types.ts";

export const BREAK_MS = 10_000;

/** The people among those present who have not been seen before. A ladder has no breaks, and so does not ask. */
export function newScreens(
  { format, entrants }: Readonly<Tournament>,
  present: Iterable<EntrantId>,
): EntrantId[] {
  return [...present].filter(
    (id) => format !== "ladder" && isPerson(at(entrants, id).player) && !at(entrants, id).hasScreen,
  );
}

/** Programs need no break. But whoever has paused a Swiss loses a round unless they get a moment to resume. */
function isWanted(tournament: Readonly<Tournament>, called: readonly EntrantId[]): boolean {
  const { entrants, format, matchCount } = tournament;
  if (matchCount === 0 && !tournament.break) return false;
  return (
    called.some((id) => at(entrants, id).hasScreen) ||
    (format === "swiss" && withStatus(tournament, "paused").length > 0)
  );
}

/** The break that this plan must wait for, if any. */
export function breakBefore(
  tournament: Readonly<Tournament>,
  { pairs, byes = [], waitsFor = [], needsThem, isOver }: Plan,
  now: number,
): Break | undefined {
  if (waitsFor.length > 0) return { pairs, byes, waitsFor, needsThem };
  // A ladder ends at the time that its organiser has set.
  const wouldEnd = isOver && tournament.format !== "ladder";
  if (tournament.isHeld && (pairs.length > 0 || wouldEnd)) return { pairs, byes, waitsFor };
  if (tournament.isHurried || pairs.length === 0) return undefined;
  const endsAt = tournament.break?.endsAt ?? now + BREAK_MS;
  const called = [...pairs.flatMap(({ entrants }) => entrants), ...byes];
  return now < endsAt && isWanted(tournament, called) ? { pairs, byes, waitsFor, endsAt } : undefined;
}
