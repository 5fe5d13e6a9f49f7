/** The logs of a server's matches. One statement reads, or appends to, any number of them. */
import { type Kysely, sql } from "kysely";
import type { Backend } from "./backend.ts";
import type { MatchOutcome } from "./result-store.ts";
import type { Tables } from "./schema.ts";

/** A place in one match's log. */
export interface Cursor {
  readonly id: string;
  readonly seq: number;
}

export interface Batch extends Cursor {
  readonly lines: string;
}

/** A match's row in `rooms`. */
interface Listing {
  readonly opener: string;
  readonly isOpen: boolean;
  readonly expiresAt: number;
  /** When to see whether its clock has run out; `null` if none runs. */
  readonly checkAt: number | null;
}

/** New lines of a log. Whatever comes with them is stored in the same transaction, and only if they are. */
export interface Append extends Batch {
  readonly listing?: Listing;
  /** Given with the lines that end the match. */
  readonly result?: MatchOutcome;
  /** The tournament that is to consume the result. */
  readonly tournament?: string;
  /** The first batch of another match, such as a rematch. */
  readonly dependent?: Append;
}

/** A node that claims a clock and then dies leaves it to the others after this long. */
const CLAIM_MS = 30_000;
const CLAIMED_AT_ONCE = 500;
const EXPIRED_AT_ONCE = 50;

export class RoomStore {
  readonly #backend: Backend;
  readonly #db: Kysely<Tables>;

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#db = backend.db;
  }

  /** The batches from each cursor on, in order. */
  async read(cursors: readonly Cursor[]): Promise<Batch[]> {
    const wanted = this.#backend.unpack(cursors.map(({ id, seq }) => [id, seq]));
    const { rows } = await sql<Batch>`
      select log.match_id as id, log.seq, log.lines from ${wanted} as wanted cross join log
      where log.match_id = (wanted.value ->> 0) and log.seq >= cast(wanted.value ->> 1 as integer)
      order by log.seq`.execute(this.#db);
    return rows;
  }

  /** Commits them together. Returns the ids that were stored: for any other, another node took that `seq` first. */
  append(appends: readonly Append[]): Promise<Set<string>> {
    const isOneStatement = !appends.some(({ listing, dependent }) => listing || dependent);
    return isOneStatement && this.#backend.autocommits
      ? this.#insert(this.#db, appends)
      : this.#backend.transact((transaction) => this.appendWithin(transaction, appends));
  }

  /** The same, as part of a larger transaction. */
  async appendWithin(transaction: Kysely<Tables>, appends: readonly Append[]): Promise<Set<string>> {
    const ids = await this.#insert(transaction, appends);
    const stored = appends.filter(({ id }) => ids.has(id));
    await this.#writeListings(transaction, stored);
    await this.#writeResults(transaction, stored);
    const dependents = stored.flatMap(({ dependent }) => dependent ?? []);
    if (dependents.length > 0) await this.appendWithin(transaction, dependents);
    return ids;
  }

  /** The matches whose clocks may have run out by a time. Each is given to one node. */
  async claimClocks(time: number): Promise<string[]> {
    const due = this.#db.selectFrom("rooms").select("id").where("check_at", "<=", time);
    const ids = (await due.orderBy("check_at").limit(CLAIMED_AT_ONCE).execute()).map(({ id }) => id);
    if (ids.length === 0) return [];
    const claimed = await this.#backend.transact((transaction) => {
      const free = transaction
        .selectFrom("rooms")
        .select("id")
        .where("id", "in", ids)
        .where("check_at", "<=", time);
      return transaction
        .updateTable("rooms")
        .set({ check_at: time + CLAIM_MS })
        .where("id", "in", this.#backend.locking(free, "skip"))
        .returning("id")
        .execute();
    });
    return claimed.map(({ id }) => id);
  }

  /** Deletes some of the matches that expired before a time, and says how many. */
  async deleteExpired(before: number): Promise<number> {
    const expired = this.#db.selectFrom("rooms").select("id").where("expires_at", "<", before);
    const ids = (await expired.limit(EXPIRED_AT_ONCE).execute()).map(({ id }) => id);
    if (ids.length === 0) return 0;
    await this.#backend.transact(async (transaction) => {
      await transaction.deleteFrom("log").where("match_id", "in", ids).execute();
      await transaction.deleteFrom("rooms").where("id", "in", ids).execute();
    });
    return ids.length;
  }

  async #insert(db: Kysely<Tables>, appends: readonly Append[]): Promise<Set<string>> {
    // Nodes take their locks in the same order, so that two of them never wait for each other.
    const sorted = appends.toSorted((a, b) => (a.id < b.id ? -1 : 1));
    const batches = this.#backend.unpack(sorted.map(({ id, seq, lines }) => [id, seq, lines]));
    // Without a `where`, SQLite would read `on conflict` as the start of a join.
    const { rows } = await sql<{ match_id: string }>`
      insert into log (match_id, seq, lines)
      select value ->> 0, cast(value ->> 1 as integer), value ->> 2 from ${batches} as batches where true
      on conflict do nothing returning match_id`.execute(db);
    return new Set(rows.map((row) => row.match_id));
  }

  async #writeListings(db: Kysely<Tables>, appends: readonly Append[]): Promise<void> {
    const rows = appends.flatMap(({ id, listing }) =>
      listing ? [[id, listing.opener, Number(listing.isOpen), listing.expiresAt, listing.checkAt]] : [],
    );
    if (rows.length === 0) return;
    await sql`
      insert into rooms (id, opener, is_open, expires_at, check_at)
      select value ->> 0, value ->> 1, cast(value ->> 2 as integer), cast(value ->> 3 as bigint),
        cast(value ->> 4 as bigint)
      from ${this.#backend.unpack(rows)} as listings where true
      on conflict (id) do update
      set is_open = excluded.is_open, expires_at = excluded.expires_at, check_at = excluded.check_at`.execute(
      db,
    );
  }

  async #writeResults(db: Kysely<Tables>, appends: readonly Append[]): Promise<void> {
    const rows = appends.flatMap(({ id, result, tournament }) =>
      result ? [[id, JSON.stringify(result), tournament]] : [],
    );
    if (rows.length === 0) return;
    await sql`
      insert into results (match_id, outcome, tournament)
      select value ->> 0, value ->> 1, value ->> 2 from ${this.#backend.unpack(rows)} as finished`.execute(
      db,
    );
  }
}
