/** The database of this run: SQLite in `npm test`, and PostgreSQL in `npm run test:system`. */

import { join } from "node:path";
import { inject } from "vitest";
import { scratchFolder } from "./command.ts";
import { perFile } from "./per-file.ts";
import { startPostgres } from "./postgres.ts";

export const DATABASE: "SQLite" | "PostgreSQL" = inject("database");

/** The PostgreSQL that the tests of one file share. */
export const sharedPostgres = perFile(startPostgres, (postgres) => postgres.remove());

/** The URL of an empty database in it. */
export async function newPostgresUrl(): Promise<string> {
  return (await sharedPostgres()).newDatabase();
}

/** An empty database, as flags for `serve`. */
export async function databaseFlags(): Promise<string[]> {
  return DATABASE === "SQLite" ? [] : ["--database", await newPostgresUrl()];
}

/** An empty database, as an option for `startLocalServer`. */
export async function databaseOption() {
  return DATABASE === "SQLite"
    ? { file: join(scratchFolder(), "server.db") }
    : { postgres: await newPostgresUrl() };
}
