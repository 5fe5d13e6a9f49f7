/**
 * The way in to online play, for every front end:
 *
 *     const table = await hostMatch(device, server, { game, settings }, { name, WebSocket });
 *
 *     const invitation = await findInvitation(device, link);   // to ask for a name only if `needsName`
 *     const table = await joinMatch(device, invitation.value, { name, WebSocket });
 *
 * `hasServer` in `api.ts` says whether to offer it at all, and `parseServer` and `formatLink` in `link.ts`
 * turn a page's own address into a `server` and a `link`. Each table's frames have an `online` field.
 */

import type { Game } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import { ok, type Result } from "../../core/result.ts";
import { fold } from "../../core/text.ts";
import { gameAt } from "../../core/versions.ts";
import { findGame } from "../../games/index.ts";
import { type Address, parseLink } from "../../protocol/link.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import { type Proposal, parseTerms, termsOf } from "../../protocol/terms.ts";
import type { Device } from "../device.ts";
import { defaultName } from "../setup/setup.ts";
import { fetchJson, pathOf } from "./api.ts";
import { dropSeat } from "./kept-seats.ts";
import { RemoteTable } from "./remote-table.ts";
import { readSeatTokens, type SeatToken, writeSeatToken } from "./seat-tokens.ts";

/** Who joins, and with what. */
export interface JoinOptions {
  /** Without one, the seat that this device already has, or else a new one as "Player". */
  readonly name?: string;
  /** Marks a program, which then enters no leaderboard. */
  readonly bot?: boolean;
  /** Watches even if a seat is empty. */
  readonly watch?: boolean;
  /** The browser's class, or that of `ws`. */
  readonly WebSocket: unknown;
  /** On a machine whose programs share one store: how to tell that a seat is in use by another of them. */
  readonly processes?: { readonly self: number; isRunning(id: number): boolean };
}

/** A match as somebody with its link finds it. */
export interface Invitation {
  readonly address: Address;
  readonly game: Game;
  /** With the config, the clock and the names of those who are seated. */
  readonly info: MatchInfo;
  readonly seatTokens: readonly SeatToken[];
  /** True if joining would take a new seat; false if it would go back to this device's seat, or watch. */
  readonly needsName: boolean;
}

/** Opens a match on a server and takes its first seat. The table starts in the waiting room. */
export async function hostMatch(
  device: Device,
  server: string,
  proposal: Proposal,
  joining: JoinOptions,
): Promise<Result<RemoteTable>> {
  const terms = termsOf(proposal);
  if (!terms.ok) return terms;
  const opened = await fetchJson<Pick<MatchInfo, "id" | "url">>(server, "/api/matches", "url", terms.value);
  if (!opened.ok) return opened;
  const address = { server, id: opened.value.id };
  const info: MatchInfo = { ...terms.value, ...opened.value, status: "waiting", names: [] };
  const seatToken = await takeSeat(address, joining);
  if (!seatToken.ok) return seatToken;
  // The link may name the server otherwise than the host did, and must lead back to this seat too.
  const linked = parseLink(info.url);
  if (linked.ok && linked.value.server !== server)
    await writeSeatToken(device, { ...linked.value, id: address.id }, seatToken.value);
  return connect(device, { address, info, game: proposal.game }, seatToken.value, joining);
}

/** Looks at the match behind a link, without joining it. */
export async function findInvitation(device: Device, link: string): Promise<Result<Invitation>> {
  const address = parseLink(link);
  if (!address.ok) return address;
  const found = await fetchJson<MatchInfo>(address.value.server, pathOf(address.value), "names");
  if (!found.ok && found.code === "unknown") await dropSeat(device, address.value);
  if (!found.ok) return found;
  const latest = findGame(found.value.game);
  const game = latest.ok ? gameAt(latest.value, found.value.rules ?? 1) : latest;
  if (!game.ok) return game;
  const terms = parseTerms(found.value);
  if (!terms.ok) return terms;
  const info = { ...found.value, ...terms.value };
  const seatTokens = await readSeatTokens(device, address.value, info.seats);
  const needsName = info.names.length < info.seats && seatTokens.every(({ bot }) => bot);
  return ok({ address: address.value, game: game.value, info, seatTokens, needsName });
}

/** Goes back to the seat that this device has under that name, or takes an empty one, or watches. */
export async function joinMatch(
  device: Device,
  invitation: Invitation,
  joining: JoinOptions,
): Promise<Result<RemoteTable>> {
  const { address, info } = invitation;
  if (joining.watch) return connect(device, invitation, undefined, joining);
  const kept = keptSeat(invitation, joining);
  if (kept || info.names.length === info.seats) return connect(device, invitation, kept, joining);
  const taken = await takeSeat(address, joining);
  if (!taken.ok && taken.code !== "full") return taken;
  return connect(device, invitation, taken.ok ? taken.value : undefined, joining);
}

/** A person's own name always leads to their seat. A bot, or somebody unnamed, leaves one that is in use alone. */
function keptSeat(
  { seatTokens, info }: Invitation,
  { name, bot, processes }: JoinOptions,
): SeatToken | undefined {
  const own = seatTokens.filter(
    (seatToken) =>
      Boolean(seatToken.bot) === Boolean(bot) && (name === undefined || fold(seatToken.name) === fold(name)),
  );
  const unused = own.find(
    ({ holder }) => holder === undefined || holder === processes?.self || !processes?.isRunning(holder),
  );
  const prefersEmpty = (bot || name === undefined) && info.names.length < info.seats;
  return unused ?? (prefersEmpty ? undefined : own.at(-1));
}

async function takeSeat(
  address: Address,
  { name = defaultName(0, 1), bot }: JoinOptions,
): Promise<Result<SeatToken>> {
  const player = { name, bot };
  const taken = await fetchJson<Pick<SeatToken, "seat" | "token">>(
    address.server,
    `${pathOf(address)}/seats`,
    "token",
    player,
  );
  return taken.ok
    ? ok({ ...player, seat: taken.value.seat, token: taken.value.token, startedAt: Date.now() })
    : taken;
}

async function connect(
  device: Device,
  { address, game, info }: Pick<Invitation, "address" | "game" | "info">,
  kept: SeatToken | undefined,
  { WebSocket, processes }: JoinOptions,
): Promise<Result<RemoteTable>> {
  const seatToken = kept && { ...kept, holder: processes?.self };
  if (seatToken) await writeSeatToken(device, address, seatToken);
  const series = range(info.seats).map(() => 0);
  const table = new RemoteTable({ device, game, address, info, seatToken, WebSocket, series });
  const begun = await table.begin();
  if (begun.ok) return ok(table);
  await table.close();
  return begun;
}
