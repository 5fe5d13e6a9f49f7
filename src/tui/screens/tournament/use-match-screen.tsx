import { type ReactNode, useEffectEvent, useLayoutEffect, useState } from "react";
import { useFrame } from "../../../client/hooks/use-frame.ts";
import { useLobby } from "../../../client/hooks/use-lobby.ts";
import { type LobbyTable, useLobbyTable } from "../../../client/hooks/use-lobby-table.ts";
import { useNow } from "../../../client/hooks/use-now.ts";
import type { RemoteTable } from "../../../client/online/remote-table.ts";
import { isClosed } from "../../../client/online/state.ts";
import type { Lobby } from "../../../client/tournament/lobby.ts";
import { describeAbsence, describeProgress } from "../../../client/tournament/wording.ts";
import { useScreen } from "../../hooks.ts";
import { Play } from "../play.tsx";

const TICK_MS = 1_000;

interface TournamentPlayProps {
  readonly lobby: Lobby;
  readonly table: RemoteTable;
  readonly progress: string;
  leave(): void;
}

function TournamentPlay({ lobby, table, ...tournament }: TournamentPlayProps): ReactNode {
  const state = useLobby(lobby);
  useNow(TICK_MS);
  const absence = describeAbsence(state, useFrame(table), Date.now());
  return <Play table={table} tournament={{ ...tournament, absence }} />;
}

/** Keeps the table of `useLobbyTable` on a screen over the tournament's, in place of any others there. */
export function useMatchScreen(lobby: Lobby): LobbyTable {
  const { shell, screens } = useScreen();
  const [depth] = useState(shell.stack.length);
  // Whoever has opened the review stays in it, until they leave it or their next match opens.
  const shown = useLobbyTable(lobby, (message) => shell.notify(message), screens > depth + 1);

  const show = useEffectEvent((table: RemoteTable) => {
    let isShown = true;
    const tournament = { progress: describeProgress(lobby.state, Date.now(), shown.id), leave };
    // The keys that follow one which leaves are meant for the standings, and must not be dropped.
    function leave(): void {
      isShown = false;
      shown.leave();
    }
    shell.track(table);
    void table.until(isClosed).then(() => shell.untrack(table));
    void table
      .until(({ outcome }) => outcome !== undefined)
      .then(() => isShown && shell.keyboard.dropTypedAhead());
    shell.keyboard.dropTypedAhead();
    shell.notify(undefined);
    shell.replace(<TournamentPlay {...{ lobby, table, ...tournament }} />, depth + 1);
    return () => {
      if (isShown) shell.keyboard.dropTypedAhead();
      isShown = false;
      shell.back(depth);
      if (isClosed(table.frame)) shell.notify(table.frame.online?.error);
    };
  });
  useLayoutEffect(() => shown.table && show(shown.table), [shown.table]);
  return shown;
}
