/**
 * The way in to online play, for every front end:
 *
 *     const table = await hostMatch(device, server, { game, settings }, { name, WebSocket });
 *
 *     const invitation = await findInvitation(device, link);
 *     const table = await joinMatch(device, invitation.value, { name, WebSocket });
 *
 * `hasServer` in `api.ts` says whether to offer it at all. Each table's frames have an `online` field.
 */
import { ok, type Result } from "../../core/result.ts";
import { foldName } from "../../core/text.ts";
import { parseLink } from "../../protocol/link.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import { type Proposal, termsOf } from "../../protocol/terms.ts";
import type { Device } from "../device.ts";
import { defaultName } from "../setup/setup.ts";
import { fetchJson, isTemporary } from "./api.ts";
import type { Invitation } from "./invitation.ts";
import { dropSeat, keepSeat } from "./kept-seats.ts";
import type { Platform } from "./match-socket.ts";
import { RemoteTable } from "./remote-table.ts";
import { isInUse, type Processes, type SeatToken, writeSeatToken } from "./seat-tokens.ts";
import { takeSeat } from "./take-seat.ts";

/** Who joins, and from what. */
export interface JoinOptions extends Platform {
  /** Without one, the seat that this device already has, or else a new one as "Player". */
  readonly name?: string;
  /** Marks a program, which then enters no leaderboard. */
  readonly bot?: boolean;
  /** Watches even if a seat is empty. */
  readonly watch?: boolean;
  readonly processes?: Processes;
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
  const opened = await fetchJson<Pick<MatchInfo, "id" | "url">>(server, "/api/matches", "url", {
    body: terms.value,
  });
  if (!opened.ok) return opened;
  const address = { server, id: opened.value.id };
  const info: MatchInfo = { ...terms.value, ...opened.value, status: "waiting", names: [] };
  const seatToken = await takeSeat(device, address, { ...options, name: options.name ?? defaultName(0, 1) });
  if (!seatToken.ok) return seatToken;
  // The link may name the server otherwise than the host did, and must lead back to this seat too.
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
  // It is listed first, so that a seat whose reply is lost is found again without its link.
  const isNewlyListed = !options.bot && seatTokens.length === 0;
  if (isNewlyListed) await keepSeat(device, invitation);
  const taken = await takeSeat(device, address, { ...options, name: options.name ?? defaultName(0, 1) });
  if (taken.ok) return connect(device, invitation, taken.value, options);
  if (isNewlyListed && !isTemporary(taken)) await dropSeat(device, address);
  return taken.code === "full" ? connect(device, invitation, undefined, options) : taken;
}

/** A person's own name always leads to their seat. A bot, or somebody unnamed, leaves one that is in use alone. */
function keptSeat(
  { seatTokens, info }: Invitation,
  { name, bot, processes }: JoinOptions,
): SeatToken | undefined {
  const own = seatTokens.filter(
    (seatToken) =>
      Boolean(seatToken.bot) === Boolean(bot) &&
      (name === undefined || foldName(seatToken.name) === foldName(name)),
  );
  const prefersEmpty = (bot || name === undefined) && info.names.length < info.seats;
  return own.find((seatToken) => !isInUse(seatToken, processes)) ?? (prefersEmpty ? undefined : own.at(-1));
}

/** Opens a table at a seat whose token is known, or with none as a spectator. */
async function connect(
  device: Device,
  { address, game, info }: Pick<Invitation, "address" | "game" | "info">,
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
