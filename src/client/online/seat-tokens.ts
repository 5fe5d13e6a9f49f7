/** The tokens of this device's seats. They are kept by server and match, so none is ever shown to another server. */
import { range } from "../../core/lists.ts";
import { messageOf } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { type Address, formatLink } from "../../protocol/link.ts";
import { rematchTokenFor } from "../../protocol/tokens.ts";
import type { Device } from "../device.ts";
import { readStored } from "../stored.ts";

export interface SeatToken {
  readonly seat: Seat;
  readonly token: string;
  /** The name that was asked for. The server may have numbered it, if another seat had it. */
  readonly name: string;
  readonly bot?: boolean;
  readonly startedAt: number;
  /** The process that last sat in the seat, on a device that has processes. */
  readonly holder?: number;
  readonly draft?: { readonly step: number; readonly text: string };
}

/** On a machine whose programs share one store: how to tell that a seat is in use by another of them. */
export interface Processes {
  readonly self: number;
  isRunning(id: number): boolean;
}

export function isInUse({ holder }: Pick<SeatToken, "holder">, processes: Processes | undefined): boolean {
  return (
    holder !== undefined &&
    processes !== undefined &&
    holder !== processes.self &&
    processes.isRunning(holder)
  );
}

/** The same seat in the match's rematch. */
export function inRematch(seatToken: SeatToken): SeatToken {
  return { ...seatToken, token: rematchTokenFor(seatToken.token), startedAt: Date.now(), draft: undefined };
}

/** A key for each seat, since two people may share one store and join at the same moment. */
function keyOf(address: Address, seat: Seat): string {
  return `seat ${seat}:${formatLink(address)}`;
}

export async function readSeatTokens(device: Device, address: Address, seats: number): Promise<SeatToken[]> {
  const kept = await Promise.all(range(seats).map((seat) => readStored(device, keyOf(address, seat))));
  return kept.filter((seatToken): seatToken is SeatToken => Boolean(seatToken));
}

const warned = new WeakSet<Device>();

export async function writeSeatToken(device: Device, address: Address, seatToken: SeatToken): Promise<void> {
  if (!device.saves) return;
  try {
    await device.store.write(keyOf(address, seatToken.seat), seatToken);
  } catch (error) {
    if (!warned.has(device))
      device.warn(`${messageOf(error)} Play goes on, but if you leave you cannot get your seat back.`);
    warned.add(device);
  }
}
