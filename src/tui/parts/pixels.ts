import { range } from "../../core/lists.ts";

const BLOCKS = " ▀▄█";

/** Draws a bitmap in which `#` is a set pixel, using half blocks for two rows to a line. */
export function drawPixels(rows: readonly string[]): string[] {
  const width = Math.max(...rows.map((row) => row.length));
  const dot = (x: number, y: number): number => Number(rows[y]?.[x] === "#");
  return range(Math.ceil(rows.length / 2)).map((line) =>
    range(width)
      .map((x) => BLOCKS[dot(x, 2 * line) + 2 * dot(x, 2 * line + 1)])
      .join(""),
  );
}

export function enlarged(rows: readonly string[], times: number): string[] {
  return rows.flatMap((row) => range(times).map(() => row.replace(/./g, (dot) => dot.repeat(times))));
}

export function mirrored(rows: readonly string[]): string[] {
  return rows.map((row) => [...row].reverse().join(""));
}
