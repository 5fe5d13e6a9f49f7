import { useEffect, useState } from "react";

/**
 * Keeps the screen awake, and returns whether the browser has refused. A page on plain HTTP has no such API.
 * A lock ends when the page is hidden, so it is asked for again each time that the page is shown.
 */
export function useWakeLock(isWanted: boolean): boolean {
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    const request = async (): Promise<void> => {
      if (document.hidden) return;
      release();
      lock = navigator.wakeLock?.request("screen").catch(() => undefined);
      setRefused(!(await lock));
    };
    void request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, [isWanted]);
  return isWanted && isRefused;
}
