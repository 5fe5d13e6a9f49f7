/** The database of local games, in the data folder. */
import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Kysely, sql } from "kysely";
import { Refused } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { causeOf } from "../node/files.ts";
import { sqlMatchStore } from "./sql/match-store.ts";
import { isCurrent, migrate, type Tables } from "./sql/schema.ts";
import { openSqlite } from "./sql/sqlite.ts";
import type { MatchStore } from "./types.ts";

const FILE_NAME = "rushambo.db";
/** Checking every page is too slow for each start beyond this size; damage then shows when it is met. */
const CHECKED_UP_TO_BYTES = 8 * 1024 * 1024;
const DAMAGE = /malformed|not a database|corrupt/i;

/**
 * Nothing is opened until it is needed, and nothing is made until something is saved. Once the file is
 * seen to be damaged, it is never touched again.
 */
export function openLocalStore(folder: string): MatchStore {
  const path = join(folder, FILE_NAME);
  let opened: Promise<Kysely<Tables>> | undefined;
  let writable: Promise<void> | undefined;
  let damage: Refused | undefined;

  async function open(): Promise<Kysely<Tables>> {
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    const db = openSqlite(path);
    if (size > 0 && size <= CHECKED_UP_TO_BYTES) {
      const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
      if (rows[0]?.quick_check !== "ok") throw new Error("database disk image is malformed");
    }
    return db;
  }

  async function prepareToWrite(): Promise<void> {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
    opened ??= open();
    await migrate(await opened);
  }

  async function guarded<Value>(use: () => Promise<Value>): Promise<Value> {
    if (damage) throw damage;
    try {
      return await use();
    } catch (error) {
      writable = undefined;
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
      writable ??= prepareToWrite();
      await writable;
      return use(sqlMatchStore(await (opened as Promise<Kysely<Tables>>)));
    });

  const reading = <Value>(use: (store: MatchStore) => Promise<Value>, nothing: Value): Promise<Value> =>
    guarded(async () => {
      if (!statSync(path, { throwIfNoEntry: false })?.size) return nothing;
      opened ??= open();
      const db = await opened;
      return (await isCurrent(db)) ? use(sqlMatchStore(db)) : writing(use);
    });

  return {
    save: (update) => writing((store) => store.save(update)),
    write: (key, value) => writing((store) => store.write(key, value)),
    load: (id) => reading((store) => store.load(id), undefined),
    list: () => reading((store) => store.list(), []),
    read: (key) => reading((store) => store.read(key), undefined),
  };
}
