/** Walking to a cell a step a turn, for the full-screen and browser front ends. */
import { useCallback, useEffect, useEffectEvent, useState } from "react";
import type { Hint } from "../../core/game.ts";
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

interface WalkScreen {
  /** A replay has none. */
  readonly table?: Table<GoldenRush>;
  readonly frame: Frame<GoldenRush>;
  readonly hint?: Hint;
  /** Whether a dialog or another screen is over the board. */
  isCovered(): boolean;
}

/** `alreadyRead` is the notice that was on the screen when the walk began. */
type Walks = Readonly<Record<Seat, (Walk & { readonly alreadyRead?: Hint | string }) | undefined>>;

/**
 * People who share a screen each have a walk of their own. A walk ends when the board is covered, and when a hint or a
 * retry's verdict appears, since the next step would take that away.
 */
export function useWalk({ table, frame, hint, isCovered }: WalkScreen): Walker {
  const [walks, setWalks] = useState<Walks>({});
  const { config, view, isMyTurn, outcome, exercise } = frame;
  const seat = frame.seat ?? 0;
  const walk = walks[seat];
  const notice = hint ?? exercise?.remark[0];
  const hasNews = notice !== undefined && notice !== walk?.alreadyRead;
  const route = walk && !outcome && !hasNews ? stepsLeft({ config, seat, view }, walk) : [];
  const next = route[0];
  const stop = useCallback(
    (only?: Seat) => setWalks((all) => (only === undefined ? {} : { ...all, [only]: undefined })),
    [],
  );

  const takeStep = useEffectEvent((step: number) => {
    if (isCovered()) stop();
    else if (next && table?.frame.step === step) void table.move(next);
  });

  useEffect(() => {
    if (!walk) return;
    if (!next) return stop(seat);
    if (!isMyTurn) return;
    const timer = setTimeout(() => takeStep(frame.step), STEP_MS);
    return () => clearTimeout(timer);
  }, [frame.step, seat, isMyTurn, walk, next, stop]);

  return {
    route,
    walkTo(goal) {
      const started = walkTo({ config, seat, view }, goal);
      if (started.ok) setWalks((all) => ({ ...all, [seat]: { ...started.value, alreadyRead: notice } }));
      return started;
    },
    step(direction) {
      if (walk) stop(seat);
      return table?.move(direction) ?? done;
    },
    stop,
  };
}
