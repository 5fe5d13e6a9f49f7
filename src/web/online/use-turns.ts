import { useEffect, useSyncExternalStore } from "react";
import { useSeatChanges, useWatchedSeats } from "../../client/hooks/use-seats.ts";
import { isMyTurnAt, keptSeats } from "../../client/online/kept-seats.ts";
import { describeTurns } from "../../client/wording/seats.ts";
import { device } from "../device/device.ts";
import { setTabTitle } from "../ui/tab-title.ts";
import { useLoad } from "../ui/use-load.ts";
import { visibility } from "../ui/visibility.ts";

/** Follows the online matches on every page, and shows in the tab and on the app's icon when it is the player's turn. */
export function useTurns(route: string): void {
  const isVisible = useSyncExternalStore(visibility.subscribe, visibility.get);
  // A table has its own socket, and calls for attention by itself.
  const isAtTable = route === "m" || route === "t";
  const loaded = useLoad(() => keptSeats(device), useSeatChanges(device));
  const seats = loaded?.ok ? loaded.value : undefined;
  // A seat that comes from a linked device has no status until the server is asked.
  const hasNewSeat = Boolean(seats?.some(({ status }) => status === undefined));
  useWatchedSeats(device, !isAtTable && `${route} ${isVisible} ${hasNewSeat}`);
  const turns = seats?.filter(isMyTurnAt).length;
  useEffect(() => {
    if (turns === undefined) return;
    setTabTitle({ turns: turns === 0 || isAtTable ? "" : `● ${describeTurns(turns)}` });
    navigator.setAppBadge?.(turns).catch(() => {});
  }, [turns, isAtTable]);
}
