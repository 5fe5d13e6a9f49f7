import type { Kysely, RawBuilder, SelectQueryBuilder } from "kysely";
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
