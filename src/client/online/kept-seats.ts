/** The unfinished online matches at which this device has a seat, so that it can offer to go back to them. */

import type { Address } from "../../protocol/link.ts";
import type { Device } from "../device.ts";

export interface KeptSeat extends Address {
  readonly game: string;
  /** The game and its variant, in words. */
  readonly terms: string;
  readonly seatedAt: number;
}

const KEY = "kept seats";
const MOST_KEPT = 10;

/** The latest first. */
export async function keptSeats({ store }: Device): Promise<readonly KeptSeat[]> {
  return ((await store.read(KEY).catch(() => undefined)) as KeptSeat[] | undefined) ?? [];
}

/** The list is only a convenience, and a store that fails is reported when the seat's token is written. */
async function replace(device: Device, id: string, seats: readonly KeptSeat[]): Promise<void> {
  const kept = await keptSeats(device);
  const others = kept.filter((seat) => seat.id !== id);
  if (!device.saves || (seats.length === 0 && others.length === kept.length)) return;
  await device.store.write(KEY, [...seats, ...others].slice(0, MOST_KEPT)).catch(() => {});
}

export function keepSeat(device: Device, seat: KeptSeat): Promise<void> {
  return replace(device, seat.id, [seat]);
}

/** For a match that has ended, or that its server no longer has. */
export function dropSeat(device: Device, { id }: Address): Promise<void> {
  return replace(device, id, []);
}
