/** Requests to a server. None of them throws: a server that is away is a refusal like any other. */
import { ok, type Result, refuse } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import type { Address } from "../../protocol/link.ts";
import { SERVICE } from "../../protocol/messages.ts";

const TIMEOUT_MS = 15_000;

/** A server is somebody else's, so nothing that it says may carry control codes to a terminal. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text, (_, value) => (typeof value === "string" ? printable(value) : value));
  } catch {
    return undefined;
  }
}

function request(url: string, body?: object): Promise<Response> {
  const sent = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  return fetch(url, { ...sent, cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
}

function notOurs(server: string): Result<never> {
  return refuse("server", `${server} answers, but not as a Rushambo server does.`);
}

/** A GET, or a POST if there is a body. */
export async function fetchText(server: string, path: string, body?: object): Promise<Result<string>> {
  try {
    const response = await request(server + path, body);
    const text = await response.text();
    if (response.ok) return ok(text);
    const { error } = (readJson(text) ?? {}) as { error?: { code?: unknown; message?: unknown } };
    return typeof error?.message === "string" ? refuse(String(error.code), error.message) : notOurs(server);
  } catch {
    return refuse(
      "unreachable",
      `No server answers at ${server}. Is it running, and can this device reach it?`,
    );
  }
}

/** `field` is one that the answer must have. */
export async function fetchJson<Answer extends object>(
  server: string,
  path: string,
  field: keyof Answer,
  body?: object,
): Promise<Result<Answer>> {
  const text = await fetchText(server, path, body);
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
