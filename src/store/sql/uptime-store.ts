/** The heartbeats of the nodes on a database, and the outages that gaps in them show. */
import { type Kysely, sql } from "kysely";
import type { Backend } from "./backend.ts";
import type { Tables } from "./schema.ts";

/** A time during which some node could not take moves. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

export interface Uptime {
  /** Every move that reached a node before this time has been decided, and every outage before it is listed. */
  readonly knownUntil: number;
  /** The latest ones, in order of their start. They may overlap. */
  readonly outages: readonly Outage[];
}

export interface Heartbeat {
  readonly at: number;
  /** The start of this node's own outage, if one ends with this heartbeat. */
  readonly downSince?: number;
  /** Whether the process has just started, so that an earlier heartbeat under its name is another process's. */
  readonly isFirst: boolean;
}

/** A node without a heartbeat for this long counts as dead. Until then, no clock runs out. */
const DEAD_MS = 10_000;
const OUTAGES_KEPT = 100;

export class UptimeStore {
  readonly #backend: Backend;
  readonly #node: string;

  constructor(backend: Backend, node: string) {
    this.#backend = backend;
    this.#node = node;
  }

  /** Stores a heartbeat, with an outage for each node that has stopped. */
  beat({ at, downSince, isFirst }: Heartbeat): Promise<Uptime> {
    return this.#backend.transact(async (transaction) => {
      // It adds nothing, but it fails or waits whenever adding a move would.
      await sql`insert into log (match_id, seq, lines) select '', 0, '' where false`.execute(transaction);
      const rows = await transaction.selectFrom("heartbeats").selectAll().execute();
      const others = rows.filter(({ node }) => isFirst || node !== this.#node);
      // Whatever held this node up may have held up the others, so it judges them only at its next heartbeat.
      const stopped = others.filter(
        ({ node, beat_at, has_left }) =>
          downSince === undefined && (node === this.#node || has_left || beat_at < at - DEAD_MS),
      );
      for (const { node, beat_at } of stopped) {
        await transaction
          .deleteFrom("heartbeats")
          .where("node", "=", node)
          .where("beat_at", "=", beat_at)
          .execute();
        await addOutage(transaction, { from: Number(beat_at), to: at });
      }
      if (downSince !== undefined) await addOutage(transaction, { from: downSince, to: at });
      await transaction
        .insertInto("heartbeats")
        .values({ node: this.#node, beat_at: at, has_left: 0 })
        .onConflict((conflict) => conflict.column("node").doUpdateSet({ beat_at: at, has_left: 0 }))
        .execute();
      const running = others.filter((row) => !stopped.includes(row)).map(({ beat_at }) => Number(beat_at));
      return { knownUntil: Math.min(at, ...running), outages: await readOutages(transaction) };
    });
  }

  /** Says that this node is stopping, so that the others need not wait to find it dead. */
  async leave(): Promise<void> {
    await this.#backend.transact((transaction) =>
      transaction.updateTable("heartbeats").set({ has_left: 1 }).where("node", "=", this.#node).execute(),
    );
  }
}

async function addOutage(transaction: Kysely<Tables>, { from, to }: Outage): Promise<void> {
  await transaction.insertInto("outages").values({ began_at: from, ended_at: to }).execute();
  const kept = transaction
    .selectFrom("outages")
    .select("ended_at")
    .orderBy("ended_at", "desc")
    .limit(OUTAGES_KEPT);
  await transaction.deleteFrom("outages").where("ended_at", "not in", kept).execute();
}

async function readOutages(db: Kysely<Tables>): Promise<Outage[]> {
  const rows = await db.selectFrom("outages").selectAll().orderBy("began_at").orderBy("ended_at").execute();
  return rows.map((row) => ({ from: Number(row.began_at), to: Number(row.ended_at) }));
}
