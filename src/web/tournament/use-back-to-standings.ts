import { useEffect, useEffectEvent } from "react";

/**
 * Makes the browser's Back lead from a match to the standings, and not out of the tournament. All matches share
 * one entry of the tab's history, so an evening's play adds no more than that.
 */
export function useBackToStandings(onBack: () => void): void {
  const back = useEffectEvent(onBack);
  useEffect(() => {
    if (!history.state?.isForMatches) history.pushState({ ...history.state, isForMatches: true }, "");
    const popped = ({ state }: PopStateEvent): void => void (state?.isForMatches || back());
    addEventListener("popstate", popped);
    return () => removeEventListener("popstate", popped);
  }, []);
}
