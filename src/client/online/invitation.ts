/** Looking up a match by its link, and bringing this device's seats and history up to date with the answer. */
import { findGame } from "../../core/find-game.ts";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import { gameAt } from "../../core/versions.ts";
import { type Address, parseLink } from "../../protocol/link.ts";
import { type MatchInfo, ONLY_HOST_CANCELS } from "../../protocol/messages.ts";
import { readTerms } from "../../protocol/terms.ts";
import type { Device } from "../device.ts";
import { fetchJson, pathOf, send } from "./api.ts";
import { dropSeat, keepSeat, noteMissing, type OnlineMatch } from "./kept-seats.ts";
import { downloadRecord, isInHistory } from "./record-download.ts";
import { isTemporary } from "./retry.ts";
import { inRematch, readSeatTokens, recoverSeats, type SeatToken, writeSeatToken } from "./seats.ts";
import { sendUnsent } from "./unsent.ts";

/** A match, and the seats that this device has at it. */
export interface Invitation extends OnlineMatch {
  readonly seatTokens: readonly SeatToken[];
}

/** A bound on the rematches that one link leads through. */
const MOST_REMATCHES = 1_000;

/** Looks at the match behind a link, or at its latest rematch, without joining it. */
export async function findInvitation(device: Device, link: string): Promise<Result<Invitation>> {
  const address = parseLink(link);
  return address.ok ? followRematches(device, address.value) : address;
}

/** Withdraws a link that is still waiting for players. Only its host can. */
export async function cancelInvitation(device: Device, address: Address): Promise<Result> {
  const [host] = await readSeatTokens(device, address, 1);
  if (!host) return refuse("forbidden", ONLY_HOST_CANCELS);
  const cancelled = await send(address.server, pathOf(address), { method: "DELETE", token: host.token });
  if (!cancelled.ok && cancelled.code !== "unknown") return cancelled;
  await dropSeat(device, address);
  return done;
}

/** Goes from a match to its latest rematch. On the way, it saves each record that the history lacks. */
export async function followRematches(
  device: Device,
  first: Address,
  signal?: AbortSignal,
): Promise<Result<Invitation>> {
  let found = await lookUp(device, first, [], signal);
  for (let count = 0; found.ok && count < MOST_REMATCHES; count++) {
    const { address, info, seatTokens } = found.value;
    const next =
      info.rematch === undefined
        ? undefined
        : await lookUp(device, { ...address, id: info.rematch }, seatTokens.map(inRematch), signal);
    if (next && !next.ok && isTemporary(next)) return next;
    // The rematch is listed before this match is dropped, so that stopping in between loses neither.
    if (next?.ok) await listSeat(device, next.value);
    await listSeat(device, found.value);
    if (info.status === "ended") await saveRecord(device, found.value, signal);
    if (!next?.ok) break;
    found = next;
  }
  return found;
}

/** In a rematch, `inherited` are the tokens that were derived from those of the previous match. */
async function lookUp(
  device: Device,
  address: Address,
  inherited: readonly SeatToken[],
  signal?: AbortSignal,
): Promise<Result<Invitation>> {
  const sent = await sendUnsent(device, address, signal);
  if (!sent.ok) return sent;
  const found = await fetchJson<MatchInfo>(address.server, pathOf(address), "names", { signal });
  if (!found.ok && found.code === "unknown")
    await ((await isInHistory(device, address)) ? dropSeat : noteMissing)(device, address);
  if (!found.ok) return found;
  const latest = findGame(device.games, found.value.game);
  const game = latest.ok ? gameAt(latest.value, found.value.rules ?? 1) : latest;
  if (!game.ok) return game;
  const terms = readTerms(device.games, found.value);
  if (!terms.ok) return terms;
  const info = { ...found.value, ...terms.value };
  const recovered = info.status === "waiting" ? done : await recoverSeats(device, address, signal);
  if (!recovered.ok) return recovered;
  const stored = await readSeatTokens(device, address, info.seats);
  const missing = inherited.filter(({ seat }) => !stored.some((each) => each.seat === seat));
  for (const seatToken of missing) await writeSeatToken(device, address, seatToken);
  return ok({ address, game: game.value, info, seatTokens: [...stored, ...missing] });
}

/** Lists the match if a person on this device has a seat at it, and drops it if it has filled up without them. */
async function listSeat(device: Device, invitation: Invitation): Promise<void> {
  const own = invitation.seatTokens.find(({ bot }) => !bot);
  if (own) await keepSeat(device, invitation, own.seat);
  else if (invitation.info.status !== "waiting") await dropSeat(device, invitation.address);
}

async function saveRecord(
  device: Device,
  { address, seatTokens }: Invitation,
  signal?: AbortSignal,
): Promise<void> {
  const [own] = seatTokens;
  if (!own || !device.saves) return;
  const isSaved = await isInHistory(device, address);
  const download = isSaved ? undefined : await downloadRecord(device, address, own, signal);
  if (isSaved || (download?.ok && download.value.savedAs)) await dropSeat(device, address);
}
