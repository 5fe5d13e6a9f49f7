/** Who is connected to which of the nodes that share a PostgreSQL database. */
import { type Kysely, sql } from "kysely";
import type { Tables } from "./schema.ts";

/** A node without a heartbeat for this long counts as dead, and its players as offline. */
const ALIVE_SECONDS = 5;
const FORGOTTEN_SECONDS = 3600;
const NOW = sql<number>`cast(extract(epoch from now()) as bigint)`;

/** Seats are given by match, with a bit for each. */
export class PresenceStore {
  readonly #db: Kysely<Tables>;
  readonly #node: string;

  constructor(db: Kysely<Tables>, node: string) {
    this.#db = db;
    this.#node = node;
  }

  async beat(): Promise<void> {
    await this.#db
      .insertInto("nodes")
      .values({ id: this.#node, seen_at: NOW })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ seen_at: NOW }))
      .execute();
  }

  async write(seatsHere: ReadonlyMap<string, number>): Promise<void> {
    await sql`
      with given as (
        select * from unnest(${[...seatsHere.keys()]}::text[], ${[...seatsHere.values()]}::integer[]) as t (id, seats)
      ), emptied as (
        delete from presence where node = ${this.#node} and match_id in (select id from given where seats = 0)
      )
      insert into presence (match_id, node, seats) select id, ${this.#node}, seats from given where seats <> 0
      on conflict (match_id, node) do update set seats = excluded.seats`.execute(this.#db);
  }

  async readElsewhere(ids: readonly string[]): Promise<Map<string, number>> {
    const { rows } = await sql<{ match_id: string; seats: number }>`
      select match_id, bit_or(seats) as seats from presence join nodes on nodes.id = node
      where match_id = any(${ids}::text[]) and node <> ${this.#node} and seen_at >= ${NOW} - ${ALIVE_SECONDS}
      group by match_id`.execute(this.#db);
    return new Map(rows.map((row) => [row.match_id, row.seats]));
  }

  /** Removes this node, and any that died long ago. */
  async clear(): Promise<void> {
    await sql`
      with gone as (delete from nodes where id = ${this.#node} or seen_at < ${NOW} - ${FORGOTTEN_SECONDS} returning id)
      delete from presence where node in (select id from gone)`.execute(this.#db);
  }
}
