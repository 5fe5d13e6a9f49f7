/** Requests to a server. None of them throws: a server that is away is a refusal like any other. */
import type { RefusalCode } from "../../core/refusal-codes.ts";
import { ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import type { Address } from "../../protocol/link.ts";
import { SERVICE } from "../../protocol/messages.ts";
import { pause } from "../waiting.ts";
import { whilePending } from "./pending-requests.ts";

export const TIMEOUT_MS = 15_000;
export const RETRY_MS = 1_000;
/** How long saving and leaving wait for the server. A record that has not come by then is fetched another time. */
export const CLOSE_MS = 2_000;
/** The codes of refusals that may pass: the server, its database or a proxy's way to it is away, or it is busy. */
const TEMPORARY: readonly RefusalCode[] = ["unreachable", "socket", "server", "unavailable", "rate"];

export function isTemporary({ code }: Pick<Refusal, "code">): boolean {
  return TEMPORARY.includes(code);
}

/** Repeats an attempt through an outage. `goesOn` is told of each temporary refusal, and may give up. */
export async function retrying<Value>(
  attempt: () => Promise<Result<Value>>,
  goesOn: (refusal: Refusal) => boolean = () => true,
): Promise<Result<Value>> {
  for (;;) {
    const result = await attempt();
    if (result.ok || !isTemporary(result) || !goesOn(result)) return result;
    await pause(RETRY_MS);
  }
}

/** A server is somebody else's, so nothing that it says may carry control codes to a terminal. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text, (_, value) => (typeof value === "string" ? printable(value) : value));
  } catch {
    return undefined;
  }
}

export interface RequestOptions {
  /** By default a POST if there is a body, and otherwise a GET. */
  readonly method?: string;
  readonly body?: object;
  readonly token?: string;
  /** Ends the request sooner than the usual timeout would. */
  readonly signal?: AbortSignal;
}

function request<Answer>(
  url: string,
  { body, method = body && "POST", token, signal: limit = AbortSignal.timeout(TIMEOUT_MS) }: RequestOptions,
  read: (response: Response) => Promise<Answer>,
): Promise<Answer> {
  const headers = {
    ...(body && { "content-type": "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return whilePending(limit, async (signal) =>
    read(
      await fetch(url, { method, headers, body: body && JSON.stringify(body), cache: "no-store", signal }),
    ),
  );
}

function notOurs(server: string): Result<never> {
  return refuse("server", `${server} answers, but not as a Rushambo server does.`);
}

function refusalOf(server: string, text: string): Result<never> {
  // A newer server may have a code that is not in our list. It then matches nothing, and its message is still shown.
  const { error } = (readJson(text) ?? {}) as { error?: Partial<Refusal> };
  return error?.code && typeof error.message === "string"
    ? refuse(error.code, error.message)
    : notOurs(server);
}

function fetchBody<Body>(
  server: string,
  path: string,
  options: RequestOptions | undefined,
  read: (response: Response) => Promise<Body>,
): Promise<Result<Body>> {
  return request<Result<Body>>(server + path, options ?? {}, async (response) =>
    response.ok ? ok(await read(response)) : refusalOf(server, await response.text()),
  ).catch(() =>
    refuse("unreachable", `No server answers at ${server}. Is it running, and can this device reach it?`),
  );
}

export function fetchText(server: string, path: string, options?: RequestOptions): Promise<Result<string>> {
  return fetchBody(server, path, options, (response) => response.text());
}

export function fetchBlob(server: string, path: string, options?: RequestOptions): Promise<Result<Blob>> {
  return fetchBody(server, path, options, (response) => response.blob());
}

/** `field` is one that the answer must have. */
export async function fetchJson<Answer extends object>(
  server: string,
  path: string,
  field: keyof Answer,
  options?: RequestOptions,
): Promise<Result<Answer>> {
  const text = await fetchText(server, path, options);
  if (!text.ok) return text;
  const answer = readJson(text.value) as Answer | undefined;
  return answer?.[field] === undefined ? notOurs(server) : ok(answer);
}

export function pathOf({ id }: Address): string {
  return `/api/matches/${id}`;
}

/** Whether there is online play at an address. On a static host, or offline, there is not. */
export function hasServer(server: string): Promise<boolean> {
  const isOurs = async (response: Response): Promise<boolean> => (await response.json()).service === SERVICE;
  return request(`${server}/healthz`, {}, isOurs).catch(() => false);
}
