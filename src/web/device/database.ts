import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { SavedMatch } from "../../store/types.ts";

/** Goes up with each change to the stores below, and `upgrade` must then migrate the old data. */
const VERSION = 1;

interface Stores extends DBSchema {
  matches: { key: string; value: Omit<SavedMatch, "lines"> };
  /** A record's lines, in the batches in which they were saved, by match and sequence number. */
  log: { key: [string, number]; value: string };
  settings: { key: string; value: unknown };
  /** By folded name. */
  ratings: { key: string; value: { name: string; score: string } };
}

export type Database = IDBPDatabase<Stores>;

async function open(): Promise<Database> {
  const database = await openDB<Stores>("rushambo", VERSION, {
    upgrade(fresh) {
      for (const store of ["matches", "log", "settings", "ratings"] as const) fresh.createObjectStore(store);
    },
    // A newer release in another tab is waiting to upgrade.
    blocking: () => database.close(),
  });
  return database;
}

/** Runs an action on the database. An action must be a single transaction, as it may be tried twice. */
export type Connection = <Value>(action: (database: Database) => Promise<Value>) => Promise<Value>;

/** What a closed connection throws, and what Safari throws once it has lost its database process. */
const LOST_CONNECTION = ["InvalidStateError", "UnknownError"];

/** Opens the database, and again whenever the browser has closed it, as Safari does to background tabs. */
export async function connect(): Promise<Connection> {
  let current = open();
  await current;
  return async (action) => {
    const used = current;
    const database = await used.catch(() => undefined);
    try {
      if (database) return await action(database);
    } catch (error) {
      if (!LOST_CONNECTION.includes((error as Error).name)) throw error;
    }
    database?.close();
    if (current === used) current = open();
    return action(await current);
  };
}

/** Why the storage failed, fit to show. */
export function describeFailure(error: unknown): string {
  switch ((error as Error | undefined)?.name) {
    case "QuotaExceededError":
      return "This browser's storage is full.";
    case "VersionError":
      return "This browser's storage belongs to a newer release of Rushambo.";
    default:
      return "This browser's storage is blocked.";
  }
}
