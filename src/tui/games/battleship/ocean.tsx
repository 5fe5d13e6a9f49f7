/** One seat's ocean as a sea chart, with the state of its fleet under it. */
import type { ReactNode } from "react";
import type { Frame } from "../../../client/table.ts";
import { at } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { shipMarks } from "../../../games/battleship/fleet.ts";
import { COLUMN_LETTERS, Grid } from "../../../games/battleship/grid.ts";
import { type Square, squaresOf, visibleFleet, wrecksOf } from "../../../games/battleship/picture.ts";
import type { Battleship, Ship } from "../../../games/battleship/types.ts";
import { oceanTitle } from "../../../games/battleship/wording.ts";
import { colour } from "../../../terminal/colour.ts";
import { centreBlock, fitWidth, flow, maxWidth } from "../../../terminal/text.ts";
import type { Size } from "../../io/display.ts";
import { Panel } from "../../parts/canvas.tsx";
import { drawGrid, type Tile } from "../../parts/grid.ts";
import { accent, bad, bold, faint, seatPaint, solid } from "../../theme.ts";

/** A fleet is listed only if that leaves the ocean at least this many rows. */
const MIN_OCEAN_ROWS = 9;

const OFFSETS_BY_KEY: Readonly<Record<string, readonly [x: number, y: number]>> = {
  left: [-1, 0],
  h: [-1, 0],
  down: [0, 1],
  j: [0, 1],
  up: [0, -1],
  k: [0, -1],
  right: [1, 0],
  l: [1, 0],
};

export const MOVEMENT_KEYS = Object.keys(OFFSETS_BY_KEY);

/** The cell that an arrow or vi key moves to. At the edge it stays in place. */
export function moveCell(size: number, cell: number, key: string): number {
  const grid = Grid.of(size);
  const [dx, dy] = OFFSETS_BY_KEY[key.toLowerCase()] ?? [0, 0];
  return grid.cellAt(grid.x(cell) + dx, grid.y(cell) + dy) ?? cell;
}

function tileOf({ shot, ship, isWreck }: Square, owner: Seat, letter: string | undefined): Tile {
  if (isWreck) return { text: "#", paint: solid(bad) };
  if (shot === "miss") return { text: "○", paint: colour.blue };
  if (shot) return { text: "X", paint: ship && letter ? solid(bold(bad)) : bold(bad) };
  return letter ? { text: letter, paint: solid(seatPaint(owner)) } : { text: "·", paint: faint };
}

/** Each ship with its length in blocks, and a cross for each hit that is known to be on it. */
function drawFleet(
  { config, view }: Frame<Battleship>,
  owner: Seat,
  squares: readonly Square[],
  width: number,
): string[] {
  const wrecks = wrecksOf(at(view.oceans, owner).shots);
  const margin = maxWidth(config.fleet.map(({ ship }) => ship));
  const entries = config.fleet.map(({ ship, length }) => {
    if (wrecks.has(ship)) return `${faint(fitWidth(ship, margin))} ${bad("sunk")}`;
    const hits = squares.filter((square) => square.ship === ship && square.shot).length;
    return `${fitWidth(ship, margin)} ${bold(bad)("X".repeat(hits))}${seatPaint(owner)("■".repeat(length - hits))}`;
  });
  const cell = maxWidth(entries);
  return flow(
    entries.map((entry) => fitWidth(entry, cell)),
    width,
    "  ",
  );
}

interface OceanProps {
  readonly frame: Frame<Battleship>;
  readonly owner: Seat;
  /** The cell to keep in view. */
  readonly focus: number;
  /** Whether the keys work on this ocean. */
  readonly isActive?: boolean;
  /** The ships to draw before the firing starts. */
  readonly placed?: readonly Ship[];
  /** Draws over a square: the cursor, a ship's preview or the latest shot. */
  overlay(tile: Tile, cell: number): Tile;
}

export function Ocean({ frame, owner, focus, isActive, placed, overlay }: OceanProps): ReactNode {
  const { config, view, players, seat } = frame;
  const { afloat, shots } = at(view.oceans, owner);

  const draw = ({ width, height }: Size): string[] => {
    const grid = Grid.of(config.size);
    const ships = placed ?? visibleFleet(view, owner, seat);
    const squares = squaresOf(config, shots, ships);
    const letters = shipMarks(ships.length > 0 ? config.fleet : []);
    const tile = (x: number, y: number): Tile => {
      const cell = y * grid.size + x;
      const square = at(squares, cell);
      const joinsBelow = square.ship !== undefined && square.ship === squares[cell + grid.size]?.ship;
      return overlay({ ...tileOf(square, owner, letters.get(square.ship ?? "")), joinsBelow }, cell);
    };
    const listed = placed ? [] : drawFleet(frame, owner, squares, width);
    const fleet = height - listed.length >= Math.min(MIN_OCEAN_ROWS, grid.size + 1) ? listed : [];
    const chart = drawGrid(
      {
        size: grid.size,
        letters: COLUMN_LETTERS,
        focus: { x: grid.x(focus), y: grid.y(focus) },
        highlightsFocus: isActive,
        tile,
      },
      { width, height: height - fleet.length },
    );
    const gap = fleet.length > 0 && chart.length + fleet.length < height ? [""] : [];
    return centreBlock(
      [...centreBlock(chart, width, 0), ...gap, ...centreBlock(fleet, width, 0)].map((line) =>
        fitWidth(line, width),
      ),
      width,
      height,
    );
  };
  const state = afloat.length === 0 ? bad("out") : `${afloat.length} afloat`;
  return (
    <Panel
      title={oceanTitle(at(players, owner))}
      note={placed ? undefined : state}
      paint={isActive ? accent : undefined}
      draw={draw}
    />
  );
}
