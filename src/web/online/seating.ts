/** Getting to an online table. */
import { findMatch, type Guest, type Invitation, joinMatch } from "../../client/online/join.ts";
import { formatLink, parseLink } from "../../client/online/link.ts";
import type { Table } from "../../client/table.ts";
import { type Result, unwrap } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { href } from "../routes.ts";
import { SERVER } from "./server.ts";

const RETRY_MS = 1000;
/** Refusals that a server's return will mend. */
const PASSING = ["unreachable", "socket", "unavailable"];

/** A table that was opened on one screen, on its way to the next. */
let carried: { readonly id: string; readonly table: Table } | undefined;

/** The address at which a new table will be shown. */
export function carry(table: Table): string {
  const { id } = unwrap(parseLink(table.frame.online?.link ?? ""));
  carried = { id, table };
  return href("m", id);
}

export function join(invitation: Invitation, guest: Omit<Guest, "WebSocket"> = {}): Promise<Result<Table>> {
  return joinMatch(device, invitation, { ...guest, WebSocket });
}

/** The table that this device sits or watches at, or the invitation if there is a seat for it to take. */
export async function arrive(
  id: string,
  signal: AbortSignal,
  onTrouble: (message: string) => void,
): Promise<Table | Invitation> {
  const table = carried?.id === id ? carried.table : undefined;
  carried = undefined;
  if (table) return table;
  for (;;) {
    const found = await findMatch(device, formatLink({ server: SERVER, id }));
    if (found.ok && found.value.needsName) return found.value;
    const joined = found.ok ? await join(found.value) : found;
    if (joined.ok && signal.aborted) void joined.value.close();
    if (joined.ok || !PASSING.includes(joined.code)) return unwrap(joined);
    onTrouble(joined.message);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    signal.throwIfAborted();
  }
}
