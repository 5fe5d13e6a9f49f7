/** A tournament's matches, which are ordinary online matches whose seats are given out already. */
import type { Result } from "../../core/result.ts";
import type { Address } from "../../protocol/link.ts";
import type { EntrantMessage } from "../../protocol/tournaments.ts";
import type { Device } from "../device.ts";
import { followRematches } from "../online/invitation.ts";
import { type JoinOptions, joinMatch } from "../online/join.ts";
import { downloadRecord, isInHistory } from "../online/record-download.ts";
import type { RemoteTable } from "../online/remote-table.ts";
import { retrying } from "../online/retry.ts";
import type { SeatToken } from "../online/seats.ts";
import { fetchMatches } from "./requests.ts";

/** How many of a player's latest matches are fetched, if their history lacks them. */
const MOST_CAUGHT_UP = 100;

/** Without a seat, it watches. It tries again through an outage, until the signal aborts. */
export function openTournamentMatch(
  device: Device,
  address: Address,
  own: Pick<SeatToken, "seat" | "token" | "name"> | undefined,
  options: JoinOptions,
  signal: AbortSignal,
): Promise<Result<RemoteTable>> {
  const open = async (): Promise<Result<RemoteTable>> => {
    const found = await followRematches(device, address);
    const kept = found.ok ? found.value.seatTokens.find(({ seat }) => seat === own?.seat) : undefined;
    const seatTokens = own ? [{ startedAt: Date.now(), ...kept, ...own, bot: options.bot }] : [];
    return found.ok
      ? joinMatch(device, { ...found.value, seatTokens }, { ...options, name: own?.name, watch: !own })
      : found;
  };
  return retrying(open, signal);
}

/** Adds to the history the matches that a player missed, or played on another device. */
export async function saveMissedMatches(
  device: Device,
  address: Address,
  { player, name, standing }: EntrantMessage,
): Promise<void> {
  if (!device.saves || !standing || standing.wins + standing.draws + standing.losses === 0) return;
  const matches = await fetchMatches(address, player);
  for (const { id, players, ranks } of matches.ok ? matches.value.slice(-MOST_CAUGHT_UP) : []) {
    const match = { ...address, id };
    if (ranks === null || (await isInHistory(device, match))) continue;
    const saved = await downloadRecord(device, match, {
      seat: players.indexOf(name),
      name,
      startedAt: Date.now(),
    });
    if (!saved.ok) return;
  }
}
