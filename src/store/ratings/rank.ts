/** A rank or a bullet before a name, and how to tell it from the start of a name such as `1. FC Köln`. */
import { plainName } from "../../core/text.ts";
import type { Rating } from "../types.ts";

/** A rating as one line lists it. */
export interface Listed extends Rating {
  /** What stands before the name, as it is written, if that looks like a rank. */
  readonly rank?: string;
}

const RANK =
  /^(?:#\d+[.:]?|\(\d+\)|\d+(?:st|nd|rd|th)\b[.:]?|\d+(?:[.)、](?!\d)| *[\t,;:|]| +[-–—] )|[-*•] )[\s,;|]*/;
const BARE_RANK = /^\d+ +(?=[\p{L}"])/u;
const OWN_CELL = /[\t,;|]/;

/** The length of the rank that a text starts with, or 0. A bare number is one only in a list that `isRanked`. */
export function rankLength(text: string, isRanked: boolean): number {
  return (RANK.exec(text) ?? (isRanked ? BARE_RANK.exec(text) : null))?.[0].length ?? 0;
}

/** The rank that would be written next, in the form in which ranks are compared. */
function labelOf(rank: string, step: number): string {
  return rank
    .normalize("NFKC")
    .trim()
    .replace(/(\d+)(?:st|nd|rd|th)?/, (_, digits: string) => `${Number(digits) + step}`);
}

const styleOf = (rank: string): string => labelOf(rank, 0).replace(/\d+/, "0");

/**
 * Gives each name its start back, unless the list shows that to be a rank: two lines count up in its style,
 * or it has a cell to itself, or the name also has a line without it.
 */
export function resolveRanks(rows: readonly Listed[]): Rating[] {
  const ranks = rows.flatMap(({ rank }) => rank || []);
  const counts = new Map<string, number>();
  for (const label of ranks.map((rank) => labelOf(rank, 0))) counts.set(label, (counts.get(label) ?? 0) + 1);
  // A bullet is followed by itself, so it takes two.
  const isFollowed = (rank: string): boolean =>
    (counts.get(labelOf(rank, 1)) ?? 0) > (labelOf(rank, 1) === labelOf(rank, 0) ? 1 : 0);
  const countedStyles = new Set(ranks.filter(isFollowed).map(styleOf));
  const unranked = new Set(
    ranks.length > 0 ? rows.flatMap(({ name, rank }) => (rank ? [] : plainName(name))) : [],
  );
  return rows.map(({ name, score, rank }) => {
    const isBare =
      !rank ||
      countedStyles.has(styleOf(rank)) ||
      OWN_CELL.test(rank.normalize("NFKC")) ||
      unranked.has(plainName(name));
    return { name: isBare ? name : rank + name, score };
  });
}
