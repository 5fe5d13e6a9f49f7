/** A review's figures in ASCII, for plain mode and the full screen alike. Colour only adds emphasis. */

import { at, range } from "../core/lists.ts";
import type { BarsFigure, Board, LineFigure, TableFigure } from "../core/review.ts";
import { columnLetter } from "../core/text.ts";
import { colour } from "./colour.ts";
import { formatColumns } from "./columns.ts";
import { maxWidth } from "./text.ts";

const BAR_WIDTH = 24;
const LEAST_BAR_WIDTH = 10;
const PLOT_WIDTH = 60;
const PLOT_HEIGHT = 9;
/** Between the points of a line that has few. */
const MAX_GAP = 3;
const CELL_WIDTH = 4;
/** A square is highlighted if its probability is at least this share of the board's highest. */
const HIGHLIGHT_SHARE = 0.75;

const ROUTE_SYMBOLS = { played: "-", better: "+" } as const;
const BRACKETS = { played: "[]", better: "()" } as const;
const PAINTS = { played: colour.red, better: colour.green } as const;

/** A chart is made narrower if it would not fit in `width` columns. */
export function drawChart(figure: TableFigure | BarsFigure | LineFigure, width: number): string[] {
  switch (figure.kind) {
    case "table":
      return formatColumns(figure.columns, figure.rows, width);
    case "bars":
      return drawBars(figure, width);
    case "line":
      return drawLine(figure, width);
  }
}

function drawBars({ bars }: BarsFigure, width: number): string[] {
  const words = formatColumns(
    ["", "", ""],
    bars.map(({ label, value }) => [label, "", value]),
  );
  const length = Math.max(LEAST_BAR_WIDTH, Math.min(BAR_WIDTH, width - maxWidth(words)));
  const bar = (share: number): string =>
    colour.cyan("#".repeat(Math.round(share * length)).padEnd(length, "."));
  return formatColumns(
    ["", "", ""],
    bars.map(({ label, share, value }) => [label, bar(share), value]),
    width,
  ).slice(1);
}

function drawLine({ points, xLabel, yLabel, baseline = 0 }: LineFigure, width: number): string[] {
  if (points.length === 0) return [];
  const heights = points.map(({ y }) => y);
  const [low, high] = [Math.min(baseline, ...heights), Math.max(baseline, ...heights)];
  const rowOf = (y: number): number => Math.round(((high - y) / (high - low || 1)) * (PLOT_HEIGHT - 1));
  const labels = new Map([high, low, baseline].map((y) => [rowOf(y), `${Number(y.toFixed(1))}`]));
  const margin = maxWidth([...labels.values()]);
  const room = Math.max(1, Math.min(PLOT_WIDTH, width - margin - " |".length));
  const count = Math.min(room, points.length);
  const plotted = range(count).map((column) =>
    rowOf(at(heights, Math.round((column * (points.length - 1)) / (count - 1 || 1)))),
  );
  const gap = Math.min(MAX_GAP, Math.floor(room / count) - 1);
  const rows = range(PLOT_HEIGHT).map((row) => {
    const blank = row === rowOf(baseline) ? "-" : " ";
    const line = plotted
      .map((each) => blank.repeat(gap) + (each === row ? colour.cyan("*") : blank))
      .join("");
    return `${(labels.get(row) ?? "").padStart(margin)} |${line}`.trimEnd();
  });
  return [yLabel, ...rows, `${" ".repeat(margin + 2)}${xLabel} ${points[0]?.x} to ${points.at(-1)?.x}`];
}

/** A board with its rulers, and the entries of its key. A number is a chance in percent. */
export function drawBoard(
  size: number,
  { heat, marks, routes = [] }: Board,
): { rows: string[]; key: string[] } {
  const highest = Math.max(...(heat ?? [0]));
  const draw = (cell: number): string => {
    const here = marks.filter((mark) => mark.cell === cell);
    const crossing = routes.filter(({ cells }) => cells.includes(cell, 1));
    const role = here.find((mark) => mark.role)?.role;
    const chance = heat?.[cell] ?? 0;
    const blank =
      crossing.map((route) => ROUTE_SYMBOLS[route.role]).join("") || (chance > 0 ? percent(chance) : ".");
    const text = here.at(-1)?.symbol ?? blank;
    if (role)
      return PAINTS[role](
        colour.bold(`${BRACKETS[role][0]}${text}${BRACKETS[role][1]}`.padStart(CELL_WIDTH)),
      );
    const walked =
      here.length > 0 && crossing.length > 0 ? ROUTE_SYMBOLS[at(crossing, crossing.length - 1).role] : " ";
    const padded = `${text}${walked}`.padStart(CELL_WIDTH);
    if (crossing.length > 0) return PAINTS[at(crossing, crossing.length - 1).role](padded);
    return here.length === 0 && chance > 0 && chance >= HIGHLIGHT_SHARE * highest
      ? colour.bold(colour.yellow(padded))
      : padded;
  };
  const key = new Set([
    ...(heat ? ["numbers: chance in %"] : []),
    ...marks.map(
      ({ symbol, label, role }) =>
        `${role ? BRACKETS[role][0] + symbol + BRACKETS[role][1] : symbol} ${label}`,
    ),
    ...routes.map(({ role }) => `${ROUTE_SYMBOLS[role]} ${role} route`),
  ]);
  const letters = range(size).map((x) => `${columnLetter(x)} `.padStart(CELL_WIDTH));
  const rows = [
    colour.dim(`  ${letters.join("")}`.trimEnd()),
    ...range(size).map(
      (y) =>
        colour.dim(`${y + 1}`.padStart(2)) +
        range(size)
          .map((x) => draw(y * size + x))
          .join(""),
    ),
  ];
  return { rows, key: [...key] };
}

/** Rounds to a whole percentage, but never down to 0. */
function percent(chance: number): string {
  return `${Math.max(1, Math.round(100 * chance))}`;
}
