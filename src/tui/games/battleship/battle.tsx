/** The oceans side by side, with the latest shots marked and the log under them. */
import type { ReactNode } from "react";
import { latestShots, marksOf } from "../../../client/games/aiming.ts";
import type { Frame } from "../../../client/table.ts";
import { at, range } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { Grid } from "../../../games/battleship/grid.ts";
import { battleship } from "../../../games/battleship/index.ts";
import type { Aim, Battleship, Ship } from "../../../games/battleship/types.ts";
import { useFlash, useStage } from "../../hooks.ts";
import { apart, cut, windowStart } from "../../io/text.ts";
import { Box } from "../../layout/box.ts";
import { Canvas, Panel } from "../../parts/canvas.tsx";
import type { Tile } from "../../parts/grid.ts";
import { latestEvents } from "../../parts/log.tsx";
import { accent, bold, faint, seatPaint, solid, wary } from "../../theme.ts";
import type { BoardProps } from "../game-screen.ts";
import { Ocean } from "./ocean.tsx";
import { type Sights, typedSquare } from "./sights.ts";
import { useGunner } from "./use-gunner.ts";

/** An ocean narrower than this has no room for its fleet, so further oceans wait behind Tab. */
const OCEAN_WIDTH = 38;
/** In a window this tall, three or four oceans stand in two rows. */
const TWO_ROWS_HEIGHT = 40;
const LOG_HEIGHT = { short: 5, tall: 7 };
const LEGEND = "○ miss  X hit  # sunk  ( ) latest";

/** One's own ocean first, then as many others as fit round the one being looked at. */
function oceansInView({ players, seat }: Frame<Battleship>, looked: Seat, width: number): Seat[] {
  const own = seat === null ? [] : [seat];
  const others = range(players.length).filter((each) => each !== seat);
  const room = Math.max(2, Math.floor(width / OCEAN_WIDTH)) - own.length;
  const start = windowStart(others.length, room, others.indexOf(looked));
  return [...own, ...others.slice(start, start + room)];
}

function drawFleets({ players, view }: Frame<Battleship>, looked: Seat, width: number): string {
  const each = Math.floor(width / players.length);
  return players
    .map(({ name }, seat) => {
      const afloat = at(view.oceans, seat).afloat.length;
      const state = afloat === 0 ? "out" : `${afloat}`;
      const text = `${seat === looked ? "▸" : " "}${cut(name, each - state.length - 4)}: ${state}`;
      return apart((afloat === 0 ? faint : seatPaint(seat))(text), "", each);
    })
    .join("");
}

/** On a hit, it also says which ship that was, as the ocean has no room to. */
function describeAim(frame: Frame<Battleship>, target: Seat, sights: Sights): string {
  const typed = typedSquare(sights);
  const name = Grid.of(frame.config.size).square(sights.cell);
  const ship = at(frame.view.oceans, target).shots.find((shot) => shot.square === name)?.ship;
  const square = typed
    ? `${typed}▏`
    : sights.isSet
      ? `${name}${ship ? ` (${ship})` : ""}`
      : "arrows, or type a square";
  const salvo = frame.view.shots > 1 ? `Aim ${marksOf(frame).length} of ${frame.view.shots}` : "Aim";
  return bold(accent)(`${salvo}: ${square}`);
}

/** `laid` is a fleet that has been handed in. It enters the view only when every seat has placed its own. */
export function Battle({ laid, ...props }: BoardProps<Battleship> & { laid?: readonly Ship[] }): ReactNode {
  const { frame } = props;
  const { window } = useStage();
  const { target, sights } = useGunner(props);
  const isLanding = useFlash(frame.step);
  const grid = Grid.of(frame.config.size);
  const [latest, marks] = [latestShots(frame), marksOf(frame)];
  const looked = target ?? latest.at(-1)?.target ?? 0;
  const isTall = window.height >= TWO_ROWS_HEIGHT;
  const all = range(frame.players.length);
  const rows =
    isTall && all.length > 2 ? [all.slice(0, 2), all.slice(2)] : [oceansInView(frame, looked, window.width)];

  const ocean = (owner: Seat): ReactNode => {
    const cellsOf = (aims: readonly Aim[]): number[] =>
      aims.filter((aim) => aim.target === owner).map(({ square }) => grid.cell(square));
    const [landed, marked] = [cellsOf(latest), cellsOf(marks)];
    const cursor = owner === target ? sights?.cell : undefined;
    const overlay = (under: Tile, cell: number): Tile => {
      const tile = marked.includes(cell) ? { text: "+", paint: bold(wary) } : under;
      if (landed.includes(cell) && isLanding)
        return { ...tile, brackets: cell === cursor ? "[]" : "**", paint: solid(wary) };
      if (cell === cursor)
        return { ...tile, brackets: "[]", paint: tile.paint === faint ? solid(accent) : tile.paint };
      return landed.includes(cell) ? { ...tile, brackets: "()" } : tile;
    };
    const focus = cursor ?? landed.at(-1) ?? 0;
    return (
      <Ocean
        key={owner}
        frame={frame}
        owner={owner}
        focus={focus}
        isActive={cursor !== undefined}
        overlay={overlay}
        placed={owner === frame.seat ? laid : undefined}
      />
    );
  };
  return (
    <>
      {rows.flat().length < all.length && (
        <Canvas height={1} draw={({ width }) => [drawFleets(frame, looked, width)]} />
      )}
      {rows.map((row) => (
        <Box key={row[0]}>{row.map(ocean)}</Box>
      ))}
      {!frame.outcome && (
        <Panel
          title={sights ? describeAim(frame, looked, sights) : "Log"}
          note={faint(LEGEND)}
          height={isTall ? LOG_HEIGHT.tall : LOG_HEIGHT.short}
          draw={(room) => latestEvents({ game: battleship, frame }, room)}
        />
      )}
    </>
  );
}
