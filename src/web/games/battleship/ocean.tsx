import type { ComponentProps, ReactNode } from "react";
import { at } from "../../../core/lists.ts";
import { shipMarks } from "../../../games/battleship/fleet.ts";
import { describeSquare, type Square, squaresOf } from "../../../games/battleship/picture.ts";
import type { BattleshipConfig, Ship, Shot } from "../../../games/battleship/types.ts";
import { Board } from "../../ui/board.tsx";
import { onCell } from "../../ui/cells.ts";
import { PlacedShip, ShotMark } from "./art.tsx";

const HIGHLIGHT = (
  <rect x=".5" y=".5" width="9" height="9" rx="1.5" fill="#fff2" stroke="var(--gold)" strokeWidth=".4" />
);

interface OceanProps extends Omit<ComponentProps<typeof Board>, "size" | "cells" | "className" | "children"> {
  readonly config: BattleshipConfig;
  readonly shots: readonly Shot[];
  readonly ships: readonly Ship[];
  /** The squares of the latest shots. */
  readonly fresh?: readonly string[];
  /** More to say about some squares, by name. */
  readonly notes?: ReadonlyMap<string, string>;
  readonly children?: ReactNode;
}

/**
 * The ships whose squares are all known: the player's own, all once the match ends, and fully identified
 * wrecks.
 */
function wholeShips(
  { fleet }: BattleshipConfig,
  squares: readonly Square[],
): (Ship & { isWreck: boolean })[] {
  const known = squares.filter(({ ship }) => ship !== undefined);
  return fleet.flatMap(({ ship, length }) => {
    const parts = known.filter((square) => square.ship === ship);
    return parts.length === length
      ? { ship, squares: parts.map(({ name }) => name), isWreck: at(parts, 0).isWreck }
      : [];
  });
}

export function Ocean({
  config,
  shots,
  ships,
  fresh = [],
  notes,
  children,
  ...board
}: OceanProps): ReactNode {
  const { size } = config;
  const squares = squaresOf(config, shots, ships);
  const cells = squares.map((square) =>
    [describeSquare(square), notes?.get(square.name)].filter(Boolean).join(", "),
  );
  const whole = wholeShips(config, squares);
  // A hit on a ship that is not drawn says which ship it was.
  const letters = shipMarks(config.fleet);
  const letterOf = (name: string = ""): string | undefined =>
    whole.some(({ ship }) => ship === name) ? undefined : letters.get(name);
  return (
    <Board size={size} cells={cells} className="ocean" hasAxes {...board}>
      {whole.map((ship) => (
        <PlacedShip key={ship.ship} size={size} ship={ship} className={ship.isWreck ? "wreck" : ""} />
      ))}
      {squares.map(
        ({ name, shot, ship, isWreck }, cell) =>
          shot && (
            <g
              key={name}
              transform={onCell(size, cell)}
              className={fresh.includes(name) ? "fresh" : undefined}
            >
              {fresh.includes(name) && HIGHLIGHT}
              <ShotMark result={isWreck ? "sunk" : shot} letter={letterOf(ship)} />
            </g>
          ),
      )}
      {children}
    </Board>
  );
}
