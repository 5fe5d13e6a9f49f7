import { useEffect } from "react";
import { audienceOf, type Frame, type Table } from "../../client/table.ts";
import { winnerOf } from "../../core/protocol.ts";
import { gameScreenOf } from "../games/index.ts";
import { setTabTitle } from "../ui/tab-title.ts";
import { type Effect, playEffect, unlockSound } from "./effects.ts";
import { soundIsOn } from "./switch.tsx";

// Listens as soon as this module loads, so that a click in the waiting room unlocks the first turn's sound.
for (const type of ["click", "keyup"]) addEventListener(type, () => soundIsOn.get() && unlockSound());

function markTitle(isMarked: boolean): void {
  setTabTitle({ call: isMarked ? "● Your turn" : "" });
}

/** A frame gets one effect at most: that of the end, or of its last event that has one. */
function effectOf({ game }: Table, frame: Frame, before: Frame): Effect | undefined {
  const { seat } = audienceOf(frame);
  if (frame.outcome && !before.outcome)
    return seat === null || winnerOf(frame.outcome) === seat ? "won" : "over";
  const { effectOf: ofEvent } = gameScreenOf(game);
  return frame.events.flatMap((event) => ofEvent?.(event, seat) ?? []).at(-1);
}

/** Plays a table's effects. A tab in the background is silent, but calls when its online turn comes. */
export function useSound(table: Table): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const play = (effect: Effect | undefined): void => void (effect && soundIsOn.get() && playEffect(effect));
    const call = (): void => {
      markTitle(true);
      play("turn");
    };
    document.addEventListener("visibilitychange", () => markTitle(false), { signal });

    let before = table.frame;
    if (document.hidden && before.online && before.isMyTurn) call();
    const unsubscribe = table.subscribe((frame) => {
      const isNewTurn = frame.isMyTurn && (!before.isMyTurn || frame.step !== before.step);
      if (!document.hidden) play(effectOf(table, frame, before));
      else if (frame.online && isNewTurn) call();
      else if (!frame.isMyTurn) markTitle(false);
      before = frame;
    });
    return () => {
      listening.abort();
      unsubscribe();
      markTitle(false);
    };
  }, [table]);
}
