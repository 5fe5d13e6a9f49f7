import type { ComponentProps, ReactNode } from "react";
import { at, range } from "../../../core/lists.ts";
import { POINTS, walk } from "../../../games/golden-rush/board.ts";
import type {
  Cell,
  Direction,
  GoldenRushEvent,
  Board as Position,
} from "../../../games/golden-rush/types.ts";
import { Board } from "../../ui/board.tsx";
import { CELL, cellName, onCell } from "../../ui/cells.ts";
import { keyed } from "../../ui/keyed.ts";
import { Adventurer, Treasure } from "./art.tsx";

interface MineProps extends Pick<ComponentProps<typeof Board>, "cursor" | "centre" | "onCursor" | "onPick"> {
  readonly size: number;
  readonly position: Position;
  readonly names: readonly string[];
  readonly toMove?: readonly number[];
  /** The latest events, each with its place in the history. Points that were collected in them float up. */
  readonly latest?: readonly (readonly [number, GoldenRushEvent])[];
  readonly children?: ReactNode;
}

export function cellNumber(size: number, { x, y }: Cell): number {
  return y * size + x;
}

interface TrailProps {
  readonly from: Cell;
  readonly steps: readonly Direction[];
  readonly isHint?: boolean;
}

/** A line through the steps from a cell, with a ring where they end. */
export function Trail({ from, steps, isHint }: TrailProps): ReactNode {
  const points = walk(from, steps).map(({ x, y }) => [(x + 0.5) * CELL, (y + 0.5) * CELL]);
  const [cx, cy] = at(points, steps.length);
  return (
    <g className="trail" fill="none" stroke={isHint ? "var(--gold)" : "#fffc"}>
      <polyline points={points.join(" ")} strokeWidth=".9" strokeDasharray=".1 1.8" />
      <circle cx={cx} cy={cy} r="4.4" strokeWidth={isHint ? 1 : 0.6} />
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
  const cells = range(size * size).map((cell) => cellName(size, cell));
  for (const resource of resources) cells[cellNumber(size, resource)] += `, ${resource.kind}`;
  const adventurers = round === 0 ? [] : keyed(players);
  for (const [seat, adventurer] of adventurers) cells[cellNumber(size, adventurer)] += `, ${names[seat]}`;
  return (
    <Board size={size} label="The mine" cells={cells} className="mine-floor" {...board}>
      {children}
      {resources.map((resource) => (
        <g key={cellNumber(size, resource)} transform={onCell(size, cellNumber(size, resource))}>
          <Treasure kind={resource.kind} />
        </g>
      ))}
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
