import { hasServer } from "../../client/online/api.ts";
import { parseServer } from "../../protocol/link.ts";
import { signal } from "../ui/signal.ts";

const own = parseServer(location.href);

/** Online matches are refereed where this page came from. */
export const SERVER = own.ok ? own.value : "";

/** False on a static host, and offline. */
export const isServed = signal(false);

export async function lookForServer(): Promise<boolean> {
  if (!isServed.get()) isServed.set(await hasServer(SERVER));
  return isServed.get();
}
