/** Measuring and cutting lines that hold colour codes and wide characters. */
import stringWidth from "string-width";

const ESC = "\x1b";
const STYLE = new RegExp(`(${ESC}\\[[\\d;]*m)`, "g");
/** Latin letters, dashes, arrows, lines, blocks and shapes: one column each, with no need to look them up. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u21ff\u2500-\u25fc]*$/;

let segmenter: Intl.Segmenter | undefined;

/** Splits unstyled text into graphemes. */
export function charactersOf(text: string): string[] {
  if (NARROW.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function widthOf(line: string): number {
  const text = line.replace(STYLE, "");
  return NARROW.test(text) ? text.length : stringWidth(text);
}

export function maxWidth(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

export function spaces(count: number): string {
  return " ".repeat(Math.max(0, count));
}

/** The columns from `start` up to `end`. Every style is kept, and half of a wide character is a space. */
export function sliceColumns(line: string, start: number, end: number): string {
  let column = 0;
  const keep = (character: string): string => {
    const from = column;
    column += widthOf(character);
    return from >= start && column <= end ? character : spaces(Math.min(column, end) - Math.max(from, start));
  };
  return line
    .split(STYLE)
    .map((part) => (part.startsWith(ESC) ? part : column >= end ? "" : charactersOf(part).map(keep).join("")))
    .join("");
}

/** At most `width` columns, with an ellipsis for what is cut. */
export function truncate(line: string, width: number): string {
  if (width <= 0) return "";
  return widthOf(line) > width ? `${sliceColumns(line, 0, width - 1)}…` : line;
}

/** Exactly `width` columns. */
export function fitWidth(line: string, width: number): string {
  const spare = width - widthOf(line);
  return spare >= 0 ? line + spaces(spare) : truncate(line, width);
}

export function centre(line: string, width: number): string {
  return fitWidth(spaces(Math.floor((width - widthOf(line)) / 2)) + line, width);
}

/** Puts one text at each end of a line. The left one is truncated if they do not fit. */
export function spaceBetween(left: string, right: string, width: number): string {
  return right === "" ? fitWidth(left, width) : `${fitWidth(left, width - widthOf(right) - 1)} ${right}`;
}

/** Centres a block of lines in an area. */
export function centreBlock(lines: readonly string[], width: number, height: number): string[] {
  const margin = spaces(Math.floor((width - maxWidth(lines)) / 2));
  const above = new Array<string>(Math.max(0, Math.floor((height - lines.length) / 2))).fill("");
  return [...above, ...lines.map((line) => margin + line)];
}

/** Puts as many items on each line as fit. */
export function flow(items: readonly string[], width: number, gap: string): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const item of items) {
    const needed = widthOf(item);
    used += gap.length + needed;
    if (lines.length > 0 && used <= width) lines[lines.length - 1] += gap + item;
    else {
      lines.push(item);
      used = needed;
    }
  }
  return lines;
}

/** Breaks text at spaces, and within a word that is longer than a line. Style the lines afterwards. */
export function wrap(text: string, width: number): string[] {
  const pieces = (word: string): string[] =>
    widthOf(word) > width ? flow(charactersOf(word), width, "") : [word];
  return text
    .split("\n")
    .flatMap((line) => (widthOf(line) <= width ? [line] : flow(line.split(" ").flatMap(pieces), width, " ")));
}

/** Where a window of `shown` items starts so as to keep `focus` near its middle. */
export function windowStart(count: number, shown: number, focus: number): number {
  return Math.max(0, Math.min(count - shown, focus - Math.floor(shown / 2)));
}
