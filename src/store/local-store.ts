/** The database of local games, in the data folder. */
import { accessSync, constants, existsSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { type Kysely, sql } from "kysely";
import { Refused } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { makePrivateFolder } from "../node/data-folder.ts";
import { causeOf } from "../node/files.ts";
import { withLock } from "./ratings/lock.ts";
import { type Recover, sqlMatchStore } from "./sql/match-store.ts";
import { hasMatches, migrate, type Tables } from "./sql/schema.ts";
import { openSqlite } from "./sql/sqlite.ts";
import { restrictToOwner } from "./sql/sqlite-files.ts";
import type { MatchStore } from "./types.ts";

const FILE_NAME = "rushambo.db";
/** Checking every page is too slow for each start beyond this size; damage then shows when it is met. */
const CHECKED_UP_TO_BYTES = 8 * 1024 * 1024;
const DAMAGE = /malformed|not a database|corrupt/i;
const LOCKED = /database is locked/;
/** How long to wait for another program's lock, and how many times if it is seen to be writing meanwhile. */
const WAIT_MS = 3000;
const MAX_WAITS = 4;

function inSnapshot<Value>(
  db: Kysely<Tables>,
  read: (snapshot: Kysely<Tables>) => Promise<Value>,
): Promise<Value> {
  return db.transaction().setAccessMode("read only").execute(read);
}

/** Runs work while no other terminal that has this data folder runs any. */
export function withFolderLock<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  // On macOS the lock is a folder, and the data folder itself is the rating file's lock.
  const path = join(existsSync(folder) ? realpathSync(folder) : folder, "locks", "data");
  let hasBegun = false;
  return withLock(path, Infinity, () => {
    hasBegun = true;
    return work();
    // Play must go on where no lock can be had, as in a read-only folder.
  }).catch((error: unknown) => (hasBegun ? Promise.reject(error) : work()));
}

/**
 * Nothing is opened until it is needed, and nothing is made until something is saved. Once the file is
 * seen to be damaged, it is never touched again. Reading never migrates it, and so never writes.
 */
export function openLocalStore(folder: string, recover?: Recover): MatchStore {
  const path = join(folder, FILE_NAME);
  const stats = (): Stats | undefined => statSync(path, { throwIfNoEntry: false });
  let db: Kysely<Tables> | undefined;
  let isChecked = false;
  let migrated: Promise<void> | undefined;
  let damage: Refused | undefined;
  /** After one wait in vain, nothing waits for the lock until a write has worked again. */
  let isHeld = false;

  async function check(snapshot: Kysely<Tables>, size: number): Promise<void> {
    if (isChecked || size > CHECKED_UP_TO_BYTES) return;
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(snapshot);
    if (rows[0]?.quick_check !== "ok") throw new Error("database disk image is malformed");
    isChecked = true;
  }

  async function open(): Promise<Kysely<Tables>> {
    const size = stats()?.size ?? 0;
    db ??= openSqlite(path);
    await sql.raw(`pragma busy_timeout = ${isHeld ? 0 : WAIT_MS}`).execute(db);
    // Until it is migrated, this also meets any lock before the migration's own queries can.
    if (!migrated && size > 0) await inSnapshot(db, (snapshot) => check(snapshot, size));
    return db;
  }

  async function waitingForLock<Value>(use: () => Promise<Value>): Promise<Value> {
    for (let waits = 1; ; waits++) {
      const changedAt = stats()?.mtimeMs;
      try {
        return await use();
      } catch (error) {
        if (!LOCKED.test(causeOf(error))) throw error;
        isHeld ||= waits === MAX_WAITS || stats()?.mtimeMs === changedAt;
        if (isHeld) throw new Error("another program is holding it");
      }
    }
  }

  async function guarded<Value>(use: () => Promise<Value>): Promise<Value> {
    if (damage) throw damage;
    try {
      return await waitingForLock(use);
    } catch (error) {
      const name = printable(path);
      if (!DAMAGE.test(causeOf(error)))
        throw new Refused({ code: "store", message: `Cannot use ${name}: ${causeOf(error)}.` });
      damage = new Refused({
        code: "store",
        message: `The database ${name} is damaged, and has been left as it is. Move it away to start a new one.`,
      });
      throw damage;
    }
  }

  const writing = <Value>(use: (store: MatchStore) => Promise<Value>): Promise<Value> =>
    guarded(async () => {
      makePrivateFolder(folder);
      accessSync(folder, constants.W_OK);
      const opened = await open();
      migrated ??= migrate(opened)
        .then(() => restrictToOwner(path))
        .catch((error: unknown) => {
          migrated = undefined;
          throw error;
        });
      await migrated;
      const value = await use(sqlMatchStore(opened, recover));
      isHeld = false;
      return value;
    });

  const reading = <Value>(use: (store: MatchStore) => Promise<Value>, nothing: Value): Promise<Value> =>
    guarded(async () => {
      if (!stats()?.size) return nothing;
      return inSnapshot(await open(), async (snapshot) =>
        (await hasMatches(snapshot)) ? use(sqlMatchStore(snapshot, recover)) : nothing,
      );
    });

  return {
    save(update, isLastTry) {
      if (isLastTry) isHeld = false;
      return writing((store) => store.save(update));
    },
    saveAll: (updates) => writing((store) => store.saveAll(updates)),
    remove: (id) => writing((store) => store.remove(id)),
    write: (key, value) => writing((store) => store.write(key, value)),
    load: (id) => reading((store) => store.load(id), undefined),
    list: (search) => reading((store) => store.list(search), []),
    read: (key) => reading((store) => store.read(key), undefined),
  };
}
