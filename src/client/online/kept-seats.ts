/** The online matches at which this device has a seat, until their records have joined its history. */

import type { Game } from "../../core/game.ts";
import type { Seat } from "../../core/rules.ts";
import type { Address } from "../../protocol/link.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import { describeTerms } from "../wording/online.ts";

export interface KeptSeat extends Address {
  readonly game: string;
  /** The game and its variant, in words. */
  readonly terms: string;
  readonly seatedAt: number;
  /** These are missing from what release 1.0 kept, until the server is next asked. */
  readonly seat?: Seat;
  readonly opponents?: readonly string[];
  readonly status?: MatchInfo["status"];
}

const KEY = "kept seats";
/** As many matches as a server lets one address have open. */
const MOST_KEPT = 200;

/** The latest first, with those that have ended. */
export async function allKeptSeats({ store }: Pick<Device, "store">): Promise<readonly KeptSeat[]> {
  return ((await store.read(KEY).catch(() => undefined)) as KeptSeat[] | undefined) ?? [];
}

/** The seats to offer going back to, the latest first. */
export async function keptSeats(device: Pick<Device, "store">): Promise<readonly KeptSeat[]> {
  return (await allKeptSeats(device)).filter(({ status }) => status !== "ended");
}

/** Whether it is this device's own link, and still waits for players. */
export function canCancel({ seat, status }: Pick<KeptSeat, "seat" | "status">): boolean {
  return seat === 0 && status === "waiting";
}

/** Changes wait for each other, since each reads the whole list and writes it back. */
let changes: Promise<unknown> = Promise.resolve();

function change(device: Device, edit: (seats: readonly KeptSeat[]) => readonly KeptSeat[]): Promise<void> {
  const changed = changes.then(async () => {
    const before = await allKeptSeats(device);
    const after = edit(before).slice(0, MOST_KEPT);
    // A store that fails is reported when the seat's token is written.
    if (device.saves && JSON.stringify(after) !== JSON.stringify(before))
      await device.store.write(KEY, after).catch(() => {});
  });
  changes = changed;
  return changed;
}

/** Adds a match at the top of the list, or updates it in its place. The seat is not known while it is being taken. */
export function keepSeat(
  device: Device,
  { address, game, info }: { address: Address; game: Game; info: MatchInfo },
  seat?: Seat,
): Promise<void> {
  const kept: KeptSeat = {
    ...address,
    game: game.id,
    terms: describeTerms(game, info),
    seatedAt: Date.now(),
    seat,
    opponents: info.names.filter((_, each) => each !== seat),
    status: info.status,
  };
  return change(device, (seats) =>
    seats.some(({ id }) => id === kept.id)
      ? seats.map((each) => (each.id === kept.id ? { ...kept, seatedAt: each.seatedAt } : each))
      : [kept, ...seats],
  );
}

export function dropSeat(device: Device, address: Address): Promise<void> {
  return change(device, (seats) => seats.filter(({ id }) => id !== address.id));
}
