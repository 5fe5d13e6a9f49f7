/** The logs of a server's matches. One statement reads, or appends to, any number of them. */
import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Tables } from "./schema.ts";

/** A place in one match's log. */
export interface Cursor {
  readonly id: string;
  readonly seq: number;
}

export interface Batch extends Cursor {
  readonly lines: string;
}

export interface Append extends Batch {
  /** Stored with the lines, if they change it. */
  readonly listing?: { readonly opener: string; readonly isOpen: boolean; readonly expiresAt: number };
}

/** A database, with the little that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly db: Kysely<Tables>;
  /** Turns a JSON array into a table whose one column is `value`. */
  unpack(json: string): RawBuilder<unknown>;
  /** Whether a lone statement may commit itself, which saves two round trips. */
  readonly autocommits: boolean;
  /** Every write goes through this. */
  writing<Value>(write: () => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

const EXPIRED_AT_ONCE = 100;

export class RoomStore {
  readonly #db: Kysely<Tables>;
  readonly #unpack: Backend["unpack"];
  readonly #writing: Backend["writing"];
  readonly #autocommits: boolean;

  constructor({ db, unpack, writing, autocommits }: Backend) {
    this.#autocommits = autocommits;
    this.#db = db;
    this.#unpack = unpack;
    this.#writing = writing;
  }

  /** The batches from each cursor on, in order. */
  async read(cursors: readonly Cursor[]): Promise<Batch[]> {
    const wanted = this.#unpack(JSON.stringify(cursors.map(({ id, seq }) => [id, seq])));
    const { rows } = await sql<Batch>`
      select log.match_id as id, log.seq, log.lines from ${wanted} as wanted cross join log
      where log.match_id = (wanted.value ->> 0) and log.seq >= cast(wanted.value ->> 1 as integer)
      order by log.seq`.execute(this.#db);
    return rows;
  }

  /** Commits them together. Returns the ids that were stored: for any other, a rival took that `seq` first. */
  append(appends: readonly Append[]): Promise<Set<string>> {
    // Nodes take their locks in the same order, so that two of them never wait for each other.
    const sorted = appends.toSorted((a, b) => (a.id < b.id ? -1 : 1));
    if (this.#autocommits && !sorted.some(({ listing }) => listing))
      return this.#writing(() => this.#insert(this.#db, sorted));
    return this.#transact(async (transaction) => {
      const stored = await this.#insert(transaction, sorted);
      await this.#list(
        transaction,
        sorted.filter(({ id }) => stored.has(id)),
      );
      return stored;
    });
  }

  /** The matches that have not ended: all of them, or those of one opener. */
  async countOpen(opener?: string): Promise<number> {
    const all = this.#db.selectFrom("rooms").select(sql`count(*)`.as("count")).where("is_open", "=", 1);
    const row = await (opener === undefined ? all : all.where("opener", "=", opener)).executeTakeFirst();
    return Number(row?.count);
  }

  /** Deletes some of the matches that expired before a time, and says how many. */
  async deleteExpired(before: number): Promise<number> {
    const expired = this.#db.selectFrom("rooms").select("id").where("expires_at", "<", before);
    const ids = (await expired.limit(EXPIRED_AT_ONCE).execute()).map(({ id }) => id);
    if (ids.length === 0) return 0;
    await this.#transact(async (transaction) => {
      await transaction.deleteFrom("log").where("match_id", "in", ids).execute();
      await transaction.deleteFrom("rooms").where("id", "in", ids).execute();
    });
    return ids.length;
  }

  /** Fails if the database cannot be read. */
  async check(): Promise<void> {
    await this.#db.selectFrom("rooms").select("id").limit(1).execute();
  }

  #transact<Value>(work: (transaction: Kysely<Tables>) => Promise<Value>): Promise<Value> {
    return this.#writing(() => this.#db.transaction().execute(work));
  }

  async #insert(db: Kysely<Tables>, appends: readonly Append[]): Promise<Set<string>> {
    const batches = this.#unpack(JSON.stringify(appends.map(({ id, seq, lines }) => [id, seq, lines])));
    // Without a `where`, SQLite would read `on conflict` as the start of a join.
    const { rows } = await sql<{ match_id: string }>`
      insert into log (match_id, seq, lines)
      select value ->> 0, cast(value ->> 1 as integer), value ->> 2 from ${batches} as batches where true
      on conflict do nothing returning match_id`.execute(db);
    return new Set(rows.map((row) => row.match_id));
  }

  async #list(db: Kysely<Tables>, appends: readonly Append[]): Promise<void> {
    const listings = appends.flatMap(({ id, listing }) =>
      listing ? [[id, listing.opener, Number(listing.isOpen), listing.expiresAt]] : [],
    );
    if (listings.length === 0) return;
    await sql`
      insert into rooms (id, opener, is_open, expires_at)
      select value ->> 0, value ->> 1, cast(value ->> 2 as integer), cast(value ->> 3 as bigint)
      from ${this.#unpack(JSON.stringify(listings))} as listings where true
      on conflict (id) do update set is_open = excluded.is_open, expires_at = excluded.expires_at`.execute(
      db,
    );
  }
}
