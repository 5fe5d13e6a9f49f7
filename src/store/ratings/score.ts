/** A score, as people and spreadsheets write it. */
import type { Rating } from "../types.ts";

/** One way to read a line of ratings. */
export interface Reading extends Rating {
  /** Where in the line the score is written. */
  readonly start: number;
  readonly end: number;
}

const SIGN = "[+\\-−]?";
/** The source of a pattern for `-75`, `1,350` or `350.0`. */
export const NUMBER = String.raw`${SIGN}(?:\d{1,3}(?:[,'’\u00a0\u2009\u202f]\d{3})+|\d+)(?:\.0+)?`;
/** The same for `1 350` and `350,0`, which are one number only where they have a cell to themselves. */
export const CELL_NUMBER = String.raw`${SIGN}(?:\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d+)(?:,00?)?`;
export const UNIT = String.raw`(?:\s*(?:points?|pts?|[分点]))?`;
export const COMMENT = String.raw`(?:#|//|<-|←).*|(?<![,;\t])(?:\(.*\)|\[.*\])|[-–—]+\s+\p{L}.*(?<!\d)`;

const THOUSAND_OR_ONE = /^\D?\d{1,3}\.000$/;
/** A spreadsheet would run a cell that starts like this, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;

/** Full-width digits and punctuation as ASCII. Every character keeps its index. */
export function halfWidth(text: string): string {
  return text.replace(/[！-～]/g, (character) => character.normalize("NFKC"));
}

/** The reading of a name and the number written at `start`. There is none for `1.000`, which may be one or a thousand. */
export function readingOf(name: string, written: string, start: number): Reading | undefined {
  if (name === "" || THOUSAND_OR_ONE.test(written)) return undefined;
  const digits = BigInt(written.replace(/\.0+$|,00?$/, "").replace(/\D/g, ""));
  return {
    name: (name.startsWith("'") && FORMULA.test(name) ? name.slice(1) : name).normalize("NFC"),
    score: /^[-−]/.test(written) ? -digits : digits,
    start,
    end: start + written.length,
  };
}

/** A name as it is written, so that a spreadsheet takes it as text. */
export function escapeName(name: string): string {
  return FORMULA.test(name) ? `'${name}` : name;
}

export function inQuotes(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
