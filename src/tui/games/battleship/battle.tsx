/** The oceans side by side, with the latest shots marked and the log under them. */
import type { ReactNode } from "react";
import { latestShots, marksOf } from "../../../client/games/aiming.ts";
import type { Frame } from "../../../client/table.ts";
import { at } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { Grid } from "../../../games/battleship/grid.ts";
import { battleship } from "../../../games/battleship/index.ts";
import { ownersOf } from "../../../games/battleship/picture.ts";
import { parseShips } from "../../../games/battleship/placement.ts";
import type { Aim, Battleship, Ship } from "../../../games/battleship/types.ts";
import { spaceBetween, truncate, windowStart } from "../../../terminal/text.ts";
import { useFlash, useScreen } from "../../hooks.ts";
import { Box } from "../../layout/box.ts";
import { Canvas, Panel } from "../../parts/canvas.tsx";
import type { Tile } from "../../parts/grid.ts";
import { latestEvents } from "../../parts/log.tsx";
import { accent, bold, caution, faint, seatPaint, solid } from "../../theme.ts";
import type { BoardProps } from "../game-screen.ts";
import { type AimCursor, typedSquare } from "./aim-cursor.ts";
import { Ocean } from "./ocean.tsx";
import { useTargeting } from "./use-targeting.ts";

/** The width that an ocean and its fleet list need. Oceans that do not fit are reached with Tab. */
const OCEAN_WIDTH = 38;
/** From this window height, three or four oceans are laid out in two rows. */
const TWO_ROWS_HEIGHT = 40;
const LOG_HEIGHT = { short: 5, tall: 7 };
const LEGEND = "○ miss  X hit  # sunk  ( ) latest";

/** The player's own ocean, then as many others as fit around the focused one. */
function oceansInView({ config, view, seat }: Frame<Battleship>, focusedSeat: Seat, width: number): Seat[] {
  const own = ownersOf(config, view).filter((each) => each === seat);
  const others = ownersOf(config, view).filter((each) => each !== seat);
  const room = Math.max(2, Math.floor(width / OCEAN_WIDTH)) - own.length;
  const start = windowStart(others.length, room, others.indexOf(focusedSeat));
  return [...own, ...others.slice(start, start + room)];
}

function drawFleets({ players, view }: Frame<Battleship>, focusedSeat: Seat, width: number): string {
  const each = Math.floor(width / players.length);
  return players
    .map(({ name }, seat) => {
      const afloat = at(view.oceans, seat).afloat.length;
      const state = afloat === 0 ? "out" : `${afloat}`;
      const text = `${seat === focusedSeat ? "▸" : " "}${truncate(name, each - state.length - 4)}: ${state}`;
      return spaceBetween((afloat === 0 ? faint : seatPaint(seat))(text), "", each);
    })
    .join("");
}

/** Describes the aimed square. For a hit it names the ship, which the grid has no room for. */
function describeAim(frame: Frame<Battleship>, target: Seat, aimCursor: AimCursor): string {
  const typed = typedSquare(aimCursor);
  const name = Grid.of(frame.config.size).square(aimCursor.cell);
  const ship = at(frame.view.oceans, target).shots.find((shot) => shot.square === name)?.ship;
  const square = typed
    ? `${typed}▏`
    : aimCursor.isSet
      ? `${name}${ship ? ` (${ship})` : ""}`
      : "arrows, or type a square";
  const salvo = frame.view.shots > 1 ? `Aim ${marksOf(frame).length} of ${frame.view.shots}` : "Aim";
  return bold(accent)(`${salvo}: ${square}`);
}

/** The fleet that the player has sent to the server, which the view omits until every seat has placed one. */
function submittedFleet({ config, view, online }: Frame<Battleship>): readonly Ship[] | undefined {
  if (view.phase !== "place" || online?.waitingMove === undefined) return undefined;
  const ships = parseShips(config, online.waitingMove);
  return ships.ok ? ships.value : undefined;
}

export function Battle(props: BoardProps<Battleship>): ReactNode {
  const { frame } = props;
  const { window } = useScreen();
  const { target, aimCursor } = useTargeting(props);
  const isFlashing = useFlash(frame.step);
  const grid = Grid.of(frame.config.size);
  const [latest, marks] = [latestShots(frame), marksOf(frame)];
  const focusedSeat = target ?? latest.at(-1)?.target ?? 0;
  const isTall = window.height >= TWO_ROWS_HEIGHT;
  const all = ownersOf(frame.config, frame.view);
  const rows =
    isTall && all.length > 2
      ? [all.slice(0, 2), all.slice(2)]
      : [oceansInView(frame, focusedSeat, window.width)];

  const ocean = (owner: Seat): ReactNode => {
    const cellsOf = (aims: readonly Aim[]): number[] =>
      aims.filter((aim) => aim.target === owner).map(({ square }) => grid.cell(square));
    const [latestCells, marked] = [cellsOf(latest), cellsOf(marks)];
    const cursor = owner === target ? aimCursor?.cell : undefined;
    const overlay = (under: Tile, cell: number): Tile => {
      const tile = marked.includes(cell) ? { text: "+", paint: bold(caution) } : under;
      if (latestCells.includes(cell) && isFlashing)
        return { ...tile, brackets: cell === cursor ? "[]" : "**", paint: solid(caution) };
      if (cell === cursor)
        return { ...tile, brackets: "[]", paint: tile.paint === faint ? solid(accent) : tile.paint };
      return latestCells.includes(cell) ? { ...tile, brackets: "()" } : tile;
    };
    const focus = cursor ?? latestCells.at(-1) ?? 0;
    return (
      <Ocean
        key={owner}
        frame={frame}
        owner={owner}
        focus={focus}
        isActive={cursor !== undefined}
        overlay={overlay}
        placed={owner === frame.seat ? submittedFleet(frame) : undefined}
      />
    );
  };
  return (
    <>
      {rows.flat().length < all.length && (
        <Canvas height={1} draw={({ width }) => [drawFleets(frame, focusedSeat, width)]} />
      )}
      {rows.map((row) => (
        <Box key={row[0]}>{row.map(ocean)}</Box>
      ))}
      {!frame.outcome && (
        <Panel
          title={aimCursor ? describeAim(frame, focusedSeat, aimCursor) : "Log"}
          note={faint(LEGEND)}
          height={isTall ? LOG_HEIGHT.tall : LOG_HEIGHT.short}
          draw={(room) => latestEvents({ game: battleship, frame }, room)}
        />
      )}
    </>
  );
}
