/**
 * The seats that people on this device hold at the link's own server. They travel without that server's address,
 * because each device may know it by another.
 */
import * as z from "zod/mini";
import { printable } from "../../core/text.ts";
import { TOKEN } from "../../protocol/tokens.ts";
import type { Device } from "../device.ts";
import { addKeptSeat, allKeptSeats } from "../online/kept-seats.ts";
import { isInHistory } from "../online/record-download.ts";
import { readSeatTokens, writeSeatToken } from "../online/seats.ts";
import { nameShape } from "../players/roster.ts";

const text = z.pipe(z.string(), z.transform(printable));

export const seatShape = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  game: text,
  terms: text,
  seatedAt: z.int().check(z.gte(0), z.lte(8e15)),
  seat: z.int().check(z.gte(0), z.lte(100)),
  name: nameShape,
  token: z.string().check(z.regex(TOKEN)),
});

export type TravellingSeat = z.infer<typeof seatShape>;

async function tokenAt(device: Device, server: string, { id, seat }: { id: string; seat: number }) {
  return (await readSeatTokens(device, { server, id }, seat + 1)).find((each) => each.seat === seat);
}

export async function collectSeats(device: Device, server: string): Promise<TravellingSeat[]> {
  const seats: TravellingSeat[] = [];
  for (const { seat, ...kept } of await allKeptSeats(device)) {
    if (kept.server !== server || seat === undefined) continue;
    const { name, token } = (await tokenAt(device, server, { ...kept, seat })) ?? {};
    const travelling = seatShape.safeParse({ ...kept, seat, name, token });
    if (travelling.success) seats.push(travelling.data);
  }
  return seats;
}

/** A seat whose token is here already is left alone, so one that has left the list does not come back. */
export async function mergeSeats(
  device: Device,
  server: string,
  seats: readonly TravellingSeat[],
): Promise<void> {
  for (const { name, token, ...kept } of seats) {
    const address = { server, id: kept.id };
    if ((await tokenAt(device, server, kept)) || (await isInHistory(device, address))) continue;
    await addKeptSeat(device, { ...kept, server });
    await writeSeatToken(device, address, { name, token, seat: kept.seat, startedAt: kept.seatedAt });
  }
}
