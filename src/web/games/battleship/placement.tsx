import "./placement.css";
import { type PointerEvent, type ReactNode, useState } from "react";
import { usePlacing, wayOf } from "../../../client/games/use-placing.ts";
import { at } from "../../../core/lists.ts";
import type { Result } from "../../../core/result.ts";
import { Grid } from "../../../games/battleship/grid.ts";
import { formatShips, parseShips } from "../../../games/battleship/placement.ts";
import type { Battleship, Ship } from "../../../games/battleship/types.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { cellOf } from "../../ui/cells.ts";
import { Icon } from "../../ui/icon.tsx";
import type { MatchViewProps } from "../game-screen.ts";
import { PlacedShip, ShipPicture } from "./art.tsx";
import { Ocean } from "./ocean.tsx";
import { type Drag, useDrag } from "./use-drag.ts";

/** Placing a fleet: by dragging, by tapping, or with the keyboard. */
export function Placement({ frame, controls }: Required<MatchViewProps<Battleship>>): ReactNode {
  const { config, isMyTurn } = frame;
  const { table, hint, showRefusal } = controls;
  const grid = Grid.of(config.size);
  const placing = usePlacing(table);
  const { placed, held, way, cursor, setCursor, shipAt } = placing;
  const [isDragging, setDragging] = useState(false);
  const { press, hasMoved } = useDrag();
  // While the cursor is on the last ship, the next one's preview waits in open water, or it would start out blocked.
  const isOnLast = !isDragging && placed.at(-1)?.squares.includes(grid.square(cursor));
  const preview = isOnLast ? placing.openPreview() : placing.preview;
  const previewShip = preview &&
    held && { ship: held.ship, squares: preview.berth.map((cell) => grid.square(cell)) };
  const hinted = hint && parseShips(config, hint.move);

  const report = (result: Result): void => {
    showRefusal(result);
    if (result.ok) announce(`Placed: ${table.frame.draft || "nothing"}.`);
  };
  const take = (ship: string): void => {
    placing.take(ship);
    announce(`The ${ship} is in hand.`);
  };
  const rotate = (): void => {
    const last = placed.at(-1);
    const lifted = held ? undefined : last;
    if (lifted) placing.take(lifted.ship);
    placing.rotate();
    announce((lifted ? wayOf(lifted) : way) === "across" ? "Down." : "Across.");
    // With the whole fleet placed, the last ship turns where it lies. If it does not fit there, it stays in hand.
    if (lifted) report(placing.drop(grid.cell(at(lifted.squares, 0))));
  };
  const pick = (cell: number): void => {
    if (hasMoved()) return;
    const ship = shipAt(cell);
    if (ship) take(ship.ship);
    else report(placing.drop(cell));
  };

  /** A dragged ship keeps the square by which it was grabbed under the pointer. */
  const dragOf = (ship: string, lifted?: Ship, grabbed = 0): Drag => {
    const stern = lifted ? grid.cell(at(lifted.squares, 0)) : 0;
    const behind = (cell: number): number =>
      Math.max(0, grid.y(cell) - grid.y(grabbed) + grid.y(stern)) * grid.size +
      Math.max(0, grid.x(cell) - grid.x(grabbed) + grid.x(stern));
    const wasPlaced = placed.some((each) => each.ship === ship);
    return {
      begin() {
        setDragging(true);
        take(ship);
      },
      over: (cell) => setCursor(behind(cell)),
      end(cell) {
        setDragging(false);
        const dropped = cell === undefined ? undefined : placing.drop(behind(cell));
        if (dropped) report(dropped);
        if (!dropped?.ok && wasPlaced) placing.undo();
      },
    };
  };
  const pressOcean = (event: PointerEvent): void => {
    const cell = cellOf(event.target);
    const ship = cell === undefined ? undefined : shipAt(cell);
    if (ship) press(event, dragOf(ship.ship, ship, cell));
    else if (held && preview?.berth.includes(cell ?? -1) && previewShip)
      press(event, dragOf(held.ship, previewShip, cell));
  };
  const hover = ({ target, buttons }: PointerEvent): void =>
    setCursor((buttons ? undefined : cellOf(target)) ?? cursor);

  if (!isMyTurn) {
    return (
      <>
        <div className="stage-main fit">
          <Ocean label="Your ocean" config={config} shots={[]} ships={placed} />
        </div>
        <div className="stage-aside stack placing">
          <p className="card">Your fleet is at sea. The first shot comes when every fleet is placed.</p>
        </div>
      </>
    );
  }
  return (
    <>
      <div className="stage-main fit" onPointerDown={pressOcean} onPointerMove={hover}>
        <Ocean
          label={held ? `Your ocean. In hand: the ${held.ship}, ${held.length} long, ${way}` : "Your ocean"}
          config={config}
          shots={[]}
          ships={placed}
          cursor={cursor}
          isHandle={(cell) => shipAt(cell) !== undefined || preview?.berth.includes(cell)}
          wantsFocus
          onCursor={setCursor}
          onPick={pick}
        >
          {hinted?.ok &&
            hinted.value.map((ship) => (
              <PlacedShip key={ship.ship} size={grid.size} ship={ship} className="advised" />
            ))}
          {previewShip && (
            <PlacedShip
              size={grid.size}
              ship={previewShip}
              className={preview.fit.ok ? "held" : "held blocked"}
            />
          )}
        </Ocean>
      </div>
      <section className="stage-aside stack placing">
        <h2>
          {held ? `Place the ${held.ship}` : "The fleet is placed"}{" "}
          {held && (
            <small className={`way ${way}`}>
              <Icon name="across" /> {way}
            </small>
          )}
        </h2>
        <div className="row">
          <Button icon="again" shortcut="r" onPress={rotate}>
            Rotate
          </Button>
          <Button icon="dice" shortcut="s" onPress={() => report(placing.random())}>
            Random
          </Button>
          <Button
            icon="undo"
            shortcut="u"
            isDisabled={!placing.canUndo}
            onPress={() => report(placing.undo())}
          >
            Undo
          </Button>
          <Button
            className="primary"
            icon="check"
            shortcut="f"
            isDisabled={held !== undefined}
            onPress={() => showRefusal(placing.confirm())}
          >
            Ready
          </Button>
          {hint && (
            <Button icon="hint" onPress={() => showRefusal(table.move(hint.move))}>
              Sail with the hinted fleet
            </Button>
          )}
        </div>
        <ul className="tray">
          {config.fleet.map(({ ship, length }) => {
            const placedShip = placed.find((each) => each.ship === ship);
            return (
              <li key={ship}>
                <button
                  type="button"
                  aria-pressed={ship === held?.ship}
                  onClick={() => hasMoved() || take(ship)}
                  onPointerDown={(event) => press(event, dragOf(ship))}
                >
                  <span>{placedShip ? formatShips([placedShip]) : `${ship} (${length})`}</span>
                  {placedShip && <Icon name="check" />}
                  <ShipPicture ship={ship} length={length} />
                </button>
              </li>
            );
          })}
        </ul>
      </section>
    </>
  );
}
