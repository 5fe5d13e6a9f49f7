import { type Kysely, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "./schema.ts";

/** A server's database, with the little that differs between SQLite and PostgreSQL. */
export interface Backend {
  /** For reading. */
  readonly db: Kysely<Tables>;
  /** Whether a lone statement may write without a transaction, which saves two round trips. */
  readonly autocommits: boolean;
  /** Runs work that writes, all or nothing. */
  transact<Value>(work: (transaction: Kysely<Tables>) => Promise<Value>): Promise<Value>;
  /** Makes rows into a table whose one column, `value`, is a JSON array. */
  unpack(rows: readonly (readonly unknown[])[]): RawBuilder<unknown>;
  /** Locks the selected rows. It waits for those that another transaction holds, or leaves them out. */
  locking<Name extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Name, Row>,
    ifHeld: "wait" | "skip",
  ): SelectQueryBuilder<Tables, Name, Row>;
  migrate(): Promise<void>;
  close(): Promise<void>;
}

/** The matches or the tournaments that have not ended: all of them, or those of one opener. */
export async function countOpen(
  { db }: Backend,
  table: "rooms" | "tournaments",
  opener?: string,
): Promise<number> {
  const all = db.selectFrom(table).select(sql`count(*)`.as("count")).where("is_open", "=", 1);
  const row = await (opener === undefined ? all : all.where("opener", "=", opener)).executeTakeFirst();
  return Number(row?.count);
}
