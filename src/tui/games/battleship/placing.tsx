/** Placing a fleet with a ghost ship, which says why it does not fit. */
import { type ReactNode, useState } from "react";
import { type Placing as Dock, shipAt, usePlacing } from "../../../client/games/use-placing.ts";
import type { Frame, Table } from "../../../client/table.ts";
import { at } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { Grid } from "../../../games/battleship/grid.ts";
import { formatShips } from "../../../games/battleship/placement.ts";
import type { ShipPreview } from "../../../games/battleship/preview.ts";
import type { Battleship, ShipClass } from "../../../games/battleship/types.ts";
import { useKeys } from "../../hooks.ts";
import type { Binding } from "../../io/keyboard.ts";
import { apart, wrap } from "../../io/text.ts";
import { Box } from "../../layout/box.ts";
import { Panel } from "../../parts/canvas.tsx";
import type { Tile } from "../../parts/grid.ts";
import { drawList } from "../../parts/list.ts";
import { bad, bold, faint, good, type Paint, plain } from "../../theme.ts";
import { MOVING_KEYS, moved, Ocean } from "./ocean.tsx";

const ORDERS_HEIGHT = 6;

function ordersFor(ghost: ShipPreview | undefined): { text: string; paint: Paint } {
  if (!ghost) return { text: "The fleet is placed. Press Enter to set sail.", paint: bold(good) };
  return ghost.fit.ok
    ? {
        text: `Press Enter to place the ${formatShips([ghost.fit.value]).replace(/ (\S+)$/, " at $1")}.`,
        paint: plain,
      }
    : { text: ghost.fit.message, paint: bold(bad) };
}

function drawShip({ placed }: Dock, { ship, length }: ShipClass, width: number): string {
  const berth = placed.find((each) => each.ship === ship);
  const where = berth ? formatShips([berth]).slice(ship.length + 1) : "";
  return apart(`${ship} ${(berth ? good : faint)((berth ? "■" : "▒").repeat(length))}`, where, width);
}

export function Placing({
  table,
  frame,
  seat,
}: {
  table: Table<Battleship>;
  frame: Frame<Battleship>;
  seat: Seat;
}): ReactNode {
  const { size, fleet } = frame.config;
  const dock = usePlacing(table);
  const [wanted, setCursor] = useState(0);
  const ghost = dock.ghost(wanted);
  const cursor = ghost?.berth[0] ?? wanted;
  const { held, waiting } = dock;
  const under = ghost ? undefined : shipAt(size, dock.placed, cursor);

  const drop: Binding["run"] = () => {
    const dropped = dock.drop(cursor);
    // The next ship starts beside this one, not on top of it.
    if (dropped.ok) setCursor(moved(size, cursor, dock.way === "across" ? "down" : "right"));
    return dropped;
  };
  const takeNext = (): void =>
    dock.take(at(waiting, (waiting.findIndex(({ ship }) => ship === held?.ship) + 1) % waiting.length).ship);
  const lift = (): void => {
    if (!under) return;
    setCursor(Grid.of(size).cell(at(under.squares, 0)));
    dock.take(under.ship);
  };
  useKeys(
    [
      {
        keys: MOVING_KEYS,
        shown: "←↑↓→",
        label: "move",
        help: "move; h, j, k and l do too",
        run: (key) => setCursor(moved(size, cursor, key)),
      },
      held && { keys: ["r"], label: "rotate", run: dock.rotate },
      held
        ? { keys: ["enter", " "], label: "place", run: drop }
        : { keys: ["enter"], label: "set sail", run: dock.confirm },
      {
        keys: ["a"],
        label: "random",
        help: held ? "place the rest at random" : "place them all afresh",
        run: dock.random,
      },
      dock.canUndo && { keys: ["u", "backspace"], label: "undo", run: dock.undo },
      waiting.length > 1 && { keys: ["tab"], label: "next ship", run: takeNext },
      under && { keys: [" "], label: "lift", help: "lift the ship under the cursor", run: lift },
    ],
    "game",
  );

  const overlay = (tile: Tile, cell: number): Tile => {
    if (!ghost) return cell === cursor ? { ...tile, brackets: "[]" } : tile;
    if (!ghost.berth.includes(cell)) return tile;
    const joinsBelow = ghost.berth.includes(cell + size);
    return ghost.fit.ok
      ? { text: "▒", fill: "▒", paint: good, joinsBelow }
      : { text: "!", fill: "░", paint: bold(bad), joinsBelow };
  };
  const { text, paint } = ordersFor(ghost);
  return (
    <Box>
      <Ocean frame={frame} owner={seat} focus={cursor} placed={dock.placed} overlay={overlay} isActive />
      <Box width="38%" isColumn>
        <Panel
          title="Place your fleet"
          note={faint(`${dock.placed.length} of ${fleet.length}`)}
          draw={(room) =>
            drawList(fleet.length, held ? fleet.indexOf(held) : -1, room, (index, width) =>
              drawShip(dock, at(fleet, index), width),
            )
          }
        />
        <Panel
          title="Orders"
          height={ORDERS_HEIGHT}
          draw={({ width }) => wrap(text, width).map((line) => paint(line))}
        />
      </Box>
    </Box>
  );
}
