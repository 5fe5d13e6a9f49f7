import { useEffect, useEffectEvent } from "react";

/** Has the browser ask before the page is closed or reloaded, while something would be lost by that. */
export function useLeaveWarning(wouldLose: () => boolean): void {
  const warn = useEffectEvent((event: Event) => void (wouldLose() && event.preventDefault()));
  useEffect(() => {
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);
}
