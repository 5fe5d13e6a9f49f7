/** Walking to a cell a step a turn, for the full-screen and browser front ends. */
import { useCallback, useEffect, useState } from "react";
import { done, type Result } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import type { Cell, Direction, GoldenRush } from "../../games/golden-rush/types.ts";
import { stepsLeft, type Walk, walkTo } from "../../games/golden-rush/walk.ts";
import type { Frame, Table } from "../table.ts";

/** The time between steps, long enough for the player to follow a walk and to stop it. */
const STEP_MS = 160;

export interface Walker {
  /** The steps that the frame's seat has yet to take; none if it is not walking. */
  readonly route: readonly Direction[];
  walkTo(goal: Cell): Result<unknown>;
  /** A single step, which ends any walk. */
  step(direction: Direction): Result | Promise<Result>;
  /** Ends one seat's walk, or everybody's. */
  stop(seat?: Seat): void;
}

/** People who share a screen each have a walk of their own. A replay has no table. */
export function useWalk(table: Table<GoldenRush> | undefined, frame: Frame<GoldenRush>): Walker {
  const [walks, setWalks] = useState<Readonly<Record<Seat, Walk | undefined>>>({});
  const { config, view, isMyTurn, outcome } = frame;
  const seat = frame.seat ?? 0;
  const walk = walks[seat];
  const route = walk && !outcome ? stepsLeft({ config, seat, view }, walk) : [];
  const next = route[0];
  const stop = useCallback(
    (only?: Seat) => setWalks((all) => (only === undefined ? {} : { ...all, [only]: undefined })),
    [],
  );

  useEffect(() => {
    if (!walk) return;
    if (!next) return stop(seat);
    if (!isMyTurn) return;
    const timer = setTimeout(() => table?.frame.step === frame.step && table.move(next), STEP_MS);
    return () => clearTimeout(timer);
  }, [table, frame.step, seat, isMyTurn, walk, next, stop]);

  return {
    route,
    walkTo(goal) {
      const started = walkTo({ config, seat, view }, goal);
      if (started.ok) setWalks((all) => ({ ...all, [seat]: started.value }));
      return started;
    },
    step(direction) {
      if (walk) stop(seat);
      return table?.move(direction) ?? done;
    },
    stop,
  };
}
