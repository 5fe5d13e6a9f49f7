/** Requests to a server. None of them throws: a server that is away is a refusal like any other. */
import { ok, type Result, refuse } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import type { Address } from "../../protocol/link.ts";
import { NO_SUCH_ROUTE, SERVICE } from "../../protocol/messages.ts";

export const TIMEOUT_MS = 15_000;
/** The codes of refusals that may pass: the server, its database or a proxy's way to it is away, or it is busy. */
const TEMPORARY = ["unreachable", "socket", "server", "unavailable", "rate"];

export function isTemporary({ code }: { readonly code: string }): boolean {
  return TEMPORARY.includes(code);
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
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

function request(
  url: string,
  { body, method = body && "POST", token, signal }: RequestOptions = {},
): Promise<Response> {
  return fetch(url, {
    method,
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
  });
}

function notOurs(server: string): Result<never> {
  return refuse("server", `${server} answers, but not as a Rushambo server does.`);
}

async function fetchBody<Body>(
  server: string,
  path: string,
  options: RequestOptions | undefined,
  read: (response: Response) => Promise<Body>,
): Promise<Result<Body>> {
  try {
    const response = await request(server + path, options);
    if (response.ok) return ok(await read(response));
    const { error } = (readJson(await response.text()) ?? {}) as {
      error?: { code?: unknown; message?: unknown };
    };
    if (error?.message === NO_SUCH_ROUTE)
      return refuse(
        "route",
        `${server} does not offer this. The address is wrong, or its Rushambo is an older one.`,
      );
    return typeof error?.message === "string" ? refuse(String(error.code), error.message) : notOurs(server);
  } catch {
    return refuse(
      "unreachable",
      `No server answers at ${server}. Is it running, and can this device reach it?`,
    );
  }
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
export async function hasServer(server: string): Promise<boolean> {
  try {
    return (await (await request(`${server}/healthz`)).json()).service === SERVICE;
  } catch {
    return false;
  }
}
