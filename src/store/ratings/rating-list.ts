/** A whole file of ratings: whose each line is, and where a score is written. */
import { LONGEST_SPELLING } from "../../core/limits.ts";
import type { Line } from "../../core/lines.ts";
import { foldName, plainName } from "../../core/text.ts";
import type { TextFile } from "../../node/text-file.ts";
import type { Rating } from "../types.ts";
import { type Context, mentions, type ParsedLine, parseLine, UNREADABLE } from "./line.ts";
import { type Listed, resolveRanks } from "./rank.ts";
import { escapeName, inQuotes, type Reading } from "./score.ts";
import { formatRow, parseHeader, parseRow, type Table } from "./table.ts";

/** A longer line is not read: the time that a number takes to convert grows faster than its length. */
const MAX_LINE_LENGTH = 1024 * 1024;

const FIRST_RANK = /^\s*[01] +\p{L}/u;
/** Three cells with no digit, or two numbers that cannot be one. */
const COLUMNS = /^[^,\d]*,[^,\d]+,[^,\d]+$|,\s*-?\d+,\s*-?(?:\d\d?|\d{4,})(?!\d)|,\s*\d{4,},\s*\d/;
const REMARK = /^\s*(?:#+\s|#\D*$|\/\/)/;
const TITLE_WORD =
  /\b(?:ratings?|(?:high)?scores?|(?:leader|score)board|rankings?|standings|results|club|league|season|tournament|championship|report|export(?:ed)?|updated)\b/i;
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;
const PERIOD = /^\W*(?:season|week|round) \d+\W*$/i;
const TOTAL = /^(?:total|sum)$/i;

/** A line, and what is known of the file at that point. */
interface Entry extends Context {
  readonly line: Line;
  readonly table: Table | undefined;
  readonly isHeader: boolean;
}

/** A player's line. It has no `reading` if its score cannot be read, or can be read in two ways. */
export interface OwnLine {
  readonly line: Line;
  readonly reading?: Reading;
}

function* entriesOf(file: TextFile): Generator<Entry> {
  let table: Table | undefined;
  let isRanked = false;
  let columns: boolean | undefined;
  const hasColumns = (): boolean => {
    if (columns === undefined) for (const { text } of file.lines()) columns ||= COLUMNS.test(text);
    return columns === true;
  };
  for (const line of file.lines()) {
    const header = parseHeader(line.text);
    table = header ?? table;
    isRanked ||= FIRST_RANK.test(line.text);
    yield { line, table, isHeader: header !== undefined, isRanked, hasColumns };
  }
}

function parse(text: string, entry: Omit<Entry, "line">): ParsedLine {
  if (text.length > MAX_LINE_LENGTH) return UNREADABLE;
  return entry.table ? parseRow(text, entry.table, entry) : parseLine(text, entry);
}

function isTitle(text: string): boolean {
  return PERIOD.test(text) || (TITLE_WORD.test(text) && (YEAR.test(text) || !/\d/.test(text)));
}

/**
 * The last line with exactly this name; failing that, with a name that looks the same; failing that, with the one
 * name that differs only in case; failing that, the last doubtful line that mentions it.
 */
export function findLine(file: TextFile, name: string): OwnLine | undefined {
  const folded = foldName(name);
  const firstWord = folded.split(/[ "]/).find(Boolean) ?? "";
  const isMentioned = mentions(name);
  const lastBySpelling = new Map<string, OwnLine>();
  let exact: OwnLine | undefined;
  let doubtful: OwnLine | undefined;
  for (const entry of entriesOf(file)) {
    const { line } = entry;
    const searched = line.text.slice(0, entry.table ? MAX_LINE_LENGTH : 2 * LONGEST_SPELLING);
    if (entry.isHeader || !foldName(searched).includes(firstWord)) continue;
    const { readings, isDoubtful } = parse(line.text, entry);
    const reading = readings.find((each) => foldName(each.name) === folded);
    if (reading) {
      lastBySpelling.set(plainName(reading.name), { line, reading });
      if (reading.name === name.normalize("NFC")) exact = { line, reading };
    } else if (isDoubtful && !REMARK.test(line.text) && !isTitle(line.text) && isMentioned(line.text)) {
      doubtful = { line };
      // The last line counts, even if it is broken.
      if (readings.length === 0 && exact && line.text.trimStart().startsWith(name)) exact = doubtful;
    }
  }
  const onlySpelling = lastBySpelling.size === 1 ? [...lastBySpelling.values()][0] : undefined;
  return exact ?? lastBySpelling.get(plainName(name)) ?? onlySpelling ?? doubtful;
}

/** Everybody's rating, by the likeliest reading of each line; and the first line that has none, with their count. */
export function allRatings(file: TextFile): { ratings: Rating[]; firstUnread?: Line; unread: number } {
  let rows: Listed[] = [];
  let firstUnread: Line | undefined;
  let [unread, sum, hasHeader] = [0, 0n, false];
  for (const entry of entriesOf(file)) {
    const { text } = entry.line;
    if (entry.isHeader && !hasHeader) {
      // Whatever comes before the first header is a title.
      rows = rows.filter(({ score }) => !YEAR.test(`${score}`));
      [firstUnread, unread, sum, hasHeader] = [undefined, 0, 0n, true];
    }
    const isAtTop = rows.length === 0;
    if (
      entry.isHeader ||
      !/[\p{L}\p{N}\p{So}]/u.test(text) ||
      REMARK.test(text) ||
      (isAtTop && !entry.table && isTitle(text))
    )
      continue;
    const { listed } = parse(text, entry);
    if (listed) {
      const { name, score } = listed;
      if (TOTAL.test(name) && score === sum && !isAtTop) continue;
      rows.push(listed);
      sum += score;
    } else if (!isAtTop || entry.table || /\p{Nd}/u.test(text)) {
      firstUnread ??= entry.line;
      unread++;
    }
  }
  const ratings = new Map<string, Rating>();
  for (const rating of resolveRanks(rows)) {
    const key = plainName(rating.name);
    // Of names that look alike, the one that is typed on a keyboard wins, as it does in play.
    if (rating.name === key || ratings.get(key)?.name !== key) ratings.set(key, rating);
  }
  return { ratings: [...ratings.values()], firstUnread, unread };
}

/** A line in the file's own layout, with the name in quotes if it would otherwise read as somebody else's. */
function formatRating(rating: Rating, last: Omit<Entry, "line">): string {
  const name = escapeName(rating.name);
  const bare = `${name} ${rating.score}`;
  const { readings, isDoubtful, listed } = parse(bare, { ...last, isRanked: true });
  const isClear =
    readings.length === 1 &&
    listed?.name === rating.name &&
    !(isDoubtful && /\s\d|\d\s/.test(name)) &&
    !(REMARK.test(bare) || isTitle(bare));
  return (
    (last.table && formatRow(rating, last.table)) ?? (isClear ? bare : `${inQuotes(name)} ${rating.score}`)
  );
}

/** Adds a line for each. False, with none added, if the encoding cannot hold them. */
export function appendRatings(file: TextFile, ratings: readonly Rating[]): boolean {
  let last: Omit<Entry, "line"> = {
    table: undefined,
    isHeader: false,
    isRanked: false,
    hasColumns: () => false,
  };
  for (const entry of entriesOf(file)) last = entry;
  return file.append(ratings.map((rating) => formatRating(rating, last)));
}
