import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Frame } from "../../../client/table.ts";
import { DIRECTIONS, nearestFirst } from "../../../games/golden-rush/board.ts";
import { describeWay } from "../../../games/golden-rush/route.ts";
import type { Cell, Direction, GoldenRush, Resource } from "../../../games/golden-rush/types.ts";
import { Button } from "../../ui/button.tsx";
import { cellOf } from "../../ui/cells.ts";
import { keyed } from "../../ui/keyed.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { Badge, Treasure } from "./art.tsx";

const LETTERS: Readonly<Record<Direction, string>> = { up: "w", down: "s", left: "a", right: "d" };
/** A step that is entered up to this long before the player's turn is played when the turn comes. */
const INPUT_BUFFER_MS = 400;
/** Pixels that a finger must travel for a swipe. */
const SWIPE = 24;
const NEARBY_LISTED = 3;

/** Binds the arrows and WASD to steps, and returns the step handler for other inputs. */
export function useSteps(
  frame: Frame<GoldenRush>,
  canStep: boolean,
  step: (direction: Direction) => void,
): (direction: Direction) => void {
  const buffered = useRef<{ direction: Direction; time: number }>(undefined);
  const requestStep = (direction: Direction): void => {
    if (!canStep) return;
    if (frame.isMyTurn) step(direction);
    else buffered.current = { direction, time: performance.now() };
  };
  const playBuffered = useEffectEvent(() => {
    if (buffered.current && performance.now() - buffered.current.time < INPUT_BUFFER_MS)
      requestStep(buffered.current.direction);
    buffered.current = undefined;
  });
  useEffect(() => void (frame.isMyTurn && playBuffered()), [frame.isMyTurn]);
  const keys = DIRECTIONS.flatMap((direction) =>
    [`arrow${direction}`, LETTERS[direction]].map((key) => [key, () => requestStep(direction)]),
  );
  // A held key must not step on past a retry's verdict.
  useKeys(canStep ? Object.fromEntries(keys) : {}, { repeats: !frame.exercise?.remark.length });
  return requestStep;
}

/** Turns swipes on its children into steps. */
export function Swipes({
  onStep,
  children,
}: {
  onStep(direction: Direction): void;
  readonly children: ReactNode;
}): ReactNode {
  const start = useRef<Cell>(undefined);
  const release = ({ clientX, clientY }: PointerEvent): void => {
    const [dx, dy] = [clientX - (start.current?.x ?? clientX), clientY - (start.current?.y ?? clientY)];
    if (Math.hypot(dx, dy) < SWIPE) start.current = undefined;
    else if (Math.abs(dx) > Math.abs(dy)) onStep(dx > 0 ? "right" : "left");
    else onStep(dy > 0 ? "down" : "up");
  };
  return (
    <div
      className="swipes"
      onPointerDown={(event) => {
        start.current =
          cellOf(event.target) === undefined ? undefined : { x: event.clientX, y: event.clientY };
        // Keeps focus off the board, where the arrows move the cursor instead of the adventurer.
        if (start.current) event.preventDefault();
      }}
      onPointerUp={release}
      onClickCapture={(event) => {
        if (start.current) event.stopPropagation();
        start.current = undefined;
      }}
    >
      {children}
    </div>
  );
}

export function Pad({
  hinted,
  isWaiting,
  children,
  onStep,
}: {
  readonly hinted: string | undefined;
  /** Whether it is the other person's turn at a shared screen. */
  readonly isWaiting: boolean;
  readonly children: ReactNode;
  onStep(direction: Direction): void;
}): ReactNode {
  return (
    <div className="pad">
      {DIRECTIONS.map((direction) => (
        <Button
          key={direction}
          icon={direction}
          className={direction === hinted ? "hinted" : undefined}
          style={{ gridArea: direction }}
          aria-label={`Step ${direction}`}
          isDisabled={isWaiting}
          onPress={() => onStep(direction)}
        />
      ))}
      {children}
    </div>
  );
}

/** Lists the nearest resources in words, so that a person can play without seeing the board. */
export function Nearby({
  from,
  resources,
  onPick,
}: {
  readonly from: Cell;
  readonly resources: readonly Resource[];
  onPick(goal: Cell): void;
}): ReactNode {
  const nearest = nearestFirst(from, resources);
  return (
    <fieldset className="nearby">
      <legend className="soft">Walk to the nearest</legend>
      {keyed(nearest.slice(0, NEARBY_LISTED)).map(([key, resource]) => (
        <button key={key} type="button" onClick={() => onPick(resource)}>
          <Badge>
            <Treasure kind={resource.kind} />
          </Badge>
          {resource.kind} <small className="soft">{describeWay(from, resource)}</small>
        </button>
      ))}
    </fieldset>
  );
}
