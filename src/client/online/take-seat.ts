/**
 * Taking a seat, in a way that is safe to repeat. The device chooses the token and stores it first. If the
 * reply is lost, the same token gets the same seat, whether at once, at the next press or after a restart.
 */
import { done, ok, type Result } from "../../core/result.ts";
import { type Address, formatLink } from "../../protocol/link.ts";
import { newToken } from "../../protocol/tokens.ts";
import type { Device } from "../device.ts";
import { readStored, writeStored } from "../stored.ts";
import { pause } from "../waiting.ts";
import { fetchJson, isTemporary, pathOf } from "./api.ts";
import { isInUse, type Processes, type SeatToken, writeSeatToken } from "./seat-tokens.ts";

/** A request for a seat that has had no answer yet. */
type Attempt = Omit<SeatToken, "seat" | "draft">;

const RETRY_DELAYS_MS = [300, 1_000];

const keyOf = (address: Address): string => `unanswered:${formatLink(address)}`;

async function readAttempts(device: Device, address: Address): Promise<readonly Attempt[]> {
  return (await readStored<Attempt[]>(device, keyOf(address))) ?? [];
}

/** Replaces the attempt with this token, or removes it. */
async function writeAttempt(
  device: Device,
  address: Address,
  token: string,
  attempt?: Attempt,
): Promise<void> {
  const others = (await readAttempts(device, address)).filter((each) => each.token !== token);
  await writeStored(device, keyOf(address), attempt ? [...others, attempt] : others);
}

async function send(
  device: Device,
  address: Address,
  attempt: Attempt,
  signal?: AbortSignal,
): Promise<Result<SeatToken>> {
  const { name, bot, token } = attempt;
  const path = `${pathOf(address)}/seats`;
  const taken = await fetchJson<Pick<SeatToken, "seat" | "token">>(address.server, path, "token", {
    body: { name, bot, token },
    signal,
  });
  // A server of release 1.0 chooses the token itself.
  const result = taken.ok ? ok({ ...attempt, seat: taken.value.seat, token: taken.value.token }) : taken;
  if (result.ok) await writeSeatToken(device, address, result.value);
  if (result.ok || !isTemporary(result)) await writeAttempt(device, address, token);
  return result;
}

export async function takeSeat(
  device: Device,
  address: Address,
  { name, bot, processes }: { name: string; bot?: boolean; processes?: Processes },
): Promise<Result<SeatToken>> {
  const earlier = (await readAttempts(device, address)).find(
    (each) => Boolean(each.bot) === Boolean(bot) && !isInUse(each, processes),
  );
  const attempt = {
    name,
    bot,
    token: earlier?.token ?? newToken(),
    startedAt: Date.now(),
    holder: processes?.self,
  };
  await writeAttempt(device, address, attempt.token, attempt);
  let result = await send(device, address, attempt);
  for (const delay of RETRY_DELAYS_MS) {
    if (result.ok || !isTemporary(result) || Date.now() - attempt.startedAt > 2 * delay) break;
    await pause(delay);
    result = await send(device, address, attempt);
  }
  return result;
}

/**
 * For a match that is full, where a request can take no new seat: learns which unanswered ones got theirs. It
 * refuses while one is still unanswered, since the device cannot tell whether it has a seat.
 */
export async function recoverSeats(device: Device, address: Address, signal?: AbortSignal): Promise<Result> {
  for (const attempt of await readAttempts(device, address)) {
    const sent = await send(device, address, attempt, signal);
    if (!sent.ok && isTemporary(sent)) return sent;
  }
  return done;
}
