/** The requests that await a server's answer, so that a program can end without waiting for a silent one. */
const pending = new Set<AbortController>();
let areAbandoned = false;

/** Runs a request with a signal that aborts when `signal` does, or when requests are abandoned. */
export async function whilePending<Answer>(
  signal: AbortSignal,
  request: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  if (areAbandoned || signal.aborted) abort();
  signal.addEventListener("abort", abort);
  pending.add(controller);
  try {
    return await request(controller.signal);
  } finally {
    pending.delete(controller);
    signal.removeEventListener("abort", abort);
  }
}

/** Fails every pending request, and any later one. */
export function abandonRequests(): void {
  areAbandoned = true;
  for (const controller of pending) controller.abort();
}
