import { hasServer, isUnreachable } from "../../client/online/probe.ts";
import { RETRY_MS } from "../../client/online/retry.ts";
import { pause } from "../../client/waiting.ts";
import { parseServer } from "../../protocol/link.ts";
import { signal } from "../ui/signal.ts";

const own = parseServer(location.href);

/** Online matches use the server that served this page. */
export const SERVER = own.ok ? own.value : "";

/** Ends the address of a match to go straight to the seat that this browser holds, past the invitation. */
export const REJOIN = "/seat";

/** False on a static host, and offline. */
export const isServerAvailable = signal(false);

export async function detectServer(): Promise<boolean> {
  if (!isServerAvailable.get()) isServerAvailable.set(await hasServer(SERVER));
  return isServerAvailable.get();
}

/** Detects the server, now or when it comes back. */
export async function awaitServer(signal: AbortSignal): Promise<void> {
  if (await detectServer()) return;
  while (!signal.aborted && (await isUnreachable(SERVER))) await pause(RETRY_MS.longest, signal);
  await detectServer();
}
