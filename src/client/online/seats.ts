/** Taking a seat at a match, and storing its token. */
import { range } from "../../core/lists.ts";
import { done, ok, type Result } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { type Address, formatLink } from "../../protocol/link.ts";
import { newToken, rematchTokenFor } from "../../protocol/tokens.ts";
import type { Device } from "../device.ts";
import { defaultName } from "../setup/default-names.ts";
import { readStored } from "../stored.ts";
import { pathOf } from "./api.ts";
import { isTemporary, retrying } from "./retry.ts";
import { type PlaceRequest, requestPlace, storeToken, unansweredRequests } from "./tokens.ts";

/** How long `takeSeat` goes on trying before it reports an outage. */
const TRYING_MS = 1_000;

export interface SeatToken extends PlaceRequest {
  readonly seat: Seat;
  readonly draft?: { readonly step: number; readonly text: string };
}

/** Who wants a seat. */
export interface Applicant {
  /** Without one, they get the seat that this device already has, or else a new one as "Player". */
  readonly name?: string;
  /** Marks a program, which then enters no leaderboard. */
  readonly bot?: boolean;
  /** On a machine whose programs share one store: this program's id, and whether another is still running. */
  readonly processes?: { readonly self: number; isRunning(id: number): boolean };
}

/** Whether another running program is using the token. */
export function isInUse({ holder }: PlaceRequest, { processes }: Applicant): boolean {
  return holder !== undefined && holder !== processes?.self && Boolean(processes?.isRunning(holder));
}

/** The same seat in the match's rematch. */
export function inRematch(seatToken: SeatToken): SeatToken {
  return { ...seatToken, token: rematchTokenFor(seatToken.token), startedAt: Date.now(), draft: undefined };
}

/** Each seat is stored separately, because two people may share one store and join at the same moment. */
function keyOf(address: Address, seat: Seat): string {
  return `seat ${seat}:${formatLink(address)}`;
}

export async function readSeatTokens(device: Device, address: Address, seats: number): Promise<SeatToken[]> {
  const kept = await Promise.all(range(seats).map((seat) => readStored(device, keyOf(address, seat))));
  return kept.filter((seatToken): seatToken is SeatToken => Boolean(seatToken));
}

export function writeSeatToken(device: Device, address: Address, seatToken: SeatToken): Promise<void> {
  return storeToken(device, keyOf(address, seatToken.seat), seatToken);
}

async function requestSeat(
  device: Device,
  address: Address,
  request: PlaceRequest,
  signal?: AbortSignal,
): Promise<Result<SeatToken>> {
  const keep = ({ seat }: SeatToken): Promise<void> => writeSeatToken(device, address, { ...request, seat });
  const match = { link: formatLink(address), server: address.server, path: `${pathOf(address)}/seats`, keep };
  const answer = await requestPlace(device, match, request, signal);
  return answer.ok ? ok({ ...request, seat: answer.value.seat }) : answer;
}

/** Takes an empty seat. It reuses the token of an unanswered request, so that one player never gets two seats. */
export async function takeSeat(
  device: Device,
  address: Address,
  applicant: Applicant,
): Promise<Result<SeatToken>> {
  const { name = defaultName(0, 1), bot, processes } = applicant;
  const unanswered = await unansweredRequests(device, formatLink(address));
  const earlier = unanswered.find((each) => Boolean(each.bot) === Boolean(bot) && !isInUse(each, applicant));
  const token = earlier?.token ?? newToken();
  const request = { name, bot, token, startedAt: Date.now(), holder: processes?.self };
  return retrying(() => requestSeat(device, address, request), AbortSignal.timeout(TRYING_MS));
}

/**
 * Repeats the unanswered requests, to learn which of them got a seat. Call it only for a full match, where they
 * cannot take a new one. It fails if one is still unanswered, because the device might then watch its own seat.
 */
export async function recoverSeats(device: Device, address: Address, signal?: AbortSignal): Promise<Result> {
  for (const request of await unansweredRequests(device, formatLink(address))) {
    const answer = await requestSeat(device, address, request, signal);
    if (!answer.ok && isTemporary(answer)) return answer;
  }
  return done;
}
