import { useCallback, useSyncExternalStore } from "react";
import type { Lobby } from "../tournament/lobby.ts";
import type { LobbyState } from "../tournament/state.ts";

/** A tournament's latest state, for React in the terminal and in the browser alike. */
export function useLobby(lobby: Lobby): LobbyState {
  const subscribe = useCallback((changed: () => void) => lobby.subscribe(changed), [lobby]);
  return useSyncExternalStore(subscribe, () => lobby.state);
}
