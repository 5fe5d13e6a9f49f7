import { useEffect, useLayoutEffect, useState } from "react";
import type { Device } from "../device.ts";
import { allKeptSeats, subscribeToSeats } from "../online/kept-seats.ts";
import { watchOnlineMatches } from "../online/sync.ts";

/** Counts the changes to the list of online matches. It serves as a key to reload that list, or the history. */
export function useSeatChanges(device: Device): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const read = (): Promise<string> => allKeptSeats(device).then(JSON.stringify);
    let latest = read();
    return subscribeToSeats(async () => {
      const [before, now] = [latest, read()];
      latest = now;
      if ((await before) !== (await now)) setChanges((count) => count + 1);
    });
  }, [device]);
  return changes;
}

/** Keeps asking the servers about the online matches. A new `key` asks at once, and `false` stops asking. */
export function useWatchedSeats(device: Device, key: string | boolean): void {
  useEffect(() => {
    const watching = new AbortController();
    if (key !== false) void watchOnlineMatches(device, watching.signal);
    return () => watching.abort();
  }, [device, key]);
}
