/** Joining and rejoining online matches. */
import { findInvitation, type Invitation, joinMatch } from "../../client/online/join.ts";
import type { Table } from "../../client/table.ts";
import { type Result, unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { formatLink, parseLink } from "../../protocol/link.ts";
import { device } from "../device/device.ts";
import { href } from "../routes.ts";
import { SERVER } from "./server.ts";

const RETRY_MS = 1000;
/** Errors that are worth retrying. */
const RETRYABLE_CODES = ["unreachable", "socket", "unavailable"];

/** A table that one screen has opened, kept for the match screen to pick up. */
let stashed: { readonly id: string; readonly table: Table } | undefined;

/** Keeps a new table for `connect`, and returns the URL that shows it. */
export function stashTable(table: Table): string {
  const { id } = unwrap(parseLink(table.frame.online?.link ?? ""));
  stashed = { id, table };
  return href("m", id);
}

export function takeSeat(invitation: Invitation, name: string | undefined): Promise<Result<Table>> {
  return joinMatch(device, { ...invitation, seatTokens: [] }, { name, WebSocket });
}

/** Notes the seat in this tab's history, so that two tabs of one browser each reload into their own. */
export function rememberSeat({ frame }: Table): void {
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
export async function connect(
  id: string,
  signal: AbortSignal,
  onRetry: (message: string) => void,
): Promise<Table | Invitation> {
  const table = stashed?.id === id ? stashed.table : undefined;
  stashed = undefined;
  if (table) return table;
  for (;;) {
    const found = await findInvitation(device, formatLink({ server: SERVER, id }));
    const seat: Seat | null | undefined = history.state?.seat;
    if (found.ok && seat === undefined && found.value.info.status === "waiting") return found.value;
    const joined = found.ok ? await rejoin(found.value, seat) : found;
    if (joined.ok && signal.aborted) void joined.value.close();
    if (joined.ok || !RETRYABLE_CODES.includes(joined.code)) return unwrap(joined);
    onRetry(joined.message);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    signal.throwIfAborted();
  }
}
