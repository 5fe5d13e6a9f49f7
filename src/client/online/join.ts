/** The way in to online play, for every front end: host a match, or join one that `findInvitation` has found. */
import { ok, type Result } from "../../core/result.ts";
import { foldName } from "../../core/text.ts";
import { parseLink } from "../../protocol/link.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import { type Proposal, termsOf } from "../../protocol/terms.ts";
import type { Device } from "../device.ts";
import type { Invitation } from "./invitation.ts";
import { dropSeat, keepSeat, type OnlineMatch } from "./kept-seats.ts";
import { openOnServer } from "./open-request.ts";
import { RemoteTable } from "./remote-table.ts";
import { isTemporary } from "./retry.ts";
import { type Applicant, isInUse, type SeatToken, takeSeat, writeSeatToken } from "./seats.ts";
import type { Platform } from "./server-socket.ts";

export interface JoinOptions extends Applicant, Platform {
  /** Watches even if a seat is empty. */
  readonly watch?: boolean;
}

/** Opens a match on a server and takes its first seat. The table starts in the waiting room. */
export async function hostMatch(
  device: Device,
  server: string,
  proposal: Proposal,
  options: JoinOptions,
): Promise<Result<RemoteTable>> {
  const terms = termsOf(proposal);
  if (!terms.ok) return terms;
  const opened = await openOnServer<Pick<MatchInfo, "id" | "url">>(
    device,
    server,
    "/api/matches",
    "url",
    terms.value,
  );
  if (!opened.ok) return opened;
  const address = { server, id: opened.value.id };
  const info: MatchInfo = { ...terms.value, ...opened.value, status: "waiting", names: [] };
  const seatToken = await takeSeat(device, address, options);
  if (!seatToken.ok) return seatToken;
  // The link may use another address of the server, so the token is stored under that address too.
  const linked = parseLink(info.url);
  if (linked.ok && linked.value.server !== server)
    await writeSeatToken(device, { ...linked.value, id: address.id }, seatToken.value);
  return connect(device, { address, info, game: proposal.game }, seatToken.value, options);
}

/** Goes back to the seat that this device has under that name, or takes an empty one, or watches. */
export async function joinMatch(
  device: Device,
  invitation: Invitation,
  options: JoinOptions,
): Promise<Result<RemoteTable>> {
  const { address, info, seatTokens } = invitation;
  if (options.watch) return connect(device, invitation, undefined, options);
  const kept = keptSeat(invitation, options);
  if (kept || info.names.length === info.seats) return connect(device, invitation, kept, options);
  // The match is listed before the seat is requested, so that the player can find it again if the reply is lost.
  const isNewlyListed = !options.bot && seatTokens.length === 0;
  if (isNewlyListed) await keepSeat(device, invitation);
  const taken = await takeSeat(device, address, options);
  if (taken.ok) return connect(device, invitation, taken.value, options);
  if (isNewlyListed && !isTemporary(taken)) await dropSeat(device, address);
  return taken.code === "full" ? connect(device, invitation, undefined, options) : taken;
}

/** Picks a seat to go back to. If another program is using it, a bot or an unnamed person takes an empty one instead. */
function keptSeat({ seatTokens, info }: Invitation, applicant: Applicant): SeatToken | undefined {
  const { name, bot } = applicant;
  const own = seatTokens.filter(
    (seatToken) =>
      Boolean(seatToken.bot) === Boolean(bot) &&
      (name === undefined || foldName(seatToken.name) === foldName(name)),
  );
  const prefersEmpty = (bot || name === undefined) && info.names.length < info.seats;
  return own.find((seatToken) => !isInUse(seatToken, applicant)) ?? (prefersEmpty ? undefined : own.at(-1));
}

/** Opens a table at the seat of this token. Without a token, it watches. */
async function connect(
  device: Device,
  { address, game, info }: OnlineMatch,
  kept: SeatToken | undefined,
  options: JoinOptions,
): Promise<Result<RemoteTable>> {
  const seatToken = kept && { ...kept, holder: options.processes?.self };
  if (seatToken) await writeSeatToken(device, address, seatToken);
  const isLate = !seatToken && !options.watch;
  const table = new RemoteTable({ device, game, address, info, seatToken, platform: options, isLate });
  const begun = await table.begin();
  if (begun.ok) return ok(table);
  await table.close();
  return begun;
}
