import stringWidth from "string-width";
import { colour } from "./colour.ts";

export type Cell = string | number | bigint;

/** Lines up rows under a heading: numbers to the right, text to the left, wide characters allowed for. */
export function formatColumns(heading: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const widths = heading.map((title, column) =>
    rows.reduce(
      (widest, row) => Math.max(widest, stringWidth(String(row[column] ?? ""))),
      stringWidth(title),
    ),
  );
  const format = (cells: readonly Cell[]): string =>
    cells
      .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - stringWidth(String(cell)));
        return typeof (rows[0]?.[column] ?? "") === "string" ? cell + padding : padding + cell;
      })
      .join("  ")
      .trimEnd();
  return [colour.bold(format(heading)), ...rows.map(format)];
}
