/** A whole file of ratings: whose each line is, and where a score is written. */
import { LONGEST_SPELLING, MAX_RATING_LINE_LENGTH } from "../../core/limits.ts";
import { type Line, linesOf } from "../../core/lines.ts";
import { foldName, plainName } from "../../core/text.ts";
import type { Rating } from "../types.ts";
import { escapeName, inQuotes, type Reading, readLine, spansCells } from "./line.ts";
import { type Columns, formatRow, readHeader, readRow, SCORE_WORD } from "./table.ts";

const REMARK = /^\s*(?:#+\s|#\D*$|\/\/)|^[^\p{L}\p{N}\p{So}]*$/u;
const TITLE_WORD = /\b(?:ratings?|scores?|leaderboard|rankings?|standings|results|club|league|season)\b/i;
const TOTAL = /^(?:total|sum)$/i;
const YEAR = /^(?:19|20)\d\d$/;
const NUMBERED = /^(?:player|user|guest|team|agent|bot) \d+$/i;
const ONLY_WORDS = /^\p{L}(?:[\p{L}\p{M}\d.'&_-]| (?=[\p{L}&]))*$/u;
/** The first and the last word are capitalised, as in `Tim van Dijk` but not in `Tim has`. */
const FULL_NAME = /^\p{Lu}.* \p{Lu}(?!\p{Lu})\S*$/u;

/** A line, and the table that it is in. */
interface Row {
  readonly line: Line;
  readonly table?: Columns;
  readonly isHeader: boolean;
}

/** A player's line. It has no `reading` if its score cannot be read, or can be read in two ways. */
export interface OwnLine {
  readonly line: Line;
  readonly reading?: Reading;
}

function* rowsOf(text: string): Generator<Row> {
  let table: Columns | undefined;
  for (const line of linesOf(text)) {
    const header = line.text.length > MAX_RATING_LINE_LENGTH ? undefined : readHeader(line.text, table);
    table = header ?? table;
    yield { line, table, isHeader: header !== undefined };
  }
}

/** Whether the lines are numbered, so that `2 Pac 350` is Pac's. */
function isRankedList(text: string): boolean {
  const ranks = new Set(Array.from(text.matchAll(/^[ #]*(\d{1,4})\D/gm), ([, rank]) => Number(rank)));
  return [...ranks].some((rank) => ranks.has(rank + 1));
}

function readingsOf(text: string, table: Columns | undefined, isRanked: boolean): Reading[] {
  if (text.length > MAX_RATING_LINE_LENGTH) return [];
  return table ? readRow(text, table, isRanked) : readLine(text, isRanked);
}

/** Whether a name is plainly one name, and not a shorter one with something after it. */
function isWholeName({ name, boundedBy }: Pick<Reading, "name" | "boundedBy">): boolean {
  if (boundedBy === "quotes" || NUMBERED.test(name)) return true;
  if (!ONLY_WORDS.test(plainName(name))) return false;
  return boundedBy === "cell" || (FULL_NAME.test(name) && !SCORE_WORD.test(name));
}

/** Whether a line that has no reading for a player may be theirs all the same, as `Tim has 350` may be Tim's. */
function mayBelongTo(folded: string, text: string, [first]: readonly Reading[]): boolean {
  const start = text.slice(0, 2 * LONGEST_SPELLING);
  const words = first ?? { name: start.replace(/\d.*/, "").trim() };
  if (REMARK.test(start) || (isWholeName(words) && foldName(words.name) !== folded)) return false;
  const own = folded.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
  const alone = String.raw`(?<![\p{L}\d]|\p{L}['._-])${own}(?!${first ? "\\d|" : ""}['._-]?\p{L})`;
  return new RegExp(alone, "u").test(foldName(first?.name ?? start));
}

/**
 * The last line with exactly this name; failing that, with a name that looks the same; failing that, with the one
 * name that differs only in case; failing that, the last line that may be the player's.
 */
export function findLine(text: string, name: string): OwnLine | undefined {
  const folded = foldName(name);
  const firstWord = folded.split(/[ "]/).find(Boolean) ?? "";
  const isRanked = isRankedList(text);
  const lastBySpelling = new Map<string, OwnLine>();
  let exact: OwnLine | undefined;
  let doubtful: OwnLine | undefined;
  for (const { line, table, isHeader } of rowsOf(text)) {
    if (!foldName(line.text.slice(0, MAX_RATING_LINE_LENGTH)).includes(firstWord)) continue;
    if (isHeader) {
      if (readLine(line.text, isRanked).some((each) => foldName(each.name) === folded)) doubtful = { line };
      continue;
    }
    const readings = readingsOf(line.text, table, isRanked);
    const reading = readings.find((each) => foldName(each.name) === folded);
    if (reading) {
      lastBySpelling.set(plainName(reading.name), { line, reading });
      if (reading.name === name.normalize("NFC")) exact = { line, reading };
    } else if (mayBelongTo(folded, line.text, readings)) {
      doubtful = { line };
      // The last line counts, even if it is broken.
      if (readings.length === 0 && exact && line.text.trimStart().startsWith(name)) exact = doubtful;
    }
  }
  const onlySpelling = lastBySpelling.size === 1 ? [...lastBySpelling.values()][0] : undefined;
  return exact ?? lastBySpelling.get(plainName(name)) ?? onlySpelling ?? doubtful;
}

/** The rating to show for a line when there is no name to match. */
function listed([first]: readonly Reading[]): Rating | undefined {
  if (!first?.name || (!first.boundedBy && spansCells(first.name))) return undefined;
  return { name: first.name, score: first.score };
}

/** Everybody's rating; and the first line that has none and is no title or total, with their count. */
export function allRatings(text: string): { ratings: Rating[]; firstUnread?: Line; unread: number } {
  const isRanked = isRankedList(text);
  const hasHeader = lastTable(text) !== undefined;
  const ratings = new Map<string, Rating>();
  let firstUnread: Line | undefined;
  let unread = 0;
  let sum = 0n;
  for (const { line, table, isHeader } of rowsOf(text)) {
    if (isHeader || REMARK.test(line.text)) continue;
    const readings = readingsOf(line.text, table, isRanked);
    const rating = listed(readings);
    const isHeading = hasHeader || (TITLE_WORD.test(line.text) && !readings[0]?.boundedBy);
    const isTitle = rating ? isHeading && YEAR.test(`${rating.score}`) : isHeading || !/\d/.test(line.text);
    if (isTitle && !table && ratings.size === 0) continue;
    if (rating && TOTAL.test(rating.name) && rating.score === sum && ratings.size > 1) continue;
    if (rating) {
      sum += rating.score;
      const key = plainName(rating.name);
      // Of names that look alike, the one that is typed on a keyboard wins, as it does in play.
      if (rating.name === key || ratings.get(key)?.name !== key) ratings.set(key, rating);
    } else {
      firstUnread ??= line;
      unread++;
    }
  }
  return { ratings: [...ratings.values()], firstUnread, unread };
}

function lastTable(text: string): Columns | undefined {
  let last: Columns | undefined;
  for (const { table } of rowsOf(text)) last = table;
  return last;
}

/** A line in the file's own layout, with the name in quotes if it could otherwise be read in another way. */
function formatRating({ name, score }: Rating, table: Columns | undefined): string {
  const format = (cell: string): string => (table && formatRow(cell, score, table)) ?? `${cell} ${score}`;
  const bare = format(escapeName(name));
  const readings = readingsOf(bare, table, true);
  const hasOneReading = readings.length === 1 && listed(readings)?.name === name;
  const looksLikeNoRating = REMARK.test(bare) || TITLE_WORD.test(name) || readHeader(bare, table);
  const mayRunOn = /"|\s\d|\d\s/.test(name) && !NUMBERED.test(name);
  return hasOneReading && !looksLikeNoRating && !mayRunOn ? bare : format(inQuotes(escapeName(name)));
}

/** The text with a line added for each, with its own line ends. */
export function appendRatings(text: string, ratings: readonly Rating[]): string {
  const table = lastTable(text);
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const lines = ratings.map((rating) => formatRating(rating, table) + lineEnd);
  return text + (/^[\r\n]?$/.test(text.slice(-1)) ? "" : lineEnd) + lines.join("");
}

export function withScore(text: string, line: Line, { start, end }: Reading, score: bigint): string {
  return `${text.slice(0, line.start + start)}${score}${text.slice(line.start + end)}`;
}

/**
 * The text in which a player's score is under another name. Their line stays in its place if it reads correctly with
 * the new name. Nothing changes if either name has a line that cannot be read.
 */
export function withName(text: string, from: string, to: string): string {
  const [own, other] = [findLine(text, from), findLine(text, to)];
  if (!own?.reading || (other && !other.reading)) return text;
  const { line, reading } = own;
  const [before, after] = [text.slice(0, line.start), text.slice(line.start + line.text.length)];
  const inPlace = before + line.text.replace(reading.name, () => escapeName(to)) + after;
  if (!other && findLine(inPlace, to)?.reading?.score === reading.score) return inPlace;
  const rest = before + after.replace(/^(?:\r\n?|\n)/, "");
  const heir = findLine(rest, to);
  return heir?.reading
    ? withScore(rest, heir.line, heir.reading, heir.reading.score + reading.score)
    : appendRatings(rest, [{ name: to, score: reading.score }]);
}
