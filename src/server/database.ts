/** The server's database: a SQLite file, or PostgreSQL. */
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ok, Refused, type Result, refuse } from "../core/result.ts";
import { printable } from "../core/text.ts";
import type { Backend } from "../store/sql/backend.ts";
import { describeDatabaseError } from "../store/sql/errors.ts";
import { openServerSqlite, type Synchronous } from "../store/sql/server-sqlite.ts";

export type Location =
  { readonly file: string; readonly synchronous?: Synchronous } | { readonly postgres: string };

const SQLITE = /^(?:(?:sqlite|file):(?:\/\/)?)?(.*?)(?:\?synchronous=(full|normal))?$/s;

/** Reads `--database`: a PostgreSQL URL, or a path, which may follow `sqlite:` or `file:`. */
export function parseLocation(text: string): Result<Location> {
  if (/^postgres(ql)?:\/\//i.test(text)) return ok({ postgres: text });
  const [, path = "", synchronous] = SQLITE.exec(text) ?? [];
  if (path === "" || path === ":memory:" || /:\/\/|\?/.test(path)) {
    const message =
      "--database must be a postgres:// URL, or a SQLite file's path, with ?synchronous=normal if you wish.";
    return refuse("database", message);
  }
  const file = text.startsWith("file:///") ? fileURLToPath(text) : resolve(path);
  return ok({ file, synchronous: synchronous as Synchronous | undefined });
}

async function connect(location: Location): Promise<Backend> {
  return "file" in location
    ? openServerSqlite(location.file, location.synchronous ?? "full")
    : (await import("../store/sql/postgres.ts")).openPostgres(location.postgres);
}

/** Connects and migrates. A failure never repeats the URL, which may hold a password. */
export async function openDatabase(location: Location): Promise<Backend> {
  let backend: Backend | undefined;
  try {
    backend = await connect(location);
    await backend.migrate();
    return backend;
  } catch (error) {
    await backend?.close().catch(() => {});
    const name = "file" in location ? printable(location.file) : "the PostgreSQL database";
    throw new Refused({ code: "database", message: `Cannot use ${name}: ${describeDatabaseError(error)}.` });
  }
}
