import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ServerSocket } from "./server-socket.ts";

const JOIN = { type: "join", token: "secret", compact: true };
const MOVE = { type: "move", step: 0, move: "rock" };
const PING = { type: "ping" };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Connects to a fake server. `connections` has what was sent on each connection. */
async function connect() {
  const connections = [];
  let latest: EventTarget;
  class FakeSocket extends EventTarget {
    readyState = 1;
    constructor() {
      super();
      latest = this;
      connections.push([]);
      setTimeout(() => this.dispatchEvent(new Event("open")));
    }
    send(text) {
      connections.at(-1).push(JSON.parse(text));
    }
    close() {
      this.readyState = 3;
    }
  }
  const owner = { token: () => "secret", toRepeat: () => [MOVE], receive: vi.fn(), dropped: vi.fn() };
  const socket = new ServerSocket("http://127.0.0.1/match", { WebSocket: FakeSocket }, owner);
  await vi.advanceTimersByTimeAsync(10);
  const reply = (message) =>
    latest.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  return { socket, owner, connections, reply };
}

it("repeats its messages after a temporary refusal, and the join only until that is answered", async () => {
  const { connections, reply } = await connect();
  reply({ type: "error", code: "unavailable" });
  await vi.advanceTimersByTimeAsync(1_000);
  reply({ type: "presence" });
  reply({ type: "error", code: "rate" });
  await vi.advanceTimersByTimeAsync(1_000);
  reply({ type: "error", code: "illegal" });
  await vi.advanceTimersByTimeAsync(1_000);
  expect(connections).toEqual([[JOIN, MOVE, JOIN, MOVE, MOVE]]);
});

it("reconnects and joins again when a move and then a ping go unanswered", async () => {
  const { socket, owner, connections, reply } = await connect();
  reply({ type: "presence" });
  socket.send(MOVE);
  await vi.advanceTimersByTimeAsync(6_500);
  expect(owner.dropped).toHaveBeenCalledOnce();
  expect(connections).toEqual([
    [JOIN, MOVE, MOVE, PING],
    [JOIN, MOVE],
  ]);
});

it("sends nothing after it is closed", async () => {
  const { socket, connections, reply } = await connect();
  reply({ type: "error", code: "rate" });
  socket.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(connections).toEqual([[JOIN, MOVE]]);
});
