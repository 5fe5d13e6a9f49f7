import { useEffect, useEffectEvent, useState } from "react";
import type { RemoteTable } from "../online/remote-table.ts";
import { isClosed } from "../online/state.ts";
import type { Lobby } from "../tournament/lobby.ts";
import { useLobby } from "./use-lobby.ts";

/** How long a match's result stays on screen. */
const RESULT_MS = { usually: 6_000, inBreak: 3_500, withNextReady: 2_500 };

interface Shown {
  readonly id: string;
  readonly isOwn: boolean;
  readonly table?: RemoteTable;
  readonly hasEnded?: boolean;
  readonly isHidden?: boolean;
}

export interface LobbyTable {
  /** The match that is shown, or is being opened. */
  readonly id: string | undefined;
  readonly table: RemoteTable | undefined;
  /** Whether the player's next match waits behind this one's result. */
  readonly isNextReady: boolean;
  /** Present while the player looks at the standings during their own match. */
  readonly goToOwn: (() => void) | undefined;
  watch(id: string): void;
  /** Goes to the standings, or to the player's next match if it is ready. Their own match stays open meanwhile. */
  leave(): void;
}

/**
 * The table that a tournament's screen shows. It opens each of the player's matches by itself, in the place of
 * any that they watch, and leaves a match a few seconds after its end. With `keepsResult`, it stays until the next is ready or announced.
 */
export function useLobbyTable(
  lobby: Lobby,
  onRefusal: (message: string) => void,
  keepsResult: boolean = false,
): LobbyTable {
  const { nextMatch, info } = useLobby(lobby);
  const [shown, setShown] = useState<Shown>();
  if (nextMatch && !shown?.isOwn) setShown({ id: nextMatch.id, isOwn: true });
  const id = shown?.id;
  const refused = useEffectEvent(onRefusal);

  useEffect(() => {
    if (id === undefined) return;
    const change = (changes?: Partial<Shown>): void =>
      setShown((now) => (now?.id === id ? changes && { ...now, ...changes } : now));
    let isCurrent = true;
    const opening = lobby.openMatch(id);
    void opening.then(async (opened) => {
      if (!isCurrent) return;
      change(opened.ok ? { table: opened.value } : undefined);
      if (!opened.ok) return refused(opened.message);
      await opened.value.until((frame) => Boolean(frame.outcome) || isClosed(frame));
      if (isCurrent) change({ hasEnded: true });
    });
    return () => {
      isCurrent = false;
      void opening.then((opened) => (opened.ok ? opened.value.close() : undefined));
    };
  }, [lobby, id]);

  // The tournament may know of the end before the table does, whose socket can still be down.
  const isOver = shown?.isOwn ? nextMatch?.id !== id : shown?.hasEnded;
  const occasion = nextMatch ? "withNextReady" : info.break?.timeMs === undefined ? "usually" : "inBreak";
  const waitMs = isOver && (occasion !== "usually" || !keepsResult) ? RESULT_MS[occasion] : undefined;
  useEffect(() => {
    if (id === undefined || waitMs === undefined) return;
    const timer = setTimeout(() => setShown(undefined), waitMs);
    return () => clearTimeout(timer);
  }, [id, waitMs]);

  const isInPlay = id === nextMatch?.id;
  const isHidden = isInPlay && shown?.isHidden;
  return {
    id,
    table: isHidden ? undefined : shown?.table,
    isNextReady: nextMatch !== undefined && !isInPlay,
    goToOwn: isHidden ? () => setShown((now) => now && { ...now, isHidden: false }) : undefined,
    watch: (watched) => setShown((now) => (now?.id === watched ? now : { id: watched, isOwn: false })),
    leave: () =>
      setShown((now) =>
        now && now.id === lobby.state.nextMatch?.id ? { ...now, isHidden: true } : undefined,
      ),
  };
}
