/**
 * The moves and resignations that the server has yet to store. They are kept on the device, so that they outlast the
 * table that made them. A move names its step, so sending it late or twice never plays it at another.
 */
import { done, type Result, refuse } from "../../core/result.ts";
import { type Address, formatLink } from "../../protocol/link.ts";
import type { Decision } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import { changeList, readList } from "../stored.ts";
import { describeUnsent } from "../wording/seats.ts";
import { pathOf, send } from "./api.ts";
import { isTemporary } from "./retry.ts";

interface Unsent {
  /** The token of the seat. */
  readonly token: string;
  readonly decisions: readonly Decision[];
}

function keyOf(address: Address): string {
  return `unsent:${formatLink(address)}`;
}

/** Replaces what is kept for one seat. */
export function keepUnsent(device: Device, address: Address, unsent: Unsent): Promise<void> {
  const change = unsent.decisions.length > 0 ? () => unsent : undefined;
  return changeList(device, keyOf(address), ({ token }: Unsent) => token === unsent.token, change);
}

/** Sends what is kept for a match. It stays kept until the server stores it or refuses it for good. */
export async function sendUnsent(device: Device, address: Address, signal?: AbortSignal): Promise<Result> {
  for (const unsent of await readList<Unsent>(device, keyOf(address))) {
    for (const body of unsent.decisions) {
      const sent = await send(address.server, `${pathOf(address)}/moves`, {
        body,
        token: unsent.token,
        signal,
      });
      // A server that lacks the match now may have it again.
      if (!sent.ok && sent.code === "unknown") return done;
      if (!sent.ok && isTemporary(sent))
        return refuse(sent.code, `${sent.message} ${describeUnsent(body.type)}`);
    }
    // An open table may have kept a later move meanwhile.
    await changeList(device, keyOf(address), (each) => JSON.stringify(each) === JSON.stringify(unsent));
  }
  return done;
}
