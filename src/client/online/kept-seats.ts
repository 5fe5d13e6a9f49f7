/** The list of online matches at which this device has a seat. A match leaves it once its record is in the history. */
import type { Game } from "../../core/game.ts";
import type { Seat } from "../../core/rules.ts";
import type { Address } from "../../protocol/link.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import { changeList, readList } from "../stored.ts";
import { describeTerms } from "../wording/online.ts";

export interface KeptSeat extends Address {
  readonly game: string;
  /** The game and its variant, in words. */
  readonly terms: string;
  readonly seatedAt: number;
  /** Release 1.0 did not store these three. They are filled in when the server is next asked. */
  readonly seat?: Seat;
  readonly opponents?: readonly string[];
  readonly status?: MatchInfo["status"];
}

export interface OnlineMatch {
  readonly address: Address;
  readonly game: Game;
  /** With the config, the clock and the names of those who are seated. */
  readonly info: MatchInfo;
}

const KEY = "kept seats";

/** The seats to offer going back to, the latest first. */
export async function keptSeats(device: Pick<Device, "store">): Promise<readonly KeptSeat[]> {
  return (await allKeptSeats(device)).filter(({ status }) => status !== "ended");
}

/** Includes the matches that have ended, and whose records are still to be fetched. */
export function allKeptSeats(device: Pick<Device, "store">): Promise<readonly KeptSeat[]> {
  return readList(device, KEY);
}

/** Whether it is this device's own link, and still waits for players. */
export function canCancel({ seat, status }: Pick<KeptSeat, "seat" | "status">): boolean {
  return seat === 0 && status === "waiting";
}

/** Adds a match to the list, or updates it. `seat` is left out while the request for it is unanswered. */
export function keepSeat(device: Device, { address, game, info }: OnlineMatch, seat?: Seat): Promise<void> {
  const update = (old?: KeptSeat): KeptSeat => ({
    ...address,
    game: game.id,
    terms: describeTerms(game, info),
    seatedAt: old?.seatedAt ?? Date.now(),
    seat,
    opponents: info.names.filter((_, each) => each !== seat),
    status: info.status,
  });
  return changeList(device, KEY, ({ id }) => id === address.id, update);
}

/** Lists a seat that was taken on a linked device. The rest is filled in when the server is next asked. */
export function addKeptSeat(device: Device, kept: KeptSeat): Promise<void> {
  return changeList<KeptSeat>(
    device,
    KEY,
    ({ id }) => id === kept.id,
    (old) => old ?? kept,
  );
}

export function dropSeat(device: Device, address: Address): Promise<void> {
  return changeList<KeptSeat>(device, KEY, ({ id }) => id === address.id);
}
