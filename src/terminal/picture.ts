/** A game's picture as lines of text, for plain mode and the full screen. */
import { range } from "../core/lists.ts";
import type { Cell, Picture } from "../core/picture.ts";
import { colour } from "./colour.ts";
import { centre, maxWidth, spaces, widthOf } from "./text.ts";

const SEAT_COLOURS = [colour.green, colour.magenta, colour.cyan, colour.yellow, colour.red, colour.blue];

export interface PictureStyle {
  /** What an empty cell shows. */
  readonly blank: string;
  /** Whether to leave a line between rows, and more room between columns. */
  readonly isRoomy?: boolean;
  /** The cells that stand for this move are drawn in square brackets. */
  readonly chosen?: string;
}

function drawCell(cell: Cell | null, { blank, chosen }: PictureStyle): string {
  if (!cell) return "";
  const paint = cell.seat === undefined ? String : (SEAT_COLOURS[cell.seat % SEAT_COLOURS.length] ?? String);
  const mark = cell.mark ? colour.bold(paint(cell.mark)) : colour.dim(blank);
  if (chosen !== undefined && cell.move === chosen) return colour.cyan("[") + mark + colour.cyan("]");
  return cell.isHighlighted ? `(${mark})` : mark;
}

/** The column labels, if there are any, and then the rows. */
export function drawPicture({ rows, columnLabels, rowLabels = [] }: Picture, style: PictureStyle): string[] {
  if (rows.length === 0) return [];
  const marks = rows.flat().map((cell) => cell?.mark ?? "");
  const width = maxWidth([" ", ...marks, ...(columnLabels ?? [])]) + (style.isRoomy ? 4 : 2);
  const margin = maxWidth(rowLabels);
  const line = (label: string, cells: readonly string[]): string =>
    colour.dim(spaces(margin - widthOf(label)) + label) +
    spaces(Math.sign(margin)) +
    cells.map((cell) => centre(cell, width)).join("");
  const lines = [
    ...(columnLabels ? [line("", columnLabels.map(colour.dim))] : []),
    ...rows.map((row, y) =>
      line(
        rowLabels[y] ?? "",
        row.map((cell) => drawCell(cell, style)),
      ),
    ),
  ];
  return style.isRoomy ? range(2 * lines.length - 1).map((index) => lines[index / 2] ?? "") : lines;
}
