/** Getting to an online table. */
import { findInvitation, type Invitation, joinMatch } from "../../client/online/join.ts";
import type { Table } from "../../client/table.ts";
import { type Result, unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { formatLink, parseLink } from "../../protocol/link.ts";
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

export function takeSeat(invitation: Invitation, name: string | undefined): Promise<Result<Table>> {
  return joinMatch(device, { ...invitation, seatTokens: [] }, { name, WebSocket });
}

/** Notes the seat in this tab's history, so that two tabs of one browser each reload into their own. */
export function markSeat({ frame }: Table): void {
  history.replaceState({ seat: frame.seat }, "");
}

/** Goes back to a seat that this browser holds, by default any. Without one, it watches. */
export function rejoin(invitation: Invitation, seat?: Seat | null): Promise<Result<Table>> {
  const seatTokens = invitation.seatTokens.filter(
    (seatToken) => seat === undefined || seatToken.seat === seat,
  );
  return joinMatch(
    device,
    { ...invitation, seatTokens },
    { name: seatTokens[0]?.name, watch: seatTokens.length === 0, WebSocket },
  );
}

/** The table that this tab sits or watches at, or the invitation if there is a seat for it to take. */
export async function arrive(
  id: string,
  signal: AbortSignal,
  onTrouble: (message: string) => void,
): Promise<Table | Invitation> {
  const table = carried?.id === id ? carried.table : undefined;
  carried = undefined;
  if (table) return table;
  for (;;) {
    const found = await findInvitation(device, formatLink({ server: SERVER, id }));
    const seat: Seat | null | undefined = history.state?.seat;
    if (found.ok && seat === undefined && found.value.info.status === "waiting") return found.value;
    const joined = found.ok ? await rejoin(found.value, seat) : found;
    if (joined.ok && signal.aborted) void joined.value.close();
    if (joined.ok || !PASSING.includes(joined.code)) return unwrap(joined);
    onTrouble(joined.message);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    signal.throwIfAborted();
  }
}
