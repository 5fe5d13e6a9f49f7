/** Placing a fleet, with a preview of the next ship and the reason if it does not fit. */
import type { ReactNode } from "react";
import { type Placing, usePlacing } from "../../../client/games/use-placing.ts";
import type { Table } from "../../../client/table.ts";
import { at } from "../../../core/lists.ts";
import { formatShips } from "../../../games/battleship/placement.ts";
import type { ShipPreview } from "../../../games/battleship/preview.ts";
import type { Battleship, ShipClass } from "../../../games/battleship/types.ts";
import { spaceBetween, wrap } from "../../../terminal/text.ts";
import { useKeys } from "../../hooks.ts";
import type { Binding } from "../../io/keyboard.ts";
import { Box } from "../../layout/box.ts";
import { Panel } from "../../parts/canvas.tsx";
import type { Tile } from "../../parts/grid.ts";
import { drawList } from "../../parts/list.ts";
import { bad, bold, faint, good, type Paint, plain } from "../../theme.ts";
import type { BoardProps } from "../game-screen.ts";
import { MOVEMENT_KEYS, moveCell, Ocean } from "./ocean.tsx";

const INSTRUCTION_HEIGHT = 6;

function instructionFor(preview: ShipPreview | undefined): { text: string; paint: Paint } {
  if (!preview) return { text: "The fleet is placed. Press Enter to set sail.", paint: bold(good) };
  return preview.fit.ok
    ? {
        text: `Press Enter to place the ${formatShips([preview.fit.value]).replace(/ (\S+)$/, " at $1")}.`,
        paint: plain,
      }
    : { text: preview.fit.message, paint: bold(bad) };
}

function drawShip({ placed }: Placing, { ship, length }: ShipClass, width: number): string {
  const position = placed.find((each) => each.ship === ship);
  const where = position ? formatShips([position]).slice(ship.length + 1) : "";
  return spaceBetween(
    `${ship} ${(position ? good : faint)((position ? "■" : "▒").repeat(length))}`,
    where,
    width,
  );
}

export function Placement({
  table,
  frame,
}: BoardProps<Battleship> & { table: Table<Battleship> }): ReactNode {
  const { size, fleet } = frame.config;
  const placing = usePlacing(table);
  const { held, waiting, preview, setCursor } = placing;
  const cursor = preview?.berth[0] ?? placing.cursor;
  const under = preview ? undefined : placing.shipAt(cursor);

  const drop: Binding["run"] = () => {
    const dropped = placing.drop(cursor);
    // The next ship starts beside this one, not on top of it.
    if (dropped.ok) setCursor(moveCell(size, cursor, placing.way === "across" ? "down" : "right"));
    return dropped;
  };
  const takeNext = (): void =>
    placing.take(
      at(waiting, (waiting.findIndex(({ ship }) => ship === held?.ship) + 1) % waiting.length).ship,
    );
  useKeys(
    [
      {
        keys: MOVEMENT_KEYS,
        shown: "←↑↓→",
        label: "move",
        help: "move; h, j, k and l do too",
        run: (key) => setCursor(moveCell(size, cursor, key)),
      },
      held && { keys: ["r"], label: "rotate", run: placing.rotate },
      held
        ? { keys: ["enter", " "], label: "place", run: drop }
        : { keys: ["enter"], label: "set sail", run: placing.confirm },
      {
        keys: ["a"],
        label: "random",
        help: held ? "place the rest at random" : "place them all afresh",
        run: placing.random,
      },
      placing.canUndo && { keys: ["u", "backspace"], label: "undo", run: placing.undo },
      waiting.length > 1 && { keys: ["tab"], label: "next ship", run: takeNext },
      under && {
        keys: [" "],
        label: "lift",
        help: "lift the ship under the cursor",
        run: () => placing.take(under.ship),
      },
    ],
    "game",
  );

  const overlay = (tile: Tile, cell: number): Tile => {
    if (!preview) return cell === cursor ? { ...tile, brackets: "[]" } : tile;
    if (!preview.berth.includes(cell)) return tile;
    const joinsBelow = preview.berth.includes(cell + size);
    return preview.fit.ok
      ? { text: "▒", fill: "▒", paint: good, joinsBelow }
      : { text: "!", fill: "░", paint: bold(bad), joinsBelow };
  };
  const { text, paint } = instructionFor(preview);
  return (
    <Box>
      <Ocean
        frame={frame}
        owner={frame.seat ?? 0}
        focus={cursor}
        placed={placing.placed}
        overlay={overlay}
        isActive
      />
      <Box width="38%" isColumn>
        <Panel
          title="Place your fleet"
          note={faint(`${placing.placed.length} of ${fleet.length}`)}
          draw={(room) =>
            drawList(fleet.length, held ? fleet.indexOf(held) : -1, room, (index, width) =>
              drawShip(placing, at(fleet, index), width),
            )
          }
        />
        <Panel
          title="Orders"
          height={INSTRUCTION_HEIGHT}
          draw={({ width }) => wrap(text, width).map((line) => paint(line))}
        />
      </Box>
    </Box>
  );
}
