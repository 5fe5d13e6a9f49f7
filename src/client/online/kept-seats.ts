/** The online matches at which this device has a seat, until their records have joined its history. */

import type { Game } from "../../core/game.ts";
import type { Seat } from "../../core/rules.ts";
import type { Address } from "../../protocol/link.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import { readStored, writeStored } from "../stored.ts";
import type { Frame } from "../table.ts";
import { describeTerms } from "../wording/online.ts";
import type { SeatToken } from "./seat-tokens.ts";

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

interface OnlineMatch {
  readonly address: Address;
  readonly game: Game;
  readonly info: MatchInfo;
}

const KEY = "kept seats";
/** As many matches as a server lets one address have open. */
const MOST_KEPT = 200;

/** The latest first, with those that have ended. */
export async function allKeptSeats(device: Pick<Device, "store">): Promise<readonly KeptSeat[]> {
  return (await readStored<KeptSeat[]>(device, KEY)) ?? [];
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
    if (JSON.stringify(after) !== JSON.stringify(before)) await writeStored(device, KEY, after);
  });
  changes = changed;
  return changed;
}

/** Adds a match at the top of the list, or updates it in its place. The seat is not known while it is being taken. */
export function keepSeat(device: Device, { address, game, info }: OnlineMatch, seat?: Seat): Promise<void> {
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

/** Brings the list into line with what the server has said of a match. A program's seats are not listed. */
export async function listSeat(
  device: Device,
  match: OnlineMatch & { readonly seatTokens: readonly SeatToken[] },
): Promise<void> {
  const own = match.seatTokens.find(({ bot }) => !bot);
  if (own) await keepSeat(device, match, own.seat);
  else if (match.info.status !== "waiting") await dropSeat(device, match.address);
}

/** Keeps an open table's entry in the list up to date, and writes only when there is news. */
export class SeatListing {
  readonly #device: Device;
  readonly #match: OnlineMatch;
  readonly #seatToken: SeatToken | undefined;
  /** What the list was last told. */
  #listed: string | undefined;

  constructor(device: Device, match: OnlineMatch, seatToken: SeatToken | undefined) {
    this.#device = device;
    this.#match = match;
    this.#seatToken = seatToken;
  }

  get hasListed(): boolean {
    return this.#listed !== undefined;
  }

  /** With `isDone` the seat leaves the list. Returns the write, if one is needed. */
  update({ outcome, online }: Frame, isDone: boolean): Promise<void> | undefined {
    const names = online?.presence.flatMap((each) => each?.name ?? []) ?? [];
    if (!this.#seatToken || this.#seatToken.bot || names.length === 0) return undefined;
    const status = outcome ? "ended" : online?.isWaiting ? "waiting" : "playing";
    const listed = `${isDone} ${status} ${names.length}`;
    if (listed === this.#listed) return undefined;
    this.#listed = listed;
    const { address, game, info } = this.#match;
    return isDone
      ? dropSeat(this.#device, address)
      : keepSeat(this.#device, { address, game, info: { ...info, names, status } }, this.#seatToken.seat);
  }
}
