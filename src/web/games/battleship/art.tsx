/** Ships from above, and the marks that shots leave. A square is 10 units wide. */
import type { ReactNode } from "react";
import { wayOf } from "../../../client/games/use-placing.ts";
import { at, range } from "../../../core/lists.ts";
import { Grid } from "../../../games/battleship/grid.ts";
import type { Ship, ShipClass, Shot } from "../../../games/battleship/types.ts";
import { CELL, onCell } from "../../ui/cells.ts";

const BARREL = 0.55;

function Turret({ x, aim }: { readonly x: number; readonly aim: 1 | -1 }): ReactNode {
  return (
    <>
      <path strokeWidth={BARREL} d={`M${x} 4.3h${4 * aim}M${x} 5.7h${4 * aim}`} />
      <circle className="works" cx={x} cy="5" r="1.9" />
    </>
  );
}

function Warship({ length }: { readonly length: number }): ReactNode {
  const end = length * CELL;
  const bridge = Math.min(length * 2.4, 12);
  const turrets = range(Math.floor(length / 2)).map((index) => 5.5 + 7 * index);
  return (
    <>
      <path
        className="hull"
        d={`M3 1.7H${end - 8}Q${end - 3} 2.2 ${end - 0.7} 5Q${end - 3} 7.8 ${end - 8} 8.3H3Q.8 8 .8 5T3 1.7z`}
      />
      <rect className="works" x={(end - bridge) / 2 - 1.5} y="3" width={bridge} height="4" rx="1.2" />
      {length > 1 && <circle fill="#1b2733" cx={end / 2 - 1.5} cy="5" r="1" />}
      {turrets.map((x) => (
        <g key={x}>
          <Turret x={end - x - 2} aim={1} />
          {x + 5 < (end - bridge) / 2 && <Turret x={x + 0.5} aim={-1} />}
        </g>
      ))}
    </>
  );
}

function Carrier({ length }: { readonly length: number }): ReactNode {
  const end = length * CELL;
  return (
    <>
      <path className="hull" d={`M1 2.4L5 1H${end - 9}l8 2.2v3.6L${end - 9} 9H5L1 7.6z`} />
      <path className="runway" strokeWidth=".6" strokeDasharray="3 2.4" d={`M4 5.5H${end - 4}`} />
      <rect className="works" x={end * 0.55} y="1.5" width="7" height="2.4" rx=".7" />
      <path strokeWidth={BARREL} d="M8 3h4M10.5 1.8v2.4M15 3h4M17.5 1.8v2.4" />
    </>
  );
}

function Submarine({ length }: { readonly length: number }): ReactNode {
  const end = length * CELL;
  return (
    <>
      <path className="works" d="M1.2 2.2L5 5 1.2 7.8z" />
      <path className="hull" d={`M2 5Q6 2.2 11 2.2H${end - 5}c5.5 0 5.5 5.6 0 5.6H11Q6 7.8 2 5z`} />
      <path strokeWidth={BARREL} d={`M${end * 0.6} 1.5v7`} />
      <rect className="works" x={end * 0.6 - 4} y="3.7" width="7" height="2.6" rx="1.3" />
    </>
  );
}

/** With its stern at the origin and its bow to the right. */
function ShipShape({ ship, length }: ShipClass): ReactNode {
  const Kind = ship === "carrier" ? Carrier : ship === "submarine" ? Submarine : Warship;
  return <Kind length={length} />;
}

export function PlacedShip({
  size,
  ship,
  className = "",
}: {
  readonly size: number;
  readonly ship: Ship;
  readonly className?: string;
}): ReactNode {
  const turn = wayOf(ship) === "down" ? ` translate(${CELL} 0) rotate(90)` : "";
  return (
    <g
      className={`ship ${className}`}
      transform={onCell(size, Grid.of(size).cell(at(ship.squares, 0))) + turn}
    >
      <ShipShape ship={ship.ship} length={ship.squares.length} />
    </g>
  );
}

export function ShipPicture({
  ship,
  length,
  isWreck,
}: ShipClass & { readonly isWreck?: boolean }): ReactNode {
  return (
    <svg
      className={isWreck ? "ship wreck" : "ship"}
      style={{ width: `${Math.min(length, 8)}em` }}
      viewBox={`0 0 ${length * CELL} ${CELL}`}
      aria-hidden="true"
    >
      <ShipShape ship={ship} length={length} />
    </svg>
  );
}

export function Fleet({
  fleet,
  wrecks,
}: {
  readonly fleet: readonly ShipClass[];
  readonly wrecks?: ReadonlySet<string | undefined>;
}): ReactNode {
  return (
    <ul className="fleet">
      {fleet.map(({ ship, length }) => {
        const isWreck = wrecks?.has(ship) ?? false;
        return (
          <li key={ship}>
            <ShipPicture ship={ship} length={length} isWreck={isWreck} />
            {isWreck ? <s className="name">{ship}</s> : <span className="name">{ship}</span>}
            <span className="visually-hidden">{isWreck ? ", sunk" : `, ${length} long`}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** A ring for a miss, a blast for a hit, and a cross on a sunk ship. `letter` says which ship was hit. */
export function ShotMark({ result, letter }: Pick<Shot, "result"> & { readonly letter?: string }): ReactNode {
  if (result === "miss") {
    return (
      <g className="miss" fill="none" strokeWidth=".5">
        <circle cx="5" cy="5" r="2.5" />
        <circle cx="5" cy="5" r=".6" />
      </g>
    );
  }
  if (result === "sunk") return <path stroke="#ff8a70" strokeWidth="1.3" d="M3 3l4 4M7 3L3 7" />;
  return (
    <g>
      <path
        fill="#f4511e"
        stroke="#fff0c2"
        strokeWidth=".35"
        d="M5 .6l1 2.3 2.2-1-.8 2.3L9.5 5 7.4 6l.8 2.2L6 7.3 5 9.5 4 7.3l-2.2.9L2.6 6 .5 5l2.1-.8-.8-2.3 2.2 1z"
      />
      <circle cx="5" cy="5" r={letter ? 2.3 : 1.4} fill="var(--gold)" />
      {letter && (
        <text className="centred" x="5" y="5" fill="#34161a" fontSize="2.7" fontWeight="700">
          {letter}
        </text>
      )}
    </g>
  );
}

export function Crosshair({ isHint }: { readonly isHint?: boolean }): ReactNode {
  const [stroke, width] = isHint ? ["var(--gold)", 1.1] : ["#fff", 0.7];
  const d = "M5 2a3 3 0 1 0 .01 0M5 .8v2.4M5 6.8v2.4M.8 5h2.4M6.8 5h2.4";
  return <path d={d} fill="none" stroke={stroke} strokeWidth={width} />;
}
