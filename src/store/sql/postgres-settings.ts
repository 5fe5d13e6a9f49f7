/** Reads a PostgreSQL URL, for the server and the arena's queue alike, and decides on TLS. */
import type pg from "pg";
import { type ConnectionOptions, parse, toClientConfig } from "pg-connection-string";
import { listOf, printable, quote } from "../../core/text.ts";
import { causeOf } from "../../node/files.ts";
import { isLoopback } from "../../node/loopback.ts";

/** A database that is away must show as a refusal, and not as a wait with no end. */
const CONNECT_MS = 3_000;
const MODES = ["verify-full", "require", "verify-ca", "prefer", "allow", "no-verify", "disable"];

function parseUrl(url: string): ConnectionOptions {
  try {
    // Without this, the parser prints a warning about most modes. What it makes of the mode is not used.
    return parse(`${url}${url.includes("?") ? "&" : "?"}uselibpqcompat=true`);
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    throw path ? new Error(`its URL names ${printable(path)}, but ${causeOf(error)}`) : error;
  }
}

/** The mode that a URL asks for. The parser sets `ssl` for `ssl=`, and for any certificate file. */
function modeIn({ sslmode, ssl }: ConnectionOptions): string | undefined {
  if (sslmode) return String(sslmode);
  if (ssl === undefined || ssl === "no-verify") return ssl;
  return ssl && ssl !== "false" ? "verify-full" : "allow";
}

/** Only the URL can weaken the connection to another host: a variable may have been set for some other database. */
function tlsFor(host: string, parsed: ConnectionOptions): pg.ClientConfig["ssl"] {
  const isLocal = isLoopback(host);
  const mode = modeIn(parsed) ?? ((isLocal && process.env.PGSSLMODE) || "prefer");
  if (!MODES.includes(mode)) throw new Error(`sslmode must be ${listOf(MODES, "or")}, not ${quote(mode)}`);
  const isOptional = mode === "prefer" || mode === "allow";
  // PostgreSQL offers no TLS on a Unix socket.
  if (mode === "disable" || host.startsWith("/") || (isLocal && isOptional)) return false;
  const { ca, cert, key } = typeof parsed.ssl === "object" ? parsed.ssl : {};
  const tls = { ca, cert: cert ?? undefined, key, rejectUnauthorized: mode !== "no-verify" };
  return mode === "verify-ca" && ca ? { ...tls, checkServerIdentity: () => undefined } : tls;
}

/** The settings hold no URL, because pg lets what a URL says override every setting beside it. */
export function settingsFor(url: string): pg.ClientConfig {
  const parsed = parseUrl(url);
  const host = parsed.host || process.env.PGHOST || "localhost";
  return {
    ...toClientConfig(parsed),
    connectionString: undefined,
    host,
    ssl: tlsFor(host, parsed),
    connectionTimeoutMillis: CONNECT_MS,
    fallback_application_name: "rushambo",
  };
}
