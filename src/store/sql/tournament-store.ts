/** A server's tournaments. Each is one row with its whole state, and a row for each of its matches. */
import { type Kysely, type Selectable, sql } from "kysely";
import type { EntrantId, LiveMatch, Tournament, TournamentTerms } from "../../tournaments/types.ts";
import type { Backend } from "./backend.ts";
import type { Tables } from "./schema.ts";

export interface StoredTournament {
  readonly id: string;
  /** The hash of the organiser's token. */
  readonly organiserKey: string;
  readonly terms: TournamentTerms;
  readonly state: Tournament;
  readonly version: number;
}

export interface Pairing extends LiveMatch {
  readonly ranks: readonly number[] | null;
}

export interface PairingQuery {
  readonly after: number;
  readonly limit: number;
  readonly entrant?: EntrantId;
  readonly match?: string;
}

function fromRow(row: Selectable<Tables["tournaments"]>): StoredTournament {
  const { id, organiser_key: organiserKey, version } = row;
  const terms: TournamentTerms = JSON.parse(row.terms);
  // Release 1.1 kept the rounds that were asked for only in the terms.
  return { id, organiserKey, version, terms, state: { askedRounds: terms.rounds, ...JSON.parse(row.state) } };
}

export class TournamentStore {
  readonly #backend: Backend;
  readonly #db: Kysely<Tables>;

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#db = backend.db;
  }

  async create(
    { id, organiserKey, terms, state }: Omit<StoredTournament, "version">,
    opener: string,
    expiresAt: number,
  ): Promise<void> {
    const json = { terms: JSON.stringify(terms), state: JSON.stringify(state) };
    const row = {
      id,
      opener,
      organiser_key: organiserKey,
      ...json,
      version: 0,
      is_open: 1,
      expires_at: expiresAt,
    };
    await this.#backend.transact((transaction) =>
      transaction.insertInto("tournaments").values(row).execute(),
    );
  }

  /** Within a transaction, the row stays locked until its end, so that one node at a time changes a tournament. */
  async read(id: string, transaction?: Kysely<Tables>): Promise<StoredTournament | undefined> {
    const query = (transaction ?? this.#db)
      .selectFrom("tournaments")
      .selectAll()
      .where("id", "=", id)
      .where("expires_at", ">", Date.now());
    const row = await (transaction ? this.#backend.locking(query, "wait") : query).executeTakeFirst();
    return row && fromRow(row);
  }

  /** The id of a tournament that starts with these hexadecimal digits. */
  async findId(prefix: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("tournaments")
      .select("id")
      .where("id", ">=", prefix)
      .where("id", "<", `${prefix}g`)
      .orderBy("expires_at", "desc")
      .executeTakeFirst();
    return row?.id;
  }

  /** Stores a new state, with the matches that it has opened and those that have finished. */
  async write(
    transaction: Kysely<Tables>,
    { id, state, version }: StoredTournament,
    {
      opened,
      finished,
      expiresAt,
    }: { opened: readonly LiveMatch[]; finished: readonly Pairing[]; expiresAt: number },
  ): Promise<void> {
    const wakeAt = state.isEnding ? null : (state.break?.endsAt ?? state.endsAt ?? null);
    await transaction
      .updateTable("tournaments")
      .set({
        state: JSON.stringify(state),
        version,
        is_open: Number(state.status !== "ended"),
        wake_at: wakeAt,
        expires_at: expiresAt,
      })
      .where("id", "=", id)
      .execute();
    const rows = [...finished, ...opened.map((table) => ({ ...table, ranks: null }))].map((each) => [
      each.number,
      each.id,
      each.round,
      ...each.entrants,
      each.ranks && JSON.stringify(each.ranks),
    ]);
    if (rows.length === 0) return;
    await sql`
      insert into pairings (tournament, number, match_id, round, "first", "second", ranks)
      select ${id}, cast(value ->> 0 as integer), value ->> 1, cast(value ->> 2 as integer),
        cast(value ->> 3 as integer), cast(value ->> 4 as integer), value ->> 5
      from ${this.#backend.unpack(rows)} as changed where true
      on conflict (tournament, number) do update set ranks = excluded.ranks`.execute(transaction);
  }

  async versions(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.#db
      .selectFrom("tournaments")
      .select(["id", "version"])
      .where("id", "in", ids)
      .execute();
    return new Map(rows.map(({ id, version }) => [id, version]));
  }

  /** The tournaments that have results waiting, or whose time or break is up. */
  async due(now: number): Promise<string[]> {
    const { rows } = await sql<{ id: string }>`
      select tournament as id from results where tournament is not null
      union select id from tournaments where wake_at <= ${now}`.execute(this.#db);
    return rows.map(({ id }) => id);
  }

  /** In the order in which they were paired. */
  async pairings(id: string, { after, limit, entrant, match }: PairingQuery): Promise<Pairing[]> {
    const all = this.#db
      .selectFrom("pairings")
      .selectAll()
      .where("tournament", "=", id)
      .where("number", ">", after)
      .$if(match !== undefined, (query) => query.where("match_id", "=", match ?? ""));
    const wanted =
      entrant === undefined
        ? all
        : all.where(({ or, eb }) => or([eb("first", "=", entrant), eb("second", "=", entrant)]));
    return (await wanted.orderBy("number").limit(limit).execute()).map((row) => ({
      id: row.match_id,
      number: row.number,
      round: row.round,
      entrants: [row.first, row.second],
      ranks: row.ranks === null ? null : JSON.parse(row.ranks),
    }));
  }

  /** Deletes the tournaments that expired before a time, and lets their matches expire. */
  async deleteExpired(before: number): Promise<void> {
    for (const { id } of await this.#db
      .selectFrom("tournaments")
      .select("id")
      .where("expires_at", "<", before)
      .execute()) {
      await this.#backend.transact(async (transaction) => {
        const matches = transaction.selectFrom("pairings").select("match_id").where("tournament", "=", id);
        await transaction
          .updateTable("rooms")
          .set({ expires_at: 0, check_at: null })
          .where("id", "in", matches)
          .execute();
        for (const table of ["pairings", "lobbies", "results"] as const)
          await transaction.deleteFrom(table).where("tournament", "=", id).execute();
        await transaction.deleteFrom("tournaments").where("id", "=", id).execute();
      });
    }
  }
}
