/** A line of ratings outside a table: `[rank] name separator score [unit] [comment]`. */
import { LONGEST_SPELLING } from "../../core/limits.ts";
import { foldName } from "../../core/text.ts";
import { type Listed, rankLength } from "./rank.ts";
import { CELL_NUMBER, COMMENT, halfWidth, NUMBER, type Reading, readingOf, UNIT } from "./score.ts";

/** What the rest of the file says about a line. */
export interface Context {
  /** Whether the lines are numbered from the top, so that `2 Pac 350` is Pac's. */
  readonly isRanked: boolean;
  /** Whether commas divide other lines into three cells or more. */
  hasColumns(): boolean;
}

export interface ParsedLine {
  /** Every way to read it, the likeliest first: `Player 2,900` has two. */
  readonly readings: readonly Reading[];
  /** Whether it may yet belong to somebody for whom it has no reading, as `Tim 350 120` may to Tim. */
  readonly isDoubtful: boolean;
  /** The reading to show when there is no name to match. There is none if its name has swallowed a cell. */
  readonly listed?: Listed;
}

export const UNREADABLE: ParsedLine = { readings: [], isDoubtful: true };

const GAP = String.raw`[\s,;:=|、\p{Cf}]`;
const INDENT = /^[\s,;|\p{Cf}]*/u;
const QUOTED = /"((?:[^"]|""){1,300})"(?!")|“([^”]{1,300})”/y;
/** A name may end where a run of anything but letters and digits begins. */
const END_OF_NAME = /(?<=[^\s,;:=])([^\p{L}\d])(?<!\1\1)/gu;
/** A dash that touches the number is its sign, or else could be. */
const SEPARATOR = new RegExp(String.raw`${GAP}*(?:(?:-*>|→|[-–]+(?=\s)|—+|\.{2,}|…+)${GAP}*)?`, "uy");
const SCORES = [NUMBER, CELL_NUMBER].map((number) => new RegExp(`("?)(${number})\\1`, "uy"));
const ENDING = new RegExp(`${UNIT}[.。!]?${GAP}*(?:${COMMENT})?$`, "isuy");
/** Further cells, if they are words. */
const WORDS = /^ *([\t,;|])\s*"?\p{L}\D*$/u;

/** Points come in fifties, and the numbers in names are mostly small. */
const LIKE_A_SCORE = /(?<!\d)(?:[1-9]\d{2,}|[1-9]?0)(?!\d)/;
const NUMBER_CELL = /.[\t,;:=|]\s*[+-]?\d/;
/** Names that are often numbered. After any other, `1 350` may be one number. */
const NUMBERED = /^(?:player|user|guest|team|agent|bot) \d+$/i;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The score that follows a name, if nothing but a comment follows the score. */
function readScore(name: string, text: string, from: number, context: Context): Reading | undefined {
  const separator = matchAt(SEPARATOR, text, from)?.[0] ?? "";
  if (!/\P{Cf}/u.test(separator)) return undefined;
  for (const pattern of /[;\t]/.test(separator) ? SCORES : SCORES.slice(0, 1)) {
    const match = matchAt(pattern, text, from + separator.length);
    if (!match) continue;
    const [whole, quote = "", written = ""] = match;
    const end = match.index + whole.length;
    const delimiter = WORDS.exec(text.slice(end))?.[1];
    if (!matchAt(ENDING, text, end) && !(delimiter && separator.includes(delimiter))) continue;
    const mayBeCells = separator.endsWith(",") && !quote && written.includes(",");
    if (mayBeCells && (LIKE_A_SCORE.test(written.split(",", 1).join()) || context.hasColumns())) continue;
    return readingOf(name, written, match.index + quote.length);
  }
  return undefined;
}

/** Whether a reading's name may really be a name and more: an index, another column, or part of the score. */
function isSuspect(reading: Reading, text: string): boolean {
  const shape = halfWidth(reading.name);
  const before = text.slice(Math.max(0, reading.start - 10), reading.start);
  const delimiter = /([\t,;|])[ "]*$/.exec(before)?.[1];
  return (
    /^\d+ |^['‘]|[*"“([{<]|[:=]\s/.test(shape) ||
    spansCells(shape) ||
    (delimiter !== undefined && shape.includes(delimiter)) ||
    LIKE_A_SCORE.test(shape) ||
    (/\d $/.test(before) && maySplitNumber(reading))
  );
}

export function parseLine(line: string, context: Context): ParsedLine {
  const text = halfWidth(line).trimEnd();
  const indent = INDENT.exec(text)?.[0].length ?? 0;
  const rank = rankLength(text.slice(indent, indent + LONGEST_SPELLING), context.isRanked);
  const readings: Reading[] = [];
  for (const start of rank ? [indent + rank, indent] : [indent]) {
    const quoted = matchAt(QUOTED, text, start);
    if (quoted) {
      const end = start + quoted[0].length;
      const name = line.slice(start + 1, end - 1).replaceAll('""', '"');
      const reading = readScore(name.trim(), text, end, context);
      if (reading) return { readings: [reading], isDoubtful: false, listed: reading };
    }
    for (const { index } of text.slice(start, start + LONGEST_SPELLING).matchAll(END_OF_NAME)) {
      const end = start + index;
      const reading = readScore(line.slice(start, end), text, end, context);
      // In `7,1,350`, the 7 is a name and no rank.
      if (reading && (start === indent || /[^\d,]/.test(reading.name))) readings.push(reading);
    }
  }
  const [first] = readings;
  if (!first) return UNREADABLE;
  const written = line.slice(indent, indent + rank);
  const isAfterRank = rank > 0 && readings.some(({ name }) => name === written + first.name);
  const listed = spansCells(first.name) ? undefined : { ...first, rank: isAfterRank ? written : undefined };
  return { readings, isDoubtful: isSuspect(first, text), listed };
}

/** Whether a name has swallowed a cell that holds a number, as in `Tim,350,120`. */
export function spansCells(name: string): boolean {
  return NUMBER_CELL.test(halfWidth(name));
}

/** Whether a name ends in what may be the thousands of a score. */
export function endsInThousands(name: string): boolean {
  return /\s[+\-−]?\d\d?$/.test(name) && !NUMBERED.test(name);
}

/** Whether the end of a name, and the score after it, may be the groups of one number: `Ada 1 350`. */
export function maySplitNumber({ name, score, start, end }: Reading): boolean {
  return endsInThousands(name) && end - start === 3 && score >= 0;
}

/** A test of whether a line holds this name, other than as a part of a longer one. */
export function mentions(name: string): (line: string) => boolean {
  const own = foldName(name)
    .replace(/[$()*+./?[\\\]^{|}]/g, "\\$&")
    .replaceAll(" ", "[ ,;|]+");
  const alone = String.raw`(?<![\p{L}\d]|\p{L}[ '._-])${own}(?!\d|[ '._-]?\p{L})`;
  const beforeOneWord = String.raw`^${own}(?: [^ ,;|]+|\d+)[,;]*$`;
  const pattern = new RegExp(`${alone}|${beforeOneWord}`, "u");
  return (line) => pattern.test(foldName(line.slice(0, 2 * LONGEST_SPELLING).replaceAll("\t", ";")));
}
