import { at, range, sum } from "../core/lists.ts";
import { colour } from "./colour.ts";
import { maxWidth, spaces, widthOf, wrap } from "./text.ts";

export type Cell = string | number | bigint;

const GAP = "  ";

/** Narrows the widest columns until the table fits, but leaves each the room for its longest word. */
function fitColumns(columns: readonly (readonly string[])[], room: number): number[] {
  const widths = columns.map(maxWidth);
  const excess = sum(widths) + GAP.length * (widths.length - 1) - room;
  if (excess <= 0) return widths;
  const least = columns.map((cells) => maxWidth(cells.flatMap((cell) => cell.split(" "))));
  for (let left = excess; left > 0; left--) {
    const spare = widths.map((width, column) => width - at(least, column));
    const column = spare.indexOf(Math.max(...spare));
    if (at(spare, column) === 0) break;
    widths[column] = at(widths, column) - 1;
  }
  return widths;
}

/**
 * Lines up rows under a heading: numbers to the right, text to the left, wide characters allowed for. To fit in
 * `room` columns, a cell goes on over more lines.
 */
export function formatColumns(
  heading: readonly string[],
  rows: readonly (readonly Cell[])[],
  room: number = Number.POSITIVE_INFINITY,
): string[] {
  const widths = fitColumns(
    heading.map((title, column) => [title, ...rows.map((row) => String(row[column] ?? ""))]),
    room,
  );
  const pad = (text: string, column: number): string => {
    const padding = spaces(at(widths, column) - widthOf(text));
    return typeof (rows[0]?.[column] ?? "") === "string" ? text + padding : padding + text;
  };
  const format = (cells: readonly Cell[]): string[] => {
    const wrapped = widths.map((width, column) => wrap(String(cells[column] ?? ""), width));
    return range(Math.max(...wrapped.map(({ length }) => length))).map((line) =>
      wrapped
        .map((lines, column) => pad(lines[line] ?? "", column))
        .join(GAP)
        .trimEnd(),
    );
  };
  return [...format(heading).map((line) => colour.bold(line)), ...rows.flatMap(format)];
}
