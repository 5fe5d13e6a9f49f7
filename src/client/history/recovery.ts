import type { Games } from "../../core/game.ts";
import { readMatch } from "../../core/read-match.ts";
import { printable } from "../../core/text.ts";
import type { MatchSummary } from "../../store/types.ts";
import { type SaveDetails, summarise } from "./summary.ts";
import { summariseUnloaded } from "./unloaded.ts";

/** Makes damaged summaries anew from their records. A match whose record is damaged too is warned of, once. */
export function summaryRecovery(
  games: Games,
  warn: (message: string) => void,
): (lines: string, details: SaveDetails) => MatchSummary | undefined {
  const lost = new Set<string>();
  return (lines, details) => {
    const match = readMatch(games, lines);
    if (match.ok) return summarise(match.value, details);
    const unloaded = summariseUnloaded(games, lines, details);
    if (unloaded) return unloaded;
    if (!lost.has(details.id)) warn(`The saved match ${printable(details.id)} is damaged, and is left out.`);
    lost.add(details.id);
    return undefined;
  };
}
