/** What the screen of a match keeps track of, in the terminal and in the browser alike. */
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import type { Hint } from "../../core/game.ts";
import { isFull } from "../abilities.ts";
import type { Action } from "../actions/action.ts";
import { type AtMatch, matchActions } from "../actions/match.ts";
import type { Device } from "../device.ts";
import type { Offer } from "../practice/played.ts";
import type { Frame, Table } from "../table.ts";
import { useFrame } from "./use-frame.ts";
import { type Pause, usePause } from "./use-pause.ts";

/** What only the screen can do. */
export interface MatchHost
  extends Pick<AtMatch, "advice" | "mustStay" | "leave">,
    Partial<Pick<AtMatch, "showHint">> {
  /** Shows the table that `table.rematch` gives. Online, it is called only once the rematch has opened. */
  openRematch?(level?: string): void | Promise<void>;
}

export interface MatchState {
  readonly frame: Frame;
  /** The frame as far as it has been told. During a pause it holds no later event, and it is nobody's turn. */
  readonly told: Frame;
  readonly pause: Pause | undefined;
  readonly hint: Hint | undefined;
  readonly actions: readonly Action[];
}

/** A value that holds only for the turn in which it was set. */
export function useForTurn<Value>(table: Table): [Value | undefined, (value?: Value) => void] {
  const turnOf = ({ step, seat, outcome }: Frame): string => `${step} ${seat} ${outcome?.reason}`;
  const [kept, keep] = useState<{ turn: string; value?: Value }>();
  return [
    kept?.turn === turnOf(table.frame) ? kept.value : undefined,
    (value) => keep({ turn: turnOf(table.frame), value }),
  ];
}

function useOffer(device: Device, table: Table): Offer | undefined {
  const [offer, setOffer] = useState<Offer>();
  const hasEnded = table.frame.outcome !== undefined;
  useEffect(() => {
    if (!hasEnded) return;
    import("../practice/played.ts")
      .then(async ({ offerAt }) => setOffer(await offerAt(device, table)))
      // An offer is not worth an error.
      .catch(() => {});
  }, [device, table, hasEnded]);
  return offer;
}

/** A component that calls it must be mounted afresh for each table. */
export function useMatch(device: Device, table: Table, screen: MatchHost): MatchState {
  const frame = useFrame(table);
  const { online, seat } = frame;
  const pause = usePause(table.game, frame);
  const pausedAt = pause?.events;
  const told = useMemo(
    () => (pausedAt ? { ...frame, history: frame.history.slice(0, pausedAt), isMyTurn: false } : frame),
    [frame, pausedAt],
  );
  const [hint, setHint] = useForTurn<Hint>(table);
  const [isFollowing, setFollowing] = useState(false);

  // A player goes to a rematch as soon as it opens, and a spectator only by choice.
  const goesOn = online ? online.rematchId !== undefined && (seat !== null || isFollowing) : isFull(table);
  const goOn = useEffectEvent(() => screen.openRematch?.());
  useLayoutEffect(() => void (goesOn && goOn()), [goesOn]);

  const actions = matchActions({
    ...screen,
    ...{ device, table, frame: told, hint, isFollowing },
    offer: useOffer(device, table),
    showHint(given) {
      screen.showHint?.(given);
      setHint(given);
    },
    rematch(level) {
      if (!online) return screen.openRematch?.(level);
      return seat === null ? setFollowing(true) : void table.rematch();
    },
  });
  return { frame, told, pause, hint, actions };
}
