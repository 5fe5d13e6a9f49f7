/** What the record of a finished match says of each seat. */

import { lookBack } from "../core/look-back.ts";
import type { Match } from "../core/match.ts";
import { winnerOf } from "../core/protocol.ts";
import type { FaultEntry } from "../core/record.ts";
import type { Seat } from "../core/rules.ts";
import { printable } from "../core/text.ts";
import type { SideResult } from "./tournament.ts";

/** Enough of standard error for a traceback. */
const STDERR_LINES = 12;

/** With two seats, faults end the match, so only the end line follows them. */
export function faultsOf({ entries }: Match): FaultEntry[] {
  return entries
    .slice(-3)
    .filter((entry): entry is FaultEntry => entry.type === "forfeit" || entry.type === "fault");
}

export function stderrOf({ entries }: Match, seat: Seat): string[] {
  const lines = entries.flatMap((entry) =>
    entry.type === "stderr" && entry.seat === seat ? entry.lines : [],
  );
  return lines.slice(-STDERR_LINES).map(printable);
}

export function sideResultsOf(match: Match): SideResult[] {
  const winner = match.outcome && winnerOf(match.outcome);
  const faults = faultsOf(match);
  return match.header.players.map((_, seat) => {
    const halfPoints = winner === undefined ? 1 : winner === seat ? 2 : 0;
    if (faults.length === 0)
      return { halfPoints, measure: match.game.arena?.measure?.of(lookBack(match, seat)) };
    const own = faults.find((fault) => fault.seat === seat);
    if (!own) return { halfPoints };
    const { reason, step = match.step, detail = "" } = own;
    return { halfPoints: 0, fault: { reason, step, detail, stderr: stderrOf(match, seat) } };
  });
}
