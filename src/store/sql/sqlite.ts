/** Kysely on SQLite: through `node:sqlite` where Node has it, and through libsql on Node 20. */
import { createRequire } from "node:module";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
  type TransactionSettings,
} from "kysely";
import type { Tables } from "./schema.ts";
import { createIfMissing } from "./sqlite-files.ts";

/** How long to wait for another process's write. libsql would not wait at all. */
const BUSY_TIMEOUT_MS = 10_000;
/** On macOS a plain `fsync` leaves data in the drive's cache, where a power cut loses it. Other systems ignore this. */
const FULL_SYNC = "fullfsync = on";
/** Statements worth keeping prepared. Inserts of many rows differ in length, so there must be a bound. */
const PREPARED_LIMIT = 200;
const RETURNS_ROWS = /^\s*(select|with|pragma)\b|\breturning\b/i;
const CONTROLS_TRANSACTION = /^(begin|commit|rollback)\b/i;

/** What the two drivers have in common. */
interface Native {
  readonly isTransaction?: boolean;
  readonly inTransaction?: boolean;
  exec(sql: string): void;
  close(): void;
  prepare(sql: string): {
    all(...parameters: unknown[]): unknown[];
    run(...parameters: unknown[]): ReturnType<SqliteStatement["run"]>;
  };
}

/** libsql is an optional dependency, since it has no build for some platforms. */
function loadLibsql(): new (path: string) => Native {
  // libsql asks for a diagnostic report to learn which C library there is, and a full one looks up host names.
  Object.assign(process.report, { excludeNetwork: true });
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (cause) {
    throw new Error(
      "this Node has no SQLite, and the package libsql does not load. Use Node 22.13 or later",
      { cause },
    );
  }
}

function openNative(path: string): { native: Native; bind(parameters: readonly unknown[]): unknown[] } {
  // Node 22 warns that its SQLite is experimental, which is nothing that a player can act on.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const builtIn = process.getBuiltinModule("node:sqlite") as
    | { DatabaseSync: new (path: string) => Native }
    | undefined;
  process.emitWarning = emitWarning;
  if (builtIn) return { native: new builtIn.DatabaseSync(path), bind: (parameters) => [...parameters] };
  const Libsql = loadLibsql();
  // libsql takes a lone null for named parameters, unless it comes in an array.
  return { native: new Libsql(path), bind: (parameters) => [parameters] };
}

function connect(path: string, pragmas: readonly string[]): SqliteDatabase {
  createIfMissing(path);
  const { native, bind } = openNative(path);
  for (const pragma of [`busy_timeout = ${BUSY_TIMEOUT_MS}`, FULL_SYNC, ...pragmas])
    native.exec(`pragma ${pragma}`);
  const prepared = new Map<string, ReturnType<Native["prepare"]>>();

  function using<Value>(sql: string, use: (statement: ReturnType<Native["prepare"]>) => Value): Value {
    const statement = prepared.get(sql) ?? native.prepare(sql);
    // A statement that failed may still hold its lock, so it is kept only once it has worked.
    prepared.delete(sql);
    const value = use(statement);
    if (prepared.size < PREPARED_LIMIT) prepared.set(sql, statement);
    return value;
  }

  return {
    get inTransaction() {
      return native.isTransaction ?? native.inTransaction;
    },
    close: () => native.close(),
    prepare(sql) {
      const all = (parameters: readonly unknown[]): unknown[] =>
        using(sql, (statement) => statement.all(...bind(parameters)));
      return {
        reader: RETURNS_ROWS.test(sql),
        all,
        run(parameters) {
          if (!CONTROLS_TRANSACTION.test(sql))
            return using(sql, (statement) => statement.run(...bind(parameters)));
          // libsql never resets a statement that met a lock, and no later write on its connection is committed.
          // So every write belongs in a transaction, which meets the lock here, where nothing is left prepared.
          native.exec(sql);
          return { changes: 0, lastInsertRowid: 0 };
        },
        iterate: (parameters) => all(parameters).values(),
      };
    },
  };
}

/**
 * Takes a transaction's lock at its start. A reader that later asks for the write lock would fail without waiting,
 * and in libsql a query that meets a lock makes its connection keep the next one for ever.
 */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const run = (sql: string): Promise<unknown> => connection.executeQuery(CompiledQuery.raw(sql));
    if (settings?.accessMode !== "read only") return void (await run("begin immediate"));
    try {
      await run("begin; select 1 from sqlite_schema limit 1");
    } catch (error) {
      // Some failures end the transaction by themselves.
      await run("rollback").catch(() => {});
      throw error;
    }
  }
}

/** Puts migrations in a transaction, which is also the lock that keeps two processes from both running them. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * Opens a file, and makes it if need be. It keeps SQLite's rollback journal unless `pragmas` say otherwise:
 * the SQLite in libsql predates the fix for a race between processes that share a write-ahead log.
 */
export function openSqlite(path: string, pragmas: readonly string[] = []): Kysely<Tables> {
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => new ImmediateDriver({ database: async () => connect(path, pragmas) }),
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
