/** Waiting for a time, a condition or a promise. */

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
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
  let timer: ReturnType<typeof setTimeout>;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}
