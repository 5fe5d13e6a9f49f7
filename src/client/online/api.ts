/** Requests to a server. None of them throws: if the server cannot be reached, they return a refusal. */
import { done, ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import type { Address } from "../../protocol/link.ts";
import { whilePending } from "./pending-requests.ts";
import { SERVER_AWAY, TIMEOUT_MS } from "./probe.ts";

/** How long saving and leaving wait for the server. A record that has not come by then is fetched another time. */
export const CLOSE_MS = 2_000;
const UNAUTHORIZED = 401;

/** Parses what a server sent. It strips control codes from every string, so that none can reach a terminal. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text, (_, value) => (typeof value === "string" ? printable(value) : value));
  } catch {
    return undefined;
  }
}

interface RequestOptions {
  /** By default a POST if there is a body, and otherwise a GET. */
  readonly method?: string;
  /** Bytes are sent as they are, and anything else as JSON. */
  readonly body?: object;
  readonly token?: string;
  /** Replaces the usual timeout. */
  readonly signal?: AbortSignal;
}

function notOurs(server: string): Refusal {
  return refuse("server", `${server} answers, but not as a Rushambo server does.`);
}

function unreachable(server: string): Refusal {
  return refuse(
    "unreachable",
    `No server answers at ${server}. Is it running, and can this device reach it?`,
  );
}

async function refusalIn(response: Response, server: string): Promise<Refusal> {
  const { error } = (readJson(await response.text()) ?? {}) as { error?: Partial<Refusal> };
  // A redirect, such as a proxy's from http to https, drops the token or password.
  if (response.redirected && response.status === UNAUTHORIZED)
    return refuse("link", `${server} leads to ${new URL(response.url).origin}. Use that address instead.`);
  if (error?.code && typeof error.message === "string") return refuse(error.code, error.message);
  return SERVER_AWAY.includes(response.status) ? unreachable(server) : notOurs(server);
}

/** Makes a request, and has `read` take the body of a successful response. */
export function fetchBody<Body>(
  server: string,
  path: string,
  read: (response: Response) => Promise<Body>,
  { body, method = body && "POST", token, signal = AbortSignal.timeout(TIMEOUT_MS) }: RequestOptions = {},
): Promise<Result<Body>> {
  const isBytes = body instanceof Uint8Array;
  const headers = {
    ...(body && { "content-type": isBytes ? "application/octet-stream" : "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const sent = isBytes ? (body as Uint8Array<ArrayBuffer>) : body && JSON.stringify(body);
  const request = { method, headers, body: sent, cache: "no-store" } as const;
  return whilePending(signal, async (signal) => {
    const response = await fetch(server + path, { ...request, signal });
    if (response.ok) return ok(await read(response));
    return refusalIn(response, server);
  }).catch(() => unreachable(server));
}

/** For a request whose answer says nothing more than that it succeeded. */
export async function send(server: string, path: string, options: RequestOptions): Promise<Result> {
  const answer = await fetchBody(server, path, (response) => response.text(), options);
  return answer.ok ? done : answer;
}

/** `field` is one that the answer must have. */
export async function fetchJson<Answer extends object>(
  server: string,
  path: string,
  field: keyof Answer,
  options?: RequestOptions,
): Promise<Result<Answer>> {
  const text = await fetchBody(server, path, (response) => response.text(), options);
  if (!text.ok) return text;
  const answer = readJson(text.value) as Answer | undefined;
  return answer?.[field] === undefined ? notOurs(server) : ok(answer);
}

export function pathOf({ id }: Address): string {
  return `/api/matches/${id}`;
}
