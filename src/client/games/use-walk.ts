/** Walking to a cell a step a turn, and pausing between rounds, for the full-screen and browser front ends. */
import { useEffect, useState } from "react";
import type { Result } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { sameCell } from "../../games/golden-rush/board.ts";
import { routeTo } from "../../games/golden-rush/route.ts";
import type { Cell, Direction, GoldenRush, GoldenRushEvent } from "../../games/golden-rush/types.ts";
import type { Frame, Table } from "../table.ts";

/** Slow enough to follow, and to interrupt. */
const STEP_MS = 160;
/** A round's end, the next deal, and the rival's first step. */
const EVENTS_IN_A_BREAK = 3;

interface Destination extends Cell {
  readonly round: number;
  /** Whether it is for a resource, and so is over if the rival gets there first. */
  readonly isResource: boolean;
}

export interface Walk {
  /** What is left of the way for the frame's seat; empty when it is not walking. */
  readonly route: readonly Direction[];
  walkTo(goal: Cell): void;
  /** A single step, which ends any walk. */
  step(direction: Direction): Promise<Result>;
  stop(): void;
}

function hasResource({ view }: Frame<GoldenRush>, cell: Cell): boolean {
  return view.resources.some((resource) => sameCell(resource, cell));
}

function routeOf(frame: Frame<GoldenRush>, destination: Destination | undefined): Direction[] {
  const { config, seat, view, outcome } = frame;
  if (!destination || outcome || seat === null || destination.round !== view.round) return [];
  return destination.isResource && !hasResource(frame, destination)
    ? []
    : routeTo({ config, seat, view }, destination);
}

/** People who share a screen each have a walk of their own. */
export function useWalk(table: Table<GoldenRush>, frame: Frame<GoldenRush>): Walk {
  const [destinations, setDestinations] = useState<Readonly<Record<Seat, Destination | undefined>>>({});
  const { seat, isMyTurn } = frame;
  const destination = seat === null ? undefined : destinations[seat];
  const route = routeOf(frame, destination);
  const next = route[0];

  useEffect(() => {
    if (!destination || seat === null) return;
    if (!next) return setDestinations((all) => ({ ...all, [seat]: undefined }));
    if (!isMyTurn) return;
    const timer = setTimeout(() => table.frame.step === frame.step && table.move(next), STEP_MS);
    return () => clearTimeout(timer);
  }, [table, frame.step, seat, isMyTurn, destination, next]);

  const send = (to: Destination | undefined): void => setDestinations((all) => ({ ...all, [seat ?? 0]: to }));
  return {
    route,
    walkTo: ({ x, y }) => send({ x, y, round: frame.view.round, isResource: hasResource(frame, { x, y }) }),
    step(direction) {
      send(undefined);
      return table.move(direction);
    },
    stop: () => setDestinations({}),
  };
}

export type RoundEnd = GoldenRushEvent & { readonly type: "roundEnd" };

/** The next board is dealt at once. This holds the round just ended until the person has seen it. */
export function useRoundBreak(frame: Frame<GoldenRush>): { ended: RoundEnd | undefined; goOn(): void } {
  const [seen, setSeen] = useState(0);
  const ended = frame.history.slice(-EVENTS_IN_A_BREAK).find((event) => event.type === "roundEnd");
  return {
    ended: ended && ended.round > seen && !frame.outcome ? ended : undefined,
    goOn: () => setSeen(ended?.round ?? seen),
  };
}
