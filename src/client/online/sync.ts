import type { Device } from "../device.ts";
import { allKeptSeats } from "./kept-seats.ts";

/** How long a list of matches waits for servers that do not answer. */
const SYNC_MS = 3_000;

/**
 * Asks the servers about every kept seat, so that a match which ended while its player was away reaches their
 * history. Returns whether there were any. It loads the network code only if there were.
 */
export async function syncOnlineMatches(device: Device): Promise<boolean> {
  const seats = await allKeptSeats(device);
  if (seats.length === 0) return false;
  const { followRematches } = await import("./invitation.ts");
  const signal = AbortSignal.timeout(SYNC_MS);
  await Promise.all(seats.map(({ server, id }) => followRematches(device, { server, id }, signal)));
  return true;
}
