/** SQLite as a server uses it: with a write-ahead log, so that a commit waits for the disk once and not four times. */
import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { sql } from "kysely";
import { makePrivateFolder } from "../../node/data-folder.ts";
import type { Backend } from "./backend.ts";
import { migrate } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";
import { restrictToOwner } from "./sqlite-files.ts";

/** `full` waits for the disk at each commit, and `normal` only now and then. */
export type Synchronous = "full" | "normal";

/** The whole server stands still while SQLite waits for a lock, so it soon refuses instead. */
const SHORT_BUSY_TIMEOUT = "busy_timeout = 1000";
/** A commit rewrites a page of the index for each match in it, so small pages mean less to write. */
const SMALL_PAGES = "page_size = 1024";
/** Busy matches rewrite the same pages, and a longer log copies each to the database less often. It is 16 MB. */
const LONG_LOG = ["wal_autocheckpoint = 16000", "cache_size = -16000"];

/**
 * The SQLite in libsql can lose commits if one process checkpoints its log while another writes. A
 * checkpoint is part of a write, so servers that share a file take turns, by locking an empty one beside it.
 */
export function openServerSqlite(path: string, synchronous: Synchronous): Backend {
  makePrivateFolder(dirname(path));
  // SQLite would say only that it cannot open the file.
  accessSync(dirname(path), constants.W_OK);
  const db = openSqlite(path, [
    SHORT_BUSY_TIMEOUT,
    SMALL_PAGES,
    ...LONG_LOG,
    "journal_mode = wal",
    `synchronous = ${synchronous}`,
  ]);
  const lock = openSqlite(`${path}-lock`, ["journal_mode = memory", "synchronous = off"]);
  async function withLock<Value>(write: () => Promise<Value>): Promise<Value> {
    // Kysely would take the write's failure for the end of the lock's transaction too, and leave that open.
    const [written] = await lock.transaction().execute(() => Promise.allSettled([write()]));
    if (written.status === "rejected") throw written.reason;
    return written.value;
  }
  return {
    db,
    autocommits: false,
    transact: (work) => withLock(() => db.transaction().execute(work)),
    unpack: (rows) => sql`json_each(${JSON.stringify(rows)})`,
    // A transaction has the whole database to itself.
    locking: (query) => query,
    async migrate() {
      await withLock(() => migrate(db));
      restrictToOwner(path);
    },
    async close() {
      await db.destroy();
      await lock.destroy();
    },
  };
}
