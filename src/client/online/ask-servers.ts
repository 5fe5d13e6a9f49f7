import { DAY_MS } from "../../core/time.ts";
import { KEPT_DAYS } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import type { KeptSeat } from "../listed.ts";
import { followRematches } from "./invitation.ts";
import { dropSeat, hasStarted, noteServerAway } from "./kept-seats.ts";
import { isTemporary } from "./retry.ts";

/** Whether a server may still have the match. None keeps one longer than this after it was last played. */
function mayExist({ missingSince = Date.now() }: KeptSeat): boolean {
  return Date.now() - missingSince < KEPT_DAYS * DAY_MS;
}

/** Asks about each match that may still exist, and returns whether every server answered. */
export async function askServers(
  device: Device,
  seats: readonly KeptSeat[],
  waitMs: number,
): Promise<boolean> {
  for (const seat of seats) if (!mayExist(seat) && !hasStarted(seat)) await dropSeat(device, seat);
  const signal = AbortSignal.timeout(waitMs);
  const answers = seats.filter(mayExist).map(async ({ server, id }) => {
    const found = await followRematches(device, { server, id }, signal);
    const isAway = !found.ok && isTemporary(found);
    if (isAway) await noteServerAway(device, { server, id });
    return !isAway;
  });
  return (await Promise.all(answers)).every(Boolean);
}
