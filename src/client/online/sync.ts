/** Keeping the list of online matches, and the history, up to date with the servers. */
import type { Device } from "../device.ts";
import { pause } from "../waiting.ts";
import { allKeptSeats, announceSeats } from "./kept-seats.ts";

/** How long to wait for servers that do not answer: while a command's user waits too, and behind a screen. */
const WAIT_MS = { command: 1_500, screen: 10_000 };
/** The pause before a screen asks again. */
const PAUSE_MS = { answered: 20_000, away: 3_000 };
/** A screen asks about a match that its server did not have only once in this many times. */
const MISSING_ROUNDS = 15;

/**
 * Asks the servers about every kept seat, after sending any move that is unsent. So a match which ended while its
 * player was away reaches their history. Returns whether all answered. It loads the network code only for a seat.
 */
export async function syncOnlineMatches(
  device: Device,
  waitMs: number = WAIT_MS.command,
  asksForMissing = true,
): Promise<boolean> {
  const seats = (await allKeptSeats(device)).filter(({ missingSince }) => asksForMissing || !missingSince);
  return seats.length === 0 || (await import("./ask-servers.ts")).askServers(device, seats, waitMs);
}

/** Asks again and again, until the signal aborts. `subscribeToSeats` tells of the answers. */
export async function watchOnlineMatches(device: Device, signal: AbortSignal): Promise<void> {
  for (let round = 0; !signal.aborted; round++) {
    const asksForMissing = round % MISSING_ROUNDS === 0;
    // In a browser, the network code itself may fail to load while the server is away.
    const haveAnswered = await syncOnlineMatches(device, WAIT_MS.screen, asksForMissing).catch(() => false);
    // Another tab or terminal may have changed the list too.
    announceSeats();
    await pause(haveAnswered ? PAUSE_MS.answered : PAUSE_MS.away, signal);
  }
}
