/**
 * A token proves that a place is this device's: a seat at a match, or a player's place in a tournament.
 *
 * The device chooses the token, stores the request, and only then sends it. The server always gives the same token
 * the same place. So if a reply is lost, the device can repeat the request, at once or after a restart.
 * Every token is stored under its link, so that it is never sent to another server.
 */
import { messageOf, type Result } from "../../core/result.ts";
import type { Device } from "../device.ts";
import { changeList, readList } from "../stored.ts";
import { fetchJson } from "./api.ts";
import { isTemporary } from "./retry.ts";

export interface PlaceRequest {
  readonly token: string;
  /** The name that was asked for. A match numbers it if another seat has the same name. */
  readonly name: string;
  readonly bot?: boolean;
  readonly startedAt: number;
  /** The process that last used the token, on a device that has processes. */
  readonly holder?: number;
}

/** The match or the tournament that a request goes to. */
interface Destination<Answer> {
  readonly link: string;
  readonly server: string;
  readonly path: string;
  /** Stores the token once the server has granted the place. */
  keep(answer: Answer): Promise<void>;
}

const warned = new WeakSet<Device>();

/** Stores a token. If the store fails, it warns the player, but only once. */
export async function storeToken(device: Device, key: string, value: unknown): Promise<void> {
  if (!device.saves) return;
  await device.store.write(key, value).catch((error: unknown) => {
    if (!warned.has(device))
      device.warn(
        `${messageOf(error)} Play goes on, but if you leave, this device cannot get your place back.`,
      );
    warned.add(device);
  });
}

/** For a tournament, release 1.1 stored only the request's token. */
function upgrade(stored: PlaceRequest | string): PlaceRequest {
  return typeof stored === "string" ? { token: stored, name: "", startedAt: 0 } : stored;
}

/** The requests that the server may have granted without its reply arriving, the latest first. */
export async function unansweredRequests(device: Device, link: string): Promise<PlaceRequest[]> {
  const stored = await readList<PlaceRequest | string>(device, `unanswered:${link}`);
  return stored.map(upgrade).sort((first, second) => second.startedAt - first.startedAt);
}

/** Stores the unanswered request that has this token. Without `request`, it records that the answer has come. */
export function setUnanswered(
  device: Device,
  link: string,
  token: string,
  request?: PlaceRequest,
): Promise<void> {
  const hasToken = (stored: PlaceRequest | string): boolean => upgrade(stored).token === token;
  return changeList(device, `unanswered:${link}`, hasToken, request && (() => request));
}

/** Sends a request once. It stays stored as unanswered until the server grants it or refuses it for good. */
export async function requestPlace<Answer extends { readonly token: string }>(
  device: Device,
  { link, server, path, keep }: Destination<Answer>,
  request: PlaceRequest,
  signal?: AbortSignal,
): Promise<Result<Answer>> {
  const { name, bot, token } = request;
  await setUnanswered(device, link, token, request);
  const answer = await fetchJson<Answer>(server, path, "token", { body: { name, bot, token }, signal });
  if (answer.ok) await keep(answer.value);
  if (answer.ok || !isTemporary(answer)) await setUnanswered(device, link, token);
  return answer;
}
