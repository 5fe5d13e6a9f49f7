import { useCallback, useSyncExternalStore } from "react";
import type { GameTypes } from "../../core/rules.ts";
import type { Frame, Table } from "../table.ts";

/** A table's latest frame, for React in the terminal and in the browser alike. */
export function useFrame<T extends GameTypes>(table: Table<T>): Frame<T> {
  const subscribe = useCallback((changed: () => void) => table.subscribe(changed), [table]);
  return useSyncExternalStore(subscribe, () => table.frame);
}
