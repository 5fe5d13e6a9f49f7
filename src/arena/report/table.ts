import { at } from "../../core/lists.ts";
import { type Cell, formatColumns } from "../../terminal/columns.ts";

export type Column = readonly [heading: string, cells: readonly Cell[]];

export function table(columns: readonly Column[]): string[] {
  return formatColumns(
    columns.map(([heading]) => heading),
    at(columns, 0)[1].map((_, row) => columns.map(([, cells]) => at(cells, row))),
  );
}

/** Pads texts on the left to one width, so that their digits line up. */
export function numberColumn(heading: string, texts: readonly string[]): Column {
  const width = Math.max(heading.length, ...texts.map(({ length }) => length));
  return [heading.padStart(width), texts.map((text) => text.padStart(width))];
}
