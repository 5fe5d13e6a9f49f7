import { useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useLobbyTable } from "../../../client/hooks/use-lobby-table.ts";
import type { RemoteTable } from "../../../client/online/remote-table.ts";
import { isClosed } from "../../../client/online/state.ts";
import type { Lobby } from "../../../client/tournament/lobby.ts";
import { describeProgress } from "../../../client/tournament/wording.ts";
import { useScreen } from "../../hooks.ts";
import { Play } from "../play.tsx";

export interface MatchScreen {
  watch(id: string): void;
  /** Shows the player's own match, if they have left it for the standings. */
  goToOwn(): void;
}

/** Keeps the table of `useLobbyTable` on a screen over the tournament's, in place of any others there. */
export function useMatchScreen(lobby: Lobby): MatchScreen {
  const { shell, screens } = useScreen();
  const [depth] = useState(shell.stack.length);
  // Whoever has opened the review stays in it, until they leave it or their next match opens.
  const isCovered = screens > depth + 1;
  const { id, table, watch, leave } = useLobbyTable(lobby, (message) => shell.notify(message), isCovered);
  const [hidden, setHidden] = useState<RemoteTable>();
  const onScreen = useRef<RemoteTable>(undefined);
  const isOwn = (): boolean => id === lobby.state.nextMatch?.id;

  const hide = (): void => {
    const { online } = onScreen.current?.frame ?? {};
    onScreen.current = undefined;
    shell.back(depth);
    if (isClosed({ online })) shell.notify(online?.error);
  };
  const show = useEffectEvent((next: RemoteTable | undefined) => {
    if (next === onScreen.current) return;
    shell.keyboard.dropTypedAhead();
    if (!next) return hide();
    onScreen.current = next;
    const tournament = {
      progress: describeProgress(lobby.state, Date.now()),
      async leave() {
        hide();
        if (isOwn()) setHidden(next);
        else leave();
      },
    };
    shell.notify(undefined);
    shell.replace(<Play table={next} tournament={tournament} />, depth + 1);
  });
  useLayoutEffect(() => show(table === hidden ? undefined : table), [table, hidden]);

  useLayoutEffect(() => {
    if (!table) return;
    shell.track(table);
    void table.until(isClosed).then(() => shell.untrack(table));
    void table
      .until(({ outcome }) => outcome !== undefined)
      .then(() => onScreen.current === table && shell.keyboard.dropTypedAhead());
  }, [shell, table]);

  return { watch, goToOwn: () => (isOwn() ? setHidden(undefined) : leave()) };
}
