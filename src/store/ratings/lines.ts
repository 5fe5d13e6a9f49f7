/** The lines of rating.txt: `<name> <score>`, in all the ways that people write that. */
import { MAX_NAME_LENGTH } from "../../core/limits.ts";
import type { Line } from "../../core/lines.ts";
import { fold } from "../../core/text.ts";
import type { TextFile } from "../../node/text-file.ts";
import type { Rating } from "../types.ts";

const SEPARATOR = /[\s,;:=]/;
const SEPARATORS = /^[\s,;:=]+/;
/** Decomposed accents and padding can make a name longer on disk than its limit. */
const LONGEST_NAME = 4 * MAX_NAME_LENGTH;
/** A spreadsheet would run a cell that starts like this, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;

/** A decimal point may have only zeros after it, and not three after a short number: `1.000` may be a thousand. */
const SCORE = /^[+\-−]?(?:\d{1,3}(?:[,'’\u00a0\u202f]\d{3})+|\d+)(?:\.0+)?$/;
const THOUSAND_OR_ONE = /^.?\d{1,3}\.000$/;
/** Where cells are separated by semicolons or tabs, `350,0` is a number, and so is `1 350`. */
const CELL_SCORE = /^[+\-−]?(?:\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d+)(?:,00?)?$/;

interface Reading extends Rating {
  /** The score as it is written. */
  readonly written: string;
}

function trimSeparators(text: string): string {
  let end = text.length;
  while (end > 0 && SEPARATOR.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function readRest(name: string, rest: string): Reading | undefined {
  const separator = SEPARATORS.exec(rest)?.[0];
  if (!separator || name === "") return undefined;
  const written = rest.slice(separator.length).replace(/^"(.*)"$/s, "$1");
  const number = written.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  const isScore = SCORE.test(number)
    ? !THOUSAND_OR_ONE.test(number)
    : /[;\t]/.test(separator) && CELL_SCORE.test(number);
  if (!isScore) return undefined;
  const digits = BigInt(number.replace(/\.0+$|,00?$/, "").replace(/\D/g, ""));
  const bare = name.startsWith("'") && FORMULA.test(name) ? name.slice(1) : name;
  return { name: bare.normalize("NFC"), score: /^[-−]/.test(written) ? -digits : digits, written };
}

/** Every way to read a line as a name and a score, the shortest name first: `Player 2,900` has two. */
function readingsOf(line: string): Reading[] {
  const text = trimSeparators(line.trim()).replace(/^[,;\s]+/, "");
  const quoted = /^"((?:[^"]|""){1,300})"(?!")/.exec(text);
  const whole =
    quoted && readRest((quoted[1] ?? "").replaceAll('""', '"').trim(), text.slice(quoted[0].length));
  if (whole) return [whole];
  const readings: Reading[] = [];
  for (let end = 1; end < Math.min(text.length, LONGEST_NAME); end++) {
    if (!SEPARATOR.test(text.charAt(end)) || SEPARATOR.test(text.charAt(end - 1))) continue;
    const reading = readRest(text.slice(0, end), text.slice(end));
    if (reading) readings.push(reading);
  }
  return readings;
}

/** The name on a line that has no score, if it is this one followed by one word, or by a number and more. */
function nameOnBrokenLine(line: string, folded: string): string | undefined {
  const text = line.trim().replaceAll('"', "");
  for (let end = 1; end <= Math.min(text.length, LONGEST_NAME); end++) {
    if ((end < text.length && !SEPARATOR.test(text.charAt(end))) || fold(text.slice(0, end)) !== folded)
      continue;
    const rest = trimSeparators(text.slice(end).replace(SEPARATORS, ""));
    const isOneWord = !SEPARATOR.test(rest);
    if (isOneWord || /^[+\-−]?\d/.test(rest) || text.charAt(end) !== " ")
      return text.slice(0, end).normalize("NFC");
  }
  return undefined;
}

/** A player's line. It has no `reading` if its score cannot be parsed. */
export interface OwnLine {
  readonly line: Line;
  readonly reading?: Reading;
}

/** The last line with exactly this name; failing that, with the one name that differs only in case. */
export function findLine(file: TextFile, name: string): OwnLine | undefined {
  const folded = fold(name);
  const firstWord = folded.split(/[ "]/).find(Boolean) ?? "";
  const lastBySpelling = new Map<string, OwnLine>();
  for (const line of file.lines()) {
    if (!fold(line.text.slice(0, LONGEST_NAME)).includes(firstWord)) continue;
    const readings = readingsOf(line.text);
    const reading = readings.find((each) => fold(each.name) === folded);
    const spelling = readings.length > 0 ? reading?.name : nameOnBrokenLine(line.text, folded);
    if (spelling !== undefined) lastBySpelling.set(spelling, { line, reading });
  }
  return (
    lastBySpelling.get(name.normalize("NFC")) ??
    (lastBySpelling.size === 1 ? [...lastBySpelling.values()][0] : undefined)
  );
}

/**
 * Everybody's rating, and the unreadable lines other than titles. With no name to match,
 * an ambiguous line is read with the shortest name, so `Player 2,900` scores 2900.
 */
export function allRatings(file: TextFile): { ratings: Rating[]; unread: Line[] } {
  const scores = new Map<string, bigint>();
  const unread: Line[] = [];
  for (const line of file.lines()) {
    const [reading] = readingsOf(line.text);
    if (reading) scores.set(reading.name, reading.score);
    else if (scores.size > 0 ? trimSeparators(line.text) !== "" : /\d/.test(line.text)) unread.push(line);
  }
  return { ratings: [...scores].map(([name, score]) => ({ name, score })), unread };
}

/** A new line, with the name in quotes if it would otherwise read as somebody else's. */
export function formatLine({ name, score }: Rating): string {
  const escaped = FORMULA.test(name) ? `'${name}` : name;
  const readings = readingsOf(`${escaped} ${score}`);
  const isUnambiguous = readings.length === 1 && readings[0]?.name === name;
  return isUnambiguous ? `${escaped} ${score}` : `"${escaped.replaceAll('"', '""')}" ${score}`;
}
