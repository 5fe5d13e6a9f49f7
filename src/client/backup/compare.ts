/** What would be lost if one backup took the place of another. */
import { sum } from "../../core/lists.ts";
import { counted } from "../../core/text.ts";
import { isWorthKeeping } from "../history/listing.ts";
import type { Incoming } from "../history/merge.ts";
import { originalOf } from "../history/versions.ts";
import { ratingFinder } from "../players/ledger.ts";
import { nameOf } from "../players/roster.ts";
import type { Backup } from "./file.ts";
import { isDerived, mergeSetting } from "./settings.ts";

/** A match is held if it or a copy of it has gone as far or further, or else if an equal record is there. */
function countLostMatches(old: readonly Incoming[], next: readonly Incoming[]): number {
  const unclaimed = new Map(next.map((match) => [originalOf(match.summary), new Set<Incoming>()]));
  for (const match of next) unclaimed.get(originalOf(match.summary))?.add(match);
  const others = old.filter((match) => {
    const copies = unclaimed.get(originalOf(match.summary));
    const held = [...(copies ?? [])].find(({ lines }) => lines.startsWith(match.lines));
    return !(held && copies?.delete(held));
  });
  const copies = new Map<string, number>();
  for (const { lines } of [...unclaimed.values()].flatMap((each) => [...each]))
    copies.set(lines, (copies.get(lines) ?? 0) + 1);
  for (const { lines } of others) copies.set(lines, (copies.get(lines) ?? 0) - 1);
  return -sum([...copies.values()].filter((count) => count < 0));
}

/** What `old` would add to `next` if it were restored there, such as "3 matches". A setting that was changed is no loss. */
export function lossesOf(old: Backup, next: Backup): string[] {
  const values = new Map(next.settings.map(({ key, value }) => [key, value]));
  const matches = countLostMatches(
    old.matches.filter(({ summary }) => isWorthKeeping(summary)),
    next.matches,
  );
  const findRating = ratingFinder(next.ratings);
  const ratings = old.ratings.filter(({ name, player, score }) => {
    const held =
      findRating(next.players && player ? nameOf(next.players, player, name) : name) ?? findRating(name);
    return !held || held.score < score;
  }).length;
  const settings = old.settings.filter(
    (each) => !isDerived(each.key) && mergeSetting(each, values.get(each.key)) !== undefined,
  ).length;
  return [
    matches > 0 && counted(matches, "match", "matches"),
    ratings > 0 && counted(ratings, "rating"),
    settings > 0 && counted(settings, "setting"),
  ].filter((part) => part !== false);
}
