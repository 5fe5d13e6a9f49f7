/** Sentences that fit the terminal. Tables, links and commands to copy must not go through here. */
import { spaces, widthOf, wrap } from "./text.ts";

/** Prose is hard to read in longer lines. */
const MAX_PROSE_WIDTH = 100;

/** An indent, and the number of an item in a list. */
function marginOf(paragraph: string): string {
  return /^ *(\d+\. )?/.exec(paragraph)?.[0] ?? "";
}

/** A pipe or a file has no limit. */
export function outputWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || Number.POSITIVE_INFINITY;
}

/** Breaks paragraphs between words, and keeps each one's margin. Style the lines afterwards. */
export function prose(paragraphs: readonly string[], width: number = outputWidth()): string[] {
  if (width === Number.POSITIVE_INFINITY) return [...paragraphs];
  return paragraphs.flatMap((paragraph) => {
    const margin = marginOf(paragraph);
    const lines = wrap(paragraph.slice(margin.length), Math.min(width, MAX_PROSE_WIDTH) - margin.length);
    return lines.map((line, index) => (index === 0 ? margin : spaces(margin.length)) + line);
  });
}

/** A command to copy stays whole. It gets a line of its own if it does not fit after its introduction. */
export function offerCommand(introduction: string, command: string, width: number = outputWidth()): string[] {
  const line = `${introduction} ${command}`;
  return widthOf(line) <= width
    ? [line]
    : [...prose([introduction], width), `${marginOf(introduction)}  ${command}`];
}
