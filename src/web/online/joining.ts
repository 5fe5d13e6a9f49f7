/** Joining and rejoining online matches. */
import { findInvitation, type Invitation } from "../../client/online/invitation.ts";
import { joinMatch } from "../../client/online/join.ts";
import type { Platform } from "../../client/online/server-socket.ts";
import type { Frame, Table } from "../../client/table.ts";
import { ok, type Result, refuse, unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { formatLink, parseLink } from "../../protocol/link.ts";
import { device } from "../device/device.ts";
import { href } from "../routes.ts";
import { visibility } from "../ui/visibility.ts";
import { REJOIN, SERVER } from "./server.ts";

export const BROWSER: Platform = { WebSocket, visibility };

/** A table that one screen has opened, kept for the match screen to pick up. */
let stashed: { readonly id: string; readonly table: Table } | undefined;

/** Keeps a new table for `connect`, and returns the URL that shows it. */
export function stashTable(table: Table): string {
  const id = idOf(table.frame);
  stashed = { id, table };
  return href("m", id);
}

export function acceptInvitation(invitation: Invitation, name: string | undefined): Promise<Result<Table>> {
  return joinMatch(device, { ...invitation, seatTokens: [] }, { ...BROWSER, name });
}

/**
 * Notes the seat in this tab's history, so that two tabs of one browser each reload into their own. It also puts
 * the table's own link in the address bar, as an old link leads on to the latest rematch.
 */
export function rememberSeat({ frame }: Table): void {
  history.replaceState({ seat: frame.seat }, "", href("m", idOf(frame)));
}

function idOf({ online }: Frame): string {
  return unwrap(parseLink(online?.link ?? "")).id;
}

/** Goes back to a seat that this browser holds, by default any; `null` watches, as does having none. */
export function rejoin(invitation: Invitation, seat?: Seat | null): Promise<Result<Table>> {
  const seatTokens = invitation.seatTokens.filter(
    (seatToken) => seat === undefined || seatToken.seat === seat,
  );
  const watch = seat === null || (seatTokens.length === 0 && invitation.info.status === "waiting");
  return joinMatch(device, { ...invitation, seatTokens }, { ...BROWSER, name: seatTokens[0]?.name, watch });
}

/** Watches, unless a request for a seat that seemed to fail did get one: then the others are waiting for its player. */
export async function watchUnlessSeated({ address, seatTokens }: Invitation): Promise<Result<Table>> {
  const found = await findInvitation(device, formatLink(address));
  if (!found.ok) return found;
  const gained = found.value.seatTokens.find(({ seat }) => !seatTokens.some((each) => each.seat === seat));
  return rejoin(found.value, gained?.seat ?? null);
}

/** The table that this tab sits or watches at, or the invitation if there is a seat for it to take. */
export async function connect(id: string, signal: AbortSignal): Promise<Result<Table | Invitation>> {
  const table = stashed?.id === id ? stashed.table : undefined;
  stashed = undefined;
  if (table) return ok(table);
  const isRejoining = location.hash.endsWith(REJOIN);
  const found = await findInvitation(device, formatLink({ server: SERVER, id }));
  // On a static host there is no server to wait for.
  if (!found.ok) return found.code === "server" ? refuse("link", found.message) : found;
  const seat: Seat | null | undefined = history.state?.seat;
  const isPlaced = seat !== undefined || (isRejoining && found.value.seatTokens.length > 0);
  if (!isPlaced && found.value.info.status === "waiting") return found;
  const joined = await rejoin(found.value, seat);
  if (joined.ok && signal.aborted) void joined.value.close();
  return joined;
}
