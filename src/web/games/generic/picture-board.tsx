// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, only the cell at the cursor takes focus
// biome-ignore-all lint/suspicious/noArrayIndexKey: a cell is known by its place

import "./generic.css";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Cell, Picture } from "../../../core/picture.ts";
import { focusIfLost } from "../../ui/focus.ts";

const SEAT_COLOURS = 6;
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Placed {
  readonly x: number;
  readonly y: number;
  readonly cell: Cell;
}

interface PictureBoardProps {
  readonly picture: Picture;
  readonly label: string;
  /** The players' names, for the cells that have a seat and no label. */
  readonly names?: readonly string[];
  readonly hinted?: string;
  /** Without it, the board is only looked at. */
  onPick?(cell: Cell): void;
}

/** Gives an element the colour of a seat. */
export function seatColour(seat: number | undefined): { "data-seat"?: number } {
  return { "data-seat": seat === undefined ? undefined : seat % SEAT_COLOURS };
}

function describeCell(
  { x, y, cell }: Placed,
  { columnLabels, rowLabels }: Picture,
  names: readonly string[] = [],
): string {
  const place = [rowLabels?.[y] || `row ${y + 1}`, columnLabels?.[x] || `column ${x + 1}`];
  return cell.label ?? [...place, cell.mark || "empty", names[cell.seat ?? -1]].filter(Boolean).join(", ");
}

/** The next cell in a direction. Rows may be ragged, so up and down take the nearest in the next row that has one. */
function cellAfter(
  cells: readonly Placed[],
  from: Placed,
  [dx, dy]: readonly [number, number],
): Placed | undefined {
  const ahead = ({ x, y }: Placed): number => dx * (x - from.x) + dy * (y - from.y);
  return cells
    .filter((each) => ahead(each) > 0 && (dx === 0 || each.y === from.y))
    .sort((a, b) => ahead(a) - ahead(b) || Math.abs(a.x - from.x) - Math.abs(b.x - from.x))[0];
}

/** A game's picture: a grid of cells for the pointer, the keyboard and screen readers, as large as its box allows. */
export function PictureBoard({ picture, label, names, hinted, onPick }: PictureBoardProps): ReactNode {
  const { rows, columnLabels, rowLabels } = picture;
  const grid = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
  const [pointed, setPointed] = useState<string>();
  const cells = rows.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [{ x, y, cell }] : [])));
  const keyOf = ({ x, y }: Placed): string => `${x} ${y}`;
  const playable = cells.find(({ cell }) => cell.move !== undefined);
  const cursor = cells.find((each) => keyOf(each) === focused) ?? playable ?? cells[0];
  const aimedAt = cells.find((each) => keyOf(each) === pointed)?.cell.move;
  const wantsFocus = onPick !== undefined && playable !== undefined;
  useLayoutEffect(() => {
    if (wantsFocus) focusIfLost(grid.current?.querySelector('[tabindex="0"]') ?? null);
  });

  const onKeyDown = (event: KeyboardEvent, placed: Placed): void => {
    const step = STEPS[event.key];
    if (event.altKey || event.metaKey || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const next = step && cellAfter(cells, placed, step);
    if (next) {
      grid.current?.querySelector<HTMLElement>(`[data-place="${keyOf(next)}"]`)?.focus();
      setPointed(keyOf(next));
    } else if (!step && !event.repeat) onPick?.(placed.cell);
  };
  const drawCell = (placed: Placed): ReactNode => {
    const { mark = "", move, seat, isHighlighted } = placed.cell;
    const marked =
      move !== undefined && ((move === hinted && "hinted") || (move === aimedAt && "aimed") || "playable");
    return (
      <div
        key={placed.x}
        role="gridcell"
        aria-label={describeCell(placed, picture, names)}
        aria-disabled={onPick && move === undefined}
        data-place={keyOf(placed)}
        className={[marked, isHighlighted && "highlighted"].filter(Boolean).join(" ")}
        style={{ gridColumn: placed.x + 2, "--letters": [...mark].length } as CSSProperties}
        tabIndex={onPick && (placed.cell === cursor?.cell ? 0 : -1)}
        onClick={() => onPick?.(placed.cell)}
        onKeyDown={(event) => onKeyDown(event, placed)}
        onFocus={() => setFocused(keyOf(placed))}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && setPointed(keyOf(placed))}
        onPointerLeave={() => setPointed(undefined)}
      >
        {mark && <span {...seatColour(seat)}>{mark}</span>}
      </div>
    );
  };

  const longestLabel = Math.max(0, ...(rowLabels ?? []).map((text) => text.length));
  const size = {
    "--columns": Math.max(1, ...rows.map((row) => row.length)),
    "--rows": Math.max(1, rows.length),
    "--margin": `${longestLabel && Math.min(5, 0.6 + 0.5 * longestLabel)}rem`,
    "--header": columnLabels ? "1.4rem" : "0rem",
  };
  return (
    <div className="picture" style={size as CSSProperties}>
      <div className="picture-sheet">
        {columnLabels && (
          <div className="picture-row picture-header" aria-hidden="true">
            {columnLabels.map((text, x) => (
              <small key={x} style={{ gridColumn: x + 2 }}>
                {text}
              </small>
            ))}
          </div>
        )}
        <div role="grid" aria-label={label} aria-readonly={!onPick} ref={grid}>
          {rows.map((row, y) => (
            <div key={y} role={row.some(Boolean) ? "row" : undefined} className="picture-row">
              {rowLabels?.[y] && <small aria-hidden="true">{rowLabels[y]}</small>}
              {row.map((cell, x) => cell && drawCell({ x, y, cell }))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
