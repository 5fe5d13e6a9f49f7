import { useEffect, useMemo, useState } from "react";
import type { Standing } from "../../protocol/tournaments.ts";
import type { Lobby } from "../tournament/lobby.ts";
import { fetchStandings } from "../tournament/requests.ts";

/** How often the standings below the top, which the socket does not send, are fetched again. */
const REFRESH_MS = 5000;

/** The live top of the standings and, with `wantsAll`, the rest as last fetched. */
export function useStandings(lobby: Lobby, wantsAll: boolean): readonly Standing[] {
  const { standings, next, status } = lobby.state.info;
  const [fetched, setFetched] = useState<readonly Standing[]>([]);
  const hasMore = next !== null;
  useEffect(() => {
    if (!hasMore || !wantsAll) return;
    const refresh = async (): Promise<void> => {
      const all = await fetchStandings(lobby.address);
      if (all.ok) setFetched(all.value);
      if (all.ok && status === "ended") clearInterval(timer);
    };
    const timer = setInterval(refresh, REFRESH_MS);
    void refresh();
    return () => clearInterval(timer);
  }, [lobby, hasMore, wantsAll, status]);
  return useMemo(() => {
    const top = new Set(standings.map(({ player }) => player));
    return hasMore ? [...standings, ...fetched.filter(({ player }) => !top.has(player))] : standings;
  }, [standings, fetched, hasMore]);
}
