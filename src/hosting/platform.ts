/** What online play needs from Node: a WebSocket class, and a way to tell its processes apart. */
import { type ClientOptions, WebSocket } from "ws";
import type { JoinOptions } from "../client/online/join.ts";
import { codeOf } from "../node/files.ts";

/** `ws` would wait 30 seconds for a silent server to answer a close, and the program could not end until then. */
class QuickClosingSocket extends WebSocket {
  constructor(url: string) {
    super(url, { closeTimeout: 500 } as ClientOptions);
  }
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

export type Who = Pick<JoinOptions, "name" | "bot" | "watch">;

export function joinOptionsFor(who: Who): JoinOptions {
  return { ...who, WebSocket: QuickClosingSocket, processes: { self: process.pid, isRunning } };
}
