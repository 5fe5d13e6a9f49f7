/** Waiting for a time, a condition or a promise. */

/** Resolves after this long, or as soon as the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  const subscribe = (listener: () => void): (() => void) => {
    signal.addEventListener("abort", listener);
    return () => signal.removeEventListener("abort", listener);
  };
  return until({ subscribe }, () => signal.aborted, ms);
}

/** Resolves once the condition holds, at once or after a change of `source`, or when the time is up. */
export function until(
  source: { subscribe(listener: () => void): () => void },
  condition: () => boolean,
  timeoutMs?: number,
): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    };
    const timer = timeoutMs === undefined ? undefined : setTimeout(finish, timeoutMs);
    const unsubscribe = source.subscribe(() => condition() && finish());
    if (condition()) finish();
  });
}

/** Waits for work to finish, but no longer than this. The work is not stopped. */
export function waitAtMost(ms: number, work: Promise<unknown>): Promise<unknown> {
  const timer = new AbortController();
  return Promise.race([work, pause(ms, timer.signal)]).finally(() => timer.abort());
}
