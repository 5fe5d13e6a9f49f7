/**
 * The list of online matches at which this device has a seat. A match leaves it once its record is in the history.
 * One that the server no longer has stays, as `expired`, until the server has it again or the player deletes it too.
 */
import type { Game } from "../../core/game.ts";
import type { Seat } from "../../core/rules.ts";
import { type Address, formatLink } from "../../protocol/link.ts";
import type { MatchInfo } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import type { KeptSeat } from "../listed.ts";
import { changeList, readList, readStored, writeStored } from "../stored.ts";
import { describeTerms } from "../wording/seats.ts";

export interface OnlineMatch {
  readonly address: Address;
  readonly game: Game;
  /** With the config, the clock and the names of those who are seated. */
  readonly info: MatchInfo;
}

type Reader = Pick<Device, "store">;

const KEY = "kept seats";
/** The history uses the start of the match's id, so that saving a match twice stores it once. */
const ID_LENGTH = 8;

const listeners = new Set<() => void>();

/** Calls the listener whenever the list may have changed. Returns a function that unsubscribes. */
export function subscribeToSeats(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announceSeats(): void {
  for (const listener of listeners) listener();
}

export function historyIdOf({ id }: Address): string {
  return id.slice(0, ID_LENGTH);
}

/** The seats to offer going back to: those whose turn it is, the most urgent first, and then the latest. */
export async function keptSeats(device: Reader): Promise<readonly KeptSeat[]> {
  const open = (await allKeptSeats(device)).filter(
    ({ status, missingSince }) => status !== "ended" && status !== "expired" && missingSince === undefined,
  );
  const urgency = ({ deadline = Number.MAX_SAFE_INTEGER }: KeptSeat): number => deadline;
  const due = open.filter(isMyTurnAt).sort((a, b) => urgency(a) - urgency(b));
  return [...due, ...open.filter((seat) => !isMyTurnAt(seat))];
}

/** Includes the matches that have expired, and those that have ended and whose records are still to be fetched. */
export function allKeptSeats(device: Reader): Promise<readonly KeptSeat[]> {
  return readList(device, KEY);
}

export function hasStarted({ status }: KeptSeat): boolean {
  return status !== undefined && status !== "waiting";
}

export function isMyTurnAt({ status, seat, toMove = [] }: KeptSeat): boolean {
  return status === "playing" && toMove.includes(seat as Seat);
}

/** Whether it is this device's own link, and still waits for players. */
export function canCancel({ seat, status }: Pick<KeptSeat, "seat" | "status">): boolean {
  return seat === 0 && status === "waiting";
}

function changeSeat(
  device: Device,
  address: Address,
  change?: (old: KeptSeat | undefined) => KeptSeat | undefined,
): Promise<void> {
  return changeList(device, KEY, ({ id }: KeptSeat) => id === address.id, change).then(announceSeats);
}

/** Adds a match to the list, or updates it. `seat` is left out while the request for it is unanswered. */
export function keepSeat(
  device: Device,
  { address, game, info }: OnlineMatch,
  seat?: Seat,
  hasUnsent?: true,
): Promise<void> {
  const { names, status, step, toMove, timeMs } = info;
  const now = Date.now();
  return changeSeat(device, address, (old) => ({
    ...address,
    game: game.id,
    terms: describeTerms(game, info),
    seatedAt: old?.seatedAt ?? now,
    seat,
    opponents: names.filter((_, each) => each !== seat),
    status,
    variant: game.wording.variant(info.config),
    names,
    step,
    steppedAt: old?.step === step ? old?.steppedAt : now,
    toMove,
    deadline: timeMs === undefined ? undefined : now + timeMs,
    hasUnsent,
  }));
}

/** Lists a seat that was taken on a linked device. The rest is filled in when the server is next asked. */
export function addKeptSeat(device: Device, kept: KeptSeat): Promise<void> {
  return changeSeat(device, kept, (old) => old ?? kept);
}

export function noteServerAway(device: Device, address: Address): Promise<void> {
  return changeSeat(device, address, (old) => old && { ...old, isServerAway: true });
}

/** For a match that its server does not have. One that was not seen to start is hidden, and in the end dropped. */
export function noteMissing(device: Device, address: Address): Promise<void> {
  return changeSeat(
    device,
    address,
    (old) =>
      old && {
        ...old,
        status: hasStarted(old) ? "expired" : old.status,
        missingSince: old.missingSince ?? Date.now(),
      },
  );
}

export async function dropSeat(device: Device, address: Address): Promise<void> {
  await changeSeat(device, address);
  if ((await readMovesSeen(device, address)).length > 0) await keepMovesSeen(device, address, []);
}

function movesKey(address: Address): string {
  return `moves seen:${formatLink(address)}`;
}

/** The server keeps the record secret until the end, so a match that expires leaves only these sentences. */
export function keepMovesSeen(device: Device, address: Address, moves: readonly string[]): Promise<void> {
  return writeStored(device, movesKey(address), moves);
}

export async function readMovesSeen(device: Reader, address: Address): Promise<readonly string[]> {
  return (await readStored<string[]>(device, movesKey(address))) ?? [];
}
