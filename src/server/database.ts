/** The server's database: a SQLite file, or PostgreSQL. */
import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Kysely, sql } from "kysely";
import { ok, Refused, type Result, refuse } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { causeOf, codeOf } from "../store/files.ts";
import { RoomStore } from "../store/sql/room-store.ts";
import { migrate, type Tables } from "../store/sql/schema.ts";
import { openSqlite } from "../store/sql/sqlite.ts";

export type Location = { readonly file: string } | { readonly postgres: string };

export interface Database {
  readonly db: Kysely<Tables>;
  readonly store: RoomStore;
}

const PRAGMAS = [
  // The whole server stands still while SQLite waits for a lock, so it soon refuses instead.
  "busy_timeout = 2000",
  // A commit touches a page for each match in it, so small pages mean less to write.
  "page_size = 1024",
  "journal_mode = persist",
  "journal_size_limit = 4194304",
  "synchronous = full",
];

/** Reads `--database`: a PostgreSQL URL, `sqlite:` and a path, a `file:` URL, or a bare path. */
export function parseLocation(text: string): Result<Location> {
  if (/^postgres(ql)?:\/\//i.test(text)) return ok({ postgres: text });
  const path = /^file:\/\/\//i.test(text) ? fileURLToPath(text) : text.replace(/^(sqlite|file):(\/\/)?/i, "");
  return path === "" || path === ":memory:" || path.includes("://")
    ? refuse("database", "--database must be a postgres:// URL, or the path of a SQLite file.")
    : ok({ file: resolve(path) });
}

/** Why the database failed, to follow a colon. A refused connection to several addresses has no message. */
export function troubleOf(error: unknown): string {
  return causeOf(error) || (codeOf(error) ?? "it does not answer");
}

async function connect(location: Location): Promise<Database> {
  if ("file" in location) {
    mkdirSync(dirname(location.file), { recursive: true });
    const db = openSqlite(location.file, PRAGMAS);
    return { db, store: new RoomStore(db, (json) => sql`json_each(${json})`) };
  }
  const db = (await import("../store/sql/postgres.ts")).openPostgres(location.postgres);
  return { db, store: new RoomStore(db, (json) => sql`json_array_elements(cast(${json} as json))`) };
}

/** Connects and migrates. A failure never repeats the URL, which may hold a password. */
export async function openDatabase(location: Location): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connect(location);
    await migrate(database.db);
    return database;
  } catch (error) {
    await database?.db.destroy().catch(() => {});
    const name = "file" in location ? printable(location.file) : "the PostgreSQL database";
    throw new Refused({ code: "database", message: `Cannot use ${name}: ${troubleOf(error)}.` });
  }
}
