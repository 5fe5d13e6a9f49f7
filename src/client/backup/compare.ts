/** What would be lost if one backup took the place of another. */
import { sum } from "../../core/lists.ts";
import { counted } from "../../core/text.ts";
import { derivedId, type Incoming } from "../history/merge.ts";
import type { Backup } from "./file.ts";
import { mergeSetting } from "./settings.ts";
import { ratingsAhead } from "./transfer.ts";

/** A match is held, as far or further, under either id that restoring gives it, or else by an equal record. */
function countLostMatches(old: readonly Incoming[], next: readonly Incoming[]): number {
  const unclaimed = new Map(next.map(({ summary, lines }) => [summary.id, lines]));
  const claim = (id: string, lines: string) => unclaimed.get(id)?.startsWith(lines) && unclaimed.delete(id);
  const others = old.filter(
    ({ summary, lines }) => !claim(summary.id, lines) && !claim(derivedId(lines), lines),
  );
  const copies = new Map<string, number>();
  for (const lines of unclaimed.values()) copies.set(lines, (copies.get(lines) ?? 0) + 1);
  for (const { lines } of others) copies.set(lines, (copies.get(lines) ?? 0) - 1);
  return -sum([...copies.values()].filter((count) => count < 0));
}

/** What `old` would add to `next` if it were restored there, such as "3 matches". A setting that was changed is no loss. */
export function lossesOf(old: Backup, next: Backup): string[] {
  const values = new Map(next.settings.map(({ key, value }) => [key, value]));
  const matches = countLostMatches(old.matches, next.matches);
  const { newcomers, gains } = ratingsAhead(old.ratings, next.ratings);
  const ratings = newcomers.length + gains.size;
  const settings = old.settings.filter(
    (each) => mergeSetting(each, values.get(each.key)) !== undefined,
  ).length;
  return [
    matches > 0 && counted(matches, "match", "matches"),
    ratings > 0 && counted(ratings, "rating"),
    settings > 0 && counted(settings, "setting"),
  ].filter((part) => part !== false);
}
