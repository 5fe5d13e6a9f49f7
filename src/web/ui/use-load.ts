import { useEffectEvent, useLayoutEffect, useState } from "react";
import { messageOf, ok, type Result, refuse } from "../../core/result.ts";

/** The result of `load`, or `undefined` while it runs. A new `key` reloads, and keeps the old result meanwhile. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  key: unknown = undefined,
): Result<Value> | undefined {
  const [loaded, setLoaded] = useState<Result<Value>>();
  const start = useEffectEvent((signal: AbortSignal, _key: unknown) => load(signal));
  // A layout effect starts the work without waiting for a paint.
  useLayoutEffect(() => {
    const stop = new AbortController();
    start(stop.signal, key)
      .then(ok, (error) => refuse("internal", messageOf(error)))
      .then((result) => stop.signal.aborted || setLoaded(result));
    return () => stop.abort();
  }, [key]);
  return loaded;
}
