// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square under a picture
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, only the cell at the cursor takes focus

import "./board.css";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { range } from "../../core/lists.ts";
import { columnLetter } from "../../core/text.ts";
import { Button } from "./button.tsx";
import { CELL, cellOf } from "./cells.ts";
import { focusIfLost } from "./focus.ts";
import { useAfterPaint } from "./use-after-paint.ts";

/** Larger boards do not fit a phone with cells that a finger can hit, and so can be zoomed. */
const LARGEST_UNZOOMED = 12;

export type Zoom = readonly [isWhole: boolean, setWhole: (isWhole: boolean) => void];

interface BoardProps {
  readonly size: number;
  readonly label: string;
  /** What each cell is called, along the rows. */
  readonly cells: readonly string[];
  readonly className?: string;
  readonly hasAxes?: boolean;
  /** Given by a parent that keeps the cursor itself. */
  readonly cursor?: number;
  /** Where the board's own cursor starts. */
  readonly start?: number;
  /** The cell to keep in the middle of a zoomed board. Without one, zooming in goes to the cursor. */
  readonly centre?: number;
  /** Given by a parent that keeps the zoom itself. */
  readonly zoom?: Zoom;
  readonly wantsFocus?: boolean;
  /** The picture. It is not read out, so `cells` must say all that it shows. */
  readonly children: ReactNode;
  /** Whether a finger on a cell drags instead of scrolling. */
  isHandle?(cell: number): boolean | undefined;
  onCursor?(cell: number): void;
  onPick?(cell: number): void;
}

function cellAfter(key: string, size: number, cell: number): number | undefined {
  const x = cell % size;
  const moves: Readonly<Record<string, number>> = {
    ArrowLeft: x > 0 ? cell - 1 : cell,
    ArrowRight: x < size - 1 ? cell + 1 : cell,
    ArrowUp: cell >= size ? cell - size : cell,
    ArrowDown: cell < size * (size - 1) ? cell + size : cell,
    Home: cell - x,
    End: cell - x + size - 1,
    PageUp: x,
    PageDown: size * (size - 1) + x,
  };
  return moves[key];
}

function Axis({ name, marks }: { readonly name: string; readonly marks: readonly string[] }): ReactNode {
  return (
    <div className={`axis ${name}`} aria-hidden="true">
      {marks.map((mark) => (
        <span key={mark}>{mark}</span>
      ))}
    </div>
  );
}

/** A square board: a picture, under a grid of labelled cells for the pointer, the keyboard and screen readers. */
export function Board(props: BoardProps): ReactNode {
  const { size, cells, centre, wantsFocus, onCursor, onPick } = props;
  const [ownCursor, setOwnCursor] = useState(props.start ?? 0);
  const ownZoom = useState(false);
  const [isWhole, setWhole] = props.zoom ?? ownZoom;
  const viewport = useRef<HTMLDivElement>(null);
  const cursor = props.cursor ?? ownCursor;
  const canZoom = onPick !== undefined && size > LARGEST_UNZOOMED;
  const isZoomed = canZoom && !isWhole;
  const lines = range(size);
  // A large board shows its picture at once, and its hundreds of cells follow without holding up input.
  const hasCells = useAfterPaint(true, size <= LARGEST_UNZOOMED);

  useLayoutEffect(() => {
    if (wantsFocus && hasCells) focusIfLost(viewport.current?.querySelector('[tabindex="0"]') ?? null);
  }, [wantsFocus, hasCells]);

  const cursorNow = useEffectEvent(() => cursor);
  useEffect(() => {
    const view = viewport.current;
    if (!view || !isZoomed) return;
    const along = (line: number): number => ((line + 0.5) * view.scrollWidth) / size - view.clientWidth / 2;
    // An observer reports at once, and again whenever the phone is turned.
    const observer = new ResizeObserver(() => {
      const cell = centre ?? cursorNow();
      view.scrollTo(along(cell % size), along(Math.floor(cell / size)));
    });
    observer.observe(view);
    return () => observer.disconnect();
  }, [centre, size, isZoomed]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const cell = cellOf(event.target);
    if (cell === undefined || event.altKey || event.metaKey) return;
    const next = cellAfter(event.key, size, cell);
    if (next !== undefined) viewport.current?.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) onPick?.(cell);
    event.preventDefault();
  };
  const withCell =
    (act?: (cell: number) => void) =>
    ({ target }: { readonly target: EventTarget }): void => {
      const cell = cellOf(target);
      if (cell !== undefined) act?.(cell);
    };
  const drawCell = (cell: number): ReactNode => (
    <div
      key={cell}
      role="gridcell"
      aria-label={cells[cell]}
      data-cell={cell}
      className={props.isHandle?.(cell) ? "handle" : undefined}
      tabIndex={cell === cursor ? 0 : -1}
    />
  );

  return (
    <div className={`board ${props.className ?? ""}`} style={{ "--size": size } as CSSProperties}>
      <div className={isZoomed ? "board-window zoomed" : "board-window"} ref={viewport}>
        <div className={props.hasAxes ? "board-sheet with-axes" : "board-sheet"}>
          {props.hasAxes && <Axis name="across" marks={lines.map(columnLetter)} />}
          {props.hasAxes && <Axis name="down" marks={lines.map((y) => `${y + 1}`)} />}
          <svg viewBox={`0 0 ${size * CELL} ${size * CELL}`} aria-hidden="true">
            <path
              className="board-lines"
              d={lines
                .slice(1)
                .map((line) => `M${line * CELL} 0V${size * CELL}M0 ${line * CELL}H${size * CELL}`)
                .join("")}
            />
            {props.children}
          </svg>
          <div
            role="grid"
            aria-label={props.label}
            aria-readonly={!onPick}
            onKeyDown={onKeyDown}
            onFocus={withCell(onCursor ?? setOwnCursor)}
            onClick={withCell(onPick)}
          >
            {(hasCells ? lines : []).map((y) => (
              <div role="row" key={y}>
                {lines.map((x) => drawCell(y * size + x))}
              </div>
            ))}
          </div>
        </div>
      </div>
      {canZoom && (
        <Button className="zoom" icon="zoom" onPress={() => setWhole(!isWhole)}>
          {isWhole ? "Zoom in" : "Whole board"}
        </Button>
      )}
    </div>
  );
}
