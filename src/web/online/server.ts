import { hasServer } from "../../client/online/api.ts";
import { parseServer } from "../../protocol/link.ts";
import { signal } from "../ui/signal.ts";

const own = parseServer(location.href);

/** Online matches use the server that served this page. */
export const SERVER = own.ok ? own.value : "";

/** False on a static host, and offline. */
export const isServerAvailable = signal(false);

export async function detectServer(): Promise<boolean> {
  if (!isServerAvailable.get()) isServerAvailable.set(await hasServer(SERVER));
  return isServerAvailable.get();
}
