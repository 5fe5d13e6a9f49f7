/** What every kind of socket has in common. */
import type { WebSocket } from "ws";
import type { Refusal, Result } from "../../core/result.ts";
import type { ClientMessage } from "../../protocol/messages.ts";
import { type AddressQuota, MESSAGES_PER_REQUEST, pastLimit } from "../limits.ts";
import type { Metrics } from "../metrics.ts";
import type { SocketWriter } from "./socket-writer.ts";

const POLICY_VIOLATION = 1008;

export interface Transport {
  readonly socket: WebSocket;
  readonly writer: SocketWriter;
  readonly quota: AddressQuota | undefined;
  readonly metrics: Metrics;
}

/** A socket at a match, or at a tournament. */
export interface SocketHandler {
  readonly hasJoined: boolean;
  receive(text: string): void;
  /** Sends an error, and closes the socket. */
  dismiss(refusal: Refusal): void;
  /** Is called once the socket has closed. */
  close(): void;
}

export function dismiss({ socket, writer }: Transport, { code, message }: Refusal): void {
  writer.send({ type: "error", code, message });
  socket.close(POLICY_VIOLATION, code);
}

/** Counts a message against its address's quota, and refuses it if that is used up. */
export function charge({ quota }: Transport, message: Result<ClientMessage>): Refusal | undefined {
  // The answer to a join may be a whole match, so a join costs as much as an HTTP request.
  const cost = message.ok && message.value.type === "join" ? MESSAGES_PER_REQUEST : 1;
  if (!quota || quota.spend(cost)) return undefined;
  return pastLimit("rate", "This address", quota.perMinute, "socket messages a minute");
}
