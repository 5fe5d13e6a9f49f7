/** Which refusals are temporary, and how to wait them out. */
import type { RefusalCode } from "../../core/refusal-codes.ts";
import type { Refusal, Result } from "../../core/result.ts";
import { pause } from "../waiting.ts";

/** The server or its database is away or busy, or a message arrived before its socket had joined. */
const TEMPORARY: readonly RefusalCode[] = ["unreachable", "socket", "server", "unavailable", "rate", "join"];

/** The pause between attempts doubles from `first` to `longest`. */
export const RETRY_MS = { first: 250, longest: 2_000 };

export function isTemporary({ code }: Pick<Refusal, "code">): boolean {
  return TEMPORARY.includes(code);
}

/**
 * Repeats an attempt until it succeeds, it is refused for good or the signal aborts, and returns the last result.
 * It calls `onOutage` for the first temporary refusal, and again whenever the reason changes.
 */
export async function retrying<Value>(
  attempt: () => Promise<Result<Value>>,
  signal: AbortSignal,
  onOutage?: (refusal: Refusal) => void,
): Promise<Result<Value>> {
  let reported: RefusalCode | undefined;
  for (let delay = RETRY_MS.first; ; delay = Math.min(2 * delay, RETRY_MS.longest)) {
    const result = await attempt();
    if (result.ok || !isTemporary(result) || signal.aborted) return result;
    if (result.code !== reported) onOutage?.(result);
    reported = result.code;
    await pause(delay, signal);
    if (signal.aborted) return result;
  }
}
