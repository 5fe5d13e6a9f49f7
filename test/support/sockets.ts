/** A client that knows only the documented routes and messages. */
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { type ClientOptions, WebSocket } from "ws";

// biome-ignore lint/suspicious/noExplicitAny: a message is whatever JSON came, and the tests look at any part of it
export type Json = any;

export interface Reachable {
  readonly url: string;
}

/** A GET, or a POST if there is a body. */
export async function call({ url }: Reachable, path: string, body?: unknown, headers = {}) {
  const posted = { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const response = await fetch(url + path, {
    ...(body === undefined ? {} : posted),
    headers: { "content-type": "application/json", ...headers },
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.startsWith("application/json");
  return { status: response.status, body: (isJson ? JSON.parse(text) : text) as Json };
}

export async function openMatch(server: Reachable, terms: object): Promise<string> {
  const { status, body } = await call(server, "/api/matches", terms);
  expect(status, JSON.stringify(body)).toBe(201);
  return body.id;
}

export async function takeSeat(server: Reachable, id: string, name: string): Promise<string> {
  const { status, body } = await call(server, `/api/matches/${id}/seats`, { name });
  expect(status, JSON.stringify(body)).toBe(201);
  return body.token;
}

export async function recordOf(server: Reachable, id: string): Promise<Json[]> {
  const { status, body } = await call(server, `/api/matches/${id}/record`);
  expect(status).toBe(200);
  return body.trimEnd().split("\n").map(JSON.parse);
}

export async function metricOf(server: Reachable, name: string): Promise<number> {
  const lines: string[] = (await call(server, "/metrics")).body.split("\n");
  return Number(lines.find((line) => line.startsWith(`rushambo_${name} `))?.split(" ")[1]);
}

export function openSocket(server: Reachable, id: string, options?: ClientOptions) {
  return openSocketAt(server, `/api/matches/${id}/socket`, options);
}

export async function openSocketAt({ url }: Reachable, path: string, options?: ClientOptions) {
  const socket = new WebSocket(url.replace("http", "ws") + path, options);
  const heard: Json[] = [];
  const unread: Json[] = [];
  let wake = () => {};
  socket.on("message", (data) => {
    heard.push(JSON.parse(String(data)));
    unread.push(heard.at(-1));
    wake();
  });
  const closed = new Promise<number>((resolve) => socket.on("close", resolve).on("close", () => wake()));
  onTestFinished(() => socket.terminate());
  await once(
    socket.on("error", () => {}),
    "open",
  );
  const client = {
    socket,
    heard,
    closed,
    send: (message: unknown) => socket.send(typeof message === "string" ? message : JSON.stringify(message)),
    /** The first unread message of one of these types. */
    async next(...types: string[]): Promise<Json> {
      for (;;) {
        const index = unread.findIndex(({ type }) => types.includes(type));
        if (index >= 0) return unread.splice(index, 1)[0];
        if (socket.readyState === socket.CLOSED) throw new Error(`The socket closed before any ${types}.`);
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    },
    /** The `ack` or the `error`. */
    move(step: number, move: string) {
      client.send({ type: "move", step, move });
      return client.next("ack", "error");
    },
    seesPresence: (seats: unknown) =>
      expect.poll(() => heard.findLast(({ type }) => type === "presence")?.seats).toEqual(seats),
  };
  return client;
}

export type Client = Awaited<ReturnType<typeof openSocket>>;

/** With no token, a spectator. */
export async function join(
  server: Reachable,
  id: string,
  token?: string,
  compact?: boolean,
): Promise<Client> {
  const client = await openSocket(server, id);
  client.send({ type: "join", token, compact });
  await client.next("presence");
  return client;
}

/** Ann at the first server and Bob at the second, in a match that has just started. */
export async function startDuel(first: Reachable, terms: object, second = first) {
  const id = await openMatch(first, terms);
  const tokens = [await takeSeat(first, id, "Ann"), await takeSeat(second, id, "Bob")] as const;
  return { id, tokens, ann: await join(first, id, tokens[0]), bob: await join(second, id, tokens[1]) };
}
