/** Whether a server is there. This stands apart from `api.ts`, which the browser's first screen does without. */
import { SERVICE } from "../../protocol/messages.ts";
import { whilePending } from "./pending-requests.ts";

export const TIMEOUT_MS = 15_000;
/** What a proxy answers while the server behind it is down. */
export const SERVER_AWAY = [502, 503, 504];

function probe<Answer>(server: string, read: (response: Response) => Promise<Answer>): Promise<Answer> {
  return whilePending(AbortSignal.timeout(TIMEOUT_MS), (signal) =>
    fetch(`${server}/healthz`, { cache: "no-store", signal }).then(read),
  );
}

/** Whether nothing at all answers at an address. A static host does answer, if only to say that it has no such page. */
export function isUnreachable(server: string): Promise<boolean> {
  return probe(server, async ({ status }) => SERVER_AWAY.includes(status)).catch(() => true);
}

/** Whether a Rushambo server answers at an address, even one whose database is down. */
export function hasServer(server: string): Promise<boolean> {
  return probe(server, async (response) => (await response.json()).service === SERVICE).catch(() => false);
}
