import { type ComponentProps, memo, type ReactNode } from "react";
import { at, range } from "../../../core/lists.ts";
import { columnLetter } from "../../../core/text.ts";
import { POINTS, walk } from "../../../games/golden-rush/board.ts";
import type {
  Cell,
  Direction,
  GoldenRushEvent,
  Kind,
  Board as Position,
} from "../../../games/golden-rush/types.ts";
import { Board } from "../../ui/board.tsx";
import { CELL, onCell } from "../../ui/cells.ts";
import { keyed } from "../../ui/keyed.ts";
import { Adventurer, Treasure } from "./art.tsx";

interface MineProps extends Pick<ComponentProps<typeof Board>, "cursor" | "centre" | "onCursor" | "onPick"> {
  readonly size: number;
  readonly position: Position;
  readonly names: readonly string[];
  readonly toMove?: readonly number[];
  /** The latest events, with the number of each, for the points that float up. */
  readonly latest?: readonly (readonly [number, GoldenRushEvent])[];
  readonly children?: ReactNode;
}

export function cellNumber(size: number, { x, y }: Cell): number {
  return y * size + x;
}

const ResourceOnBoard = memo(function ResourceOnBoard({
  kind,
  place,
}: {
  readonly kind: Kind;
  readonly place: string;
}): ReactNode {
  return (
    <g transform={place}>
      <Treasure kind={kind} />
    </g>
  );
});

/** A line through the steps from a cell, with a ring where they end. */
export function Trail({
  from,
  steps,
  className,
}: {
  readonly from: Cell;
  readonly steps: readonly Direction[];
  readonly className: string;
}): ReactNode {
  const points = walk(from, steps).map(({ x, y }) => [(x + 0.5) * CELL, (y + 0.5) * CELL]);
  const [cx, cy] = at(points, steps.length);
  return (
    <g className={`trail ${className}`}>
      <polyline points={points.join(" ")} />
      <circle cx={cx} cy={cy} r="4.4" />
    </g>
  );
}

export function Mine({
  size,
  position,
  names,
  toMove = [],
  latest = [],
  children,
  ...board
}: MineProps): ReactNode {
  const { round, players, resources } = position;
  const cells = range(size * size).map(
    (cell) => `${columnLetter(cell % size)}${Math.floor(cell / size) + 1}`,
  );
  for (const resource of resources) cells[cellNumber(size, resource)] += `, ${resource.kind}`;
  const adventurers = round === 0 ? [] : keyed(players);
  for (const [seat, adventurer] of adventurers) cells[cellNumber(size, adventurer)] += `, ${names[seat]}`;
  return (
    <Board size={size} label="The mine" cells={cells} className="mine" {...board}>
      {children}
      {resources.map((resource) => {
        const cell = cellNumber(size, resource);
        return <ResourceOnBoard key={cell} kind={resource.kind} place={onCell(size, cell)} />;
      })}
      {adventurers.map(([seat, { x, y }]) => (
        <g
          key={`${round} ${seat}`}
          className="walker"
          style={{ transform: `translate(${x * CELL}px, ${y * CELL}px)` }}
        >
          {toMove.includes(seat) && <circle fill="#ffe9a055" cx="5" cy="5" r={Math.max(6, 0.4 * size)} />}
          <Adventurer seat={seat} />
        </g>
      ))}
      {latest.map(
        ([number, event]) =>
          event.type === "move" &&
          event.collected && (
            <g key={number} transform={onCell(size, cellNumber(size, at(players, event.seat)))}>
              <text className="gain" x="5" y="3">
                +{POINTS[event.collected]}
              </text>
            </g>
          ),
      )}
    </Board>
  );
}
