import { type ReactNode, useState } from "react";
import { range } from "../../core/lists.ts";
import type { BoardsFigure, Board as Moment } from "../../core/review.ts";
import { Board } from "../ui/board.tsx";
import { Button } from "../ui/button.tsx";
import { CELL, cellName, onCell } from "../ui/cells.ts";
import { keyed } from "../ui/keyed.ts";
import { Stepper } from "../ui/stepper.tsx";

const ROUTE_NAMES = { played: "The route taken", better: "A better route" } as const;
/** Two routes through one cell run side by side. */
const ROUTE_OFFSETS = { played: 4, better: 6 } as const;
/** On larger boards a cell has no room for its chance in figures. */
const LARGEST_WITH_FIGURES = 12;

interface MomentProps {
  readonly size: number;
  readonly moment: Moment;
  /** The game's picture for a mark, if it has one. */
  draw(label: string): ReactNode;
}

function percent(chance: number): string {
  return chance > 0 && chance < 0.005 ? "<1" : `${Math.round(100 * chance)}`;
}

function describeCell(size: number, { heat, marks }: Moment, cell: number): string {
  const labels = marks.filter((mark) => mark.cell === cell).map(({ label }) => label);
  return [cellName(size, cell), ...labels, ...(heat ? [`${percent(heat[cell] ?? 0)}%`] : [])].join(", ");
}

function Picture({ size, moment, draw }: MomentProps): ReactNode {
  const { heat = [], marks, routes = [] } = moment;
  const hottest = Math.max(...heat);
  // A mark with a role is a ring, so that its cell's probability stays visible.
  const symbols = new Map(marks.filter(({ role }) => !role).map((mark) => [mark.cell, mark]));
  const pointOf = (cell: number, offset: number): string =>
    `${(cell % size) * CELL + offset},${Math.floor(cell / size) * CELL + offset}`;
  return (
    <g fill="var(--ink)">
      {keyed(heat).map(
        ([cell, chance]) =>
          chance > 0 && (
            <g key={cell} transform={onCell(size, cell)}>
              <rect
                fill="var(--heat)"
                width={CELL}
                height={CELL}
                opacity={0.08 + (0.92 * chance) / hottest}
              />
              {size <= LARGEST_WITH_FIGURES && !symbols.has(cell) && (
                <text className="centred" fontSize="3" x={5} y={5}>
                  {percent(chance)}
                </text>
              )}
            </g>
          ),
      )}
      {routes.map(({ role, cells }) => (
        <polyline
          key={role}
          className={`route ${role}`}
          points={cells.map((cell) => pointOf(cell, ROUTE_OFFSETS[role])).join(" ")}
        />
      ))}
      {keyed(marks).map(
        ([key, { cell, role }]) =>
          role && (
            <rect
              key={key}
              className={`ring ${role}`}
              transform={onCell(size, cell)}
              x={0.7}
              y={0.7}
              width={8.6}
              height={8.6}
              rx={2}
            />
          ),
      )}
      {[...symbols].map(([cell, { symbol, label }]) => (
        <g key={cell} transform={onCell(size, cell)}>
          {draw(label) ?? (
            <text className="centred symbol" x={5} y={5}>
              {symbol}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

function Legend({ size, moment, draw }: MomentProps): ReactNode {
  const kinds = new Map(moment.marks.map((mark) => [mark.label, mark]));
  return (
    <ul className="legend">
      {moment.heat && (
        <li>
          <span className="swatch hot" aria-hidden="true" /> chance in percent; the stronger the colour, the
          likelier
        </li>
      )}
      {[...kinds.values()].map(({ symbol, label, role = "" }) => (
        <li key={label}>
          <span className={`swatch ${role}`} aria-hidden="true">
            {!role &&
              (draw(label) ? (
                <svg viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden="true">
                  {draw(label)}
                </svg>
              ) : (
                symbol
              ))}
          </span>{" "}
          {label}
        </li>
      ))}
      {moment.routes?.map(({ role, cells }) => (
        <li key={role}>
          <span className={`swatch line ${role}`} aria-hidden="true" />
          {ROUTE_NAMES[role]}: {cells.map((cell) => cellName(size, cell)).join(" ")}
        </li>
      ))}
    </ul>
  );
}

/** Steps through a review's boards, starting at the first notable one. */
export function Boards({
  figure: { title, size, boards },
  draw,
}: Pick<MomentProps, "draw"> & { readonly figure: BoardsFigure }): ReactNode {
  const notable = range(boards.length).filter((index) => boards[index]?.notable);
  const [place, setPlace] = useState(notable[0] ?? 0);
  const moment = boards[place];
  if (!moment) return null;
  const cells = range(size * size).map((cell) => describeCell(size, moment, cell));
  return (
    <div className="moment">
      <Board size={size} label={title} cells={cells} hasAxes>
        <Picture size={size} moment={moment} draw={draw} />
      </Board>
      <div className="stack">
        {boards.length > 1 && (
          <Stepper
            noun="board"
            place={place}
            last={boards.length - 1}
            text={`${place + 1} of ${boards.length}`}
            goTo={setPlace}
          />
        )}
        <p className="caption" aria-live="polite">
          {moment.caption}
        </p>
        {notable.length > 0 && notable.length < boards.length && (
          <Button
            icon="last"
            onPress={() => setPlace(notable.find((index) => index > place) ?? notable[0] ?? 0)}
          >
            Next key moment
          </Button>
        )}
        <Legend size={size} moment={moment} draw={draw} />
      </div>
    </div>
  );
}
