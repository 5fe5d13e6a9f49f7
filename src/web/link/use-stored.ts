import { useMemo } from "react";
import type { Result } from "../../core/result.ts";
import { useSignal } from "../ui/signal.ts";
import { useLoad } from "../ui/use-load.ts";
import { lastSync } from "./syncing.ts";

/** `useLoad` for stored data, which a linked device may change. */
export function useStored<Value>(load: () => Promise<Value>, key?: unknown): Result<Value> | undefined {
  const synced = useSignal(lastSync);
  return useLoad(
    load,
    useMemo(() => [key, synced], [key, synced]),
  );
}
