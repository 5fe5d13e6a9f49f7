/** A square board, as large as its room allows. One that cannot fit scrolls to keep a cell in view. */
import { at, range } from "../../core/lists.ts";
import { centre, spaces, windowStart } from "../../terminal/text.ts";
import type { Size } from "../io/display.ts";
import { accent, bold, faint, type Paint, plain } from "../theme.ts";

export interface Tile {
  /** Only its first character is drawn where there is no room for all. */
  readonly text: string;
  readonly paint?: Paint;
  /** What the rest of the tile is filled with, in its paint. */
  readonly fill?: string;
  /** Whether the fill runs on into the tile below. */
  readonly joinsBelow?: boolean;
  /** Two characters to put round the text. */
  readonly brackets?: string;
  /** The tile's picture at the largest scale: three rows of seven characters. */
  readonly art?: readonly string[];
}

interface GridPicture {
  readonly size: number;
  readonly focus: { readonly x: number; readonly y: number };
  /** The names of the columns, for a board with rulers. */
  readonly letters?: string;
  /** Highlights the focused row and column on the rulers. */
  readonly highlightsFocus?: boolean;
  tile(x: number, y: number): Tile;
}

/** Tile sizes, the largest first. In a tile two rows high, the second row is a gap. */
const SCALES: readonly Size[] = [
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];
const RULERS: Size = { width: 3, height: 1 };
const NO_RULERS: Size = { width: 0, height: 0 };

function extentAt(scale: Size, size: number, rulers: Size): Size {
  const height = size * scale.height - (scale.height === 2 ? 1 : 0);
  return { width: size * scale.width + rulers.width, height: height + rulers.height };
}

function scaleFor(size: number, rulers: Size, room: Size): Size {
  const fitting = SCALES.find((scale) => {
    const { width, height } = extentAt(scale, size, rulers);
    return width <= room.width && (height <= room.height || scale.height === 1);
  });
  return fitting ?? at(SCALES, SCALES.length - 1);
}

function drawTile(
  { text, paint = plain, fill = " ", joinsBelow, brackets, art }: Tile,
  scale: Size,
): string[] {
  const { width, height } = scale;
  if (art && height === art.length) return art.map((row) => paint(row));
  const [open = "", close = ""] = brackets ?? "";
  const whole = open + text + close;
  const core = whole.length <= width ? whole : (open + text.charAt(0) + close).slice(0, width);
  const textRow = paint((fill.repeat(Math.floor((width - core.length) / 2)) + core).padEnd(width, fill));
  const rest = paint(fill.repeat(width));
  return height === 3
    ? [rest, textRow, rest]
    : height === 2
      ? [textRow, joinsBelow ? rest : spaces(width)]
      : [textRow];
}

/** Says how many rows or columns are out of view on each side. */
function scrollNote(size: number, xs: readonly number[], ys: readonly number[]): string {
  const hidden = {
    "←": xs[0],
    "→": size - 1 - (xs.at(-1) ?? 0),
    "↑": ys[0],
    "↓": size - 1 - (ys.at(-1) ?? 0),
  };
  const parts = Object.entries(hidden).flatMap(([arrow, count]) => (count ? [`${arrow} ${count}`] : []));
  return accent(`more: ${parts.join("  ")}`);
}

export function drawGrid({ size, focus, letters, highlightsFocus, tile }: GridPicture, room: Size): string[] {
  const rulers = letters ? RULERS : NO_RULERS;
  const scale = scaleFor(size, rulers, room);
  const whole = extentAt(scale, size, rulers);
  const scrolls = whole.width > room.width || whole.height > room.height;
  const inView = (count: number, centreOn: number): number[] =>
    range(Math.max(1, Math.min(size, count))).map((each) => each + windowStart(size, count, centreOn));
  const xs = inView(Math.floor((room.width - rulers.width) / scale.width), focus.x);
  const ys = inView(scrolls ? room.height - rulers.height - 1 : size, focus.y);
  const rule = (text: string, isFocus: boolean): string =>
    (highlightsFocus && isFocus ? bold(accent) : faint)(text);

  const top = xs.map((x) => rule(centre(letters?.charAt(x) ?? "", scale.width), x === focus.x));
  const rows = ys.flatMap((y) => {
    const tiles = xs.map((x) => drawTile(tile(x, y), scale));
    const number = rule(`${y + 1} `.padStart(RULERS.width), y === focus.y);
    return range(scale.height).map((row) => {
      const margin = letters && row === Math.floor((scale.height - 1) / 2) ? number : spaces(rulers.width);
      return margin + tiles.map((lines) => lines[row]).join("");
    });
  });
  const lines = [...(letters ? [spaces(rulers.width) + top.join("")] : []), ...rows].slice(0, whole.height);
  return scrolls
    ? [...lines, centre(scrollNote(size, xs, ys), rulers.width + xs.length * scale.width)]
    : lines;
}
