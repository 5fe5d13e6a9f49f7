/** Divides the window into rows and columns of boxes. Lengths are in character cells. */
import { at, sum } from "../../core/lists.ts";
import type { Area } from "../io/display.ts";

/** A box without a size takes an equal share of what its sized siblings leave, and all of the other axis. */
export interface Style {
  readonly width?: number | `${number}%`;
  readonly height?: number;
  /** Blank cells to the left and right of the content, within the box's width. */
  readonly paddingX?: number;
  /** Stacks the children from top to bottom. Otherwise they run from left to right. */
  readonly isColumn?: boolean;
  /** Centres the children on both axes. */
  readonly isCentred?: boolean;
}

export interface BoxNode {
  style: Style;
  readonly children: BoxNode[];
  /** Where its content goes in the window, as of the latest layout. */
  area: Area;
}

type Length = Style["width"];

interface Span {
  readonly start: number;
  readonly length: number;
}

/** Puts lengths end to end within a span. */
function divide(span: Span, lengths: readonly Length[], isCentred = false): Span[] {
  const fixed = lengths.map((length) =>
    typeof length === "string" ? (span.length * Number.parseFloat(length)) / 100 : length,
  );
  const spare = Math.max(0, span.length - sum(fixed.map((length) => length ?? 0)));
  const flexible = fixed.filter((length) => length === undefined).length;
  let edge = span.start + (isCentred && flexible === 0 ? spare / 2 : 0);
  return fixed.map((length = spare / flexible) => {
    // Rounding the edges, and not the lengths, leaves no gaps.
    const start = Math.round(edge);
    edge += length;
    return { start, length: Math.round(edge) - start };
  });
}

/** Gives a box an area, and divides that among the boxes inside it. */
export function layOut(box: BoxNode, { x, y, width, height }: Area): void {
  const { paddingX = 0, isColumn = false, isCentred } = box.style;
  box.area = { x: x + paddingX, y, width: width - 2 * paddingX, height };

  const spansOn = (axis: "width" | "height", start: number): Span[] => {
    const span = { start, length: box.area[axis] };
    const lengths = box.children.map(({ style }) => style[axis]);
    const isMainAxis = isColumn === (axis === "height");
    return isMainAxis
      ? divide(span, lengths, isCentred)
      : lengths.flatMap((length) => divide(span, [length], isCentred));
  };
  const [columns, rows] = [spansOn("width", box.area.x), spansOn("height", box.area.y)];
  for (const [index, child] of box.children.entries()) {
    const [column, row] = [at(columns, index), at(rows, index)];
    layOut(child, { x: column.start, y: row.start, width: column.length, height: row.length });
  }
}
