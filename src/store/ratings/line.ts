/** The grammar of one line: `[rank] name separator score [comment]`. */
import { LONGEST_SPELLING } from "../../core/limits.ts";
import type { Rating } from "../types.ts";

/** One way to read a line. */
export interface Reading extends Rating {
  /** Where in the line the score is written. */
  readonly start: number;
  readonly end: number;
  /** What shows where the name starts and ends, if anything does. */
  readonly boundedBy?: "quotes" | "cell";
}

const GAP = String.raw`[\s,;:=|、]`;
const INDENT = /^[\s,;|]*/;
const MARKED_RANK =
  /^(?:[-*•] |#\d+\.?|\d+(?:[.)](?!\d)|st\b|nd\b|rd\b|th\b| *[\t,;:|]))[\s,;|]*(?=.*[^\d,])/;
const BARE_RANK = /^\d+ +(?=[\p{L}"])/u;
/** A bullet, or a rank in a cell of its own, is no part of a name. */
const SURE_RANK = /^\D |[\t,;|]/;
const QUOTED = /^"((?:[^"]|"")+)"$/;
/** A spreadsheet would run a cell that starts like this, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;
/** A dash that touches the number is its sign, and a name may end in `|`. */
const SEPARATOR = new RegExp(String.raw`(?<!^|[\s,;:=])${GAP}{1,200}(?:(?:[-–—]|->|\.{2,})\s+)?`, "g");
/** `1,350` or `350.0`, but not `1.000`, which may be one or a thousand. */
const NUMBER = String.raw`(?:\d{1,3}(?:[,'’\u00a0\u202f]\d{3}){1,99}|\d+)(?:\.(?!000\b)0+)?`;
/** `1 350` and `350,0` are one number only in a cell of their own. */
const CELL_NUMBER = String.raw`(?<=(?:^|[;\t"]) ?\W?)(?:\d{1,3}(?:\s\d{3}){1,99}|\d+)(?:,00?)?`;
const COMMENT = String.raw`#|//|\([^)]{0,200}\)$|[-–—] \p{L}\D*$|(?<=[,;\t])\p{L}\D*$`;
const SCORE = new RegExp(
  String.raw`\s*("?)([+\-−]?(?:${NUMBER}|${CELL_NUMBER}))\1(?: ?(?:points|pts))?${GAP}{0,200}(?:$|${COMMENT})`,
  "diuy",
);
/** `Eve,350,120` may be two columns. Points come in fifties, so `Eve,1,350` is taken as one. */
const TWO_COLUMNS = /^,\s*(?!\d,\d[05]0(?![\d,]))[+\-−]?\d+,\d/;

/** Full-width digits and punctuation as ASCII, and invisible marks as spaces. Every character keeps its index. */
export function shapeOf(text: string): string {
  return text
    .replace(/[！-～]/g, (character) => character.normalize("NFKC"))
    .replace(/[\u200b\u200e\u200f\ufeff]/g, " ");
}

/** The score at an index of a text's shape, if nothing but a comment follows it. */
export function scoreAt(shape: string, index: number): Omit<Reading, "name"> | undefined {
  SCORE.lastIndex = index;
  const span = SCORE.exec(shape)?.indices?.[2];
  if (!span) return undefined;
  const [start, end] = span;
  const written = shape.slice(start, end).replace("−", "-");
  return { score: BigInt(written.replace(/\.0+$|,00?$|[^\d-]/g, "")), start, end };
}

/** Whether a text has swallowed a cell with a number in it, as the name in `Tim,350,120` would. */
export function spansCells(text: string): boolean {
  return /.[\t,;:=|]\s*[+-]?\d/.test(shapeOf(text));
}

export function inQuotes(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** A name as it is written, so that a spreadsheet takes it as text. */
export function escapeName(name: string): string {
  return FORMULA.test(name) ? `'${name}` : name;
}

/** What a name's text may mean, the likeliest first: `1. FC` is a name, unless the file `isRanked`. */
export function readNames(text: string, isRanked: boolean): Pick<Reading, "name" | "boundedBy">[] {
  const shape = shapeOf(text);
  const [rank = ""] = MARKED_RANK.exec(shape) ?? (isRanked ? BARE_RANK.exec(shape) : null) ?? [];
  const spellings = rank ? [text, text.slice(rank.length)] : [text];
  return (isRanked || SURE_RANK.test(rank) ? spellings.reverse() : spellings).map((spelling) => {
    const quoted = QUOTED.exec(spelling)?.[1]?.replaceAll('""', '"');
    const name = (quoted ?? spelling).trim().normalize("NFC");
    return {
      name: name.startsWith("'") && FORMULA.test(name) ? name.slice(1) : name,
      boundedBy: quoted ? "quotes" : undefined,
    };
  });
}

/** Every way to read a line, the likeliest first. `Player 2,900` has two, and a name in quotes leaves one. */
export function readLine(line: string, isRanked: boolean): Reading[] {
  const shape = shapeOf(line).trimEnd();
  const start = INDENT.exec(shape)?.[0].length ?? 0;
  const readings: Reading[] = [];
  for (const { index, 0: separator } of shape.matchAll(SEPARATOR)) {
    if (index > start + LONGEST_SPELLING) break;
    const score = scoreAt(shape, index + separator.length);
    if (!score || TWO_COLUMNS.test(shape.slice(index))) continue;
    for (const name of readNames(line.slice(start, index), isRanked)) readings.push({ ...name, ...score });
  }
  const quoted = readings.find(({ boundedBy }) => boundedBy === "quotes");
  return quoted ? [quoted] : readings;
}
