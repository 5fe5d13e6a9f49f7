import type { Kysely } from "kysely";
import type { MatchStore, MatchSummary } from "../types.ts";
import type { Tables } from "./schema.ts";

/** Matches in a database that has been migrated. */
export function sqlMatchStore(db: Kysely<Tables>): MatchStore {
  return {
    save: ({ summary, notes, seq, lines }) =>
      db.transaction().execute(async (transaction) => {
        const appended = await transaction
          .insertInto("log")
          .values({ match_id: summary.id, seq, lines })
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirst();
        if (!appended.numInsertedOrUpdatedRows) return "conflict";
        const row = {
          updated_at: summary.updatedAt,
          summary: JSON.stringify(summary),
          notes: JSON.stringify(notes),
        };
        await transaction
          .insertInto("matches")
          .values({ id: summary.id, ...row })
          .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
          .execute();
        return "saved";
      }),

    async load(id) {
      // The log is read first. A save in between then shows as a conflict, and never as stale notes.
      const log = await db
        .selectFrom("log")
        .select("lines")
        .where("match_id", "=", id)
        .orderBy("seq")
        .execute();
      const row = await db
        .selectFrom("matches")
        .select(["summary", "notes"])
        .where("id", "=", id)
        .executeTakeFirst();
      if (!row) return undefined;
      const lines = log.map((batch) => batch.lines).join("");
      return { summary: JSON.parse(row.summary), notes: JSON.parse(row.notes), seq: log.length, lines };
    },

    async list() {
      const rows = await db.selectFrom("matches").select("summary").execute();
      const summaries: MatchSummary[] = rows.map(({ summary }) => JSON.parse(summary));
      return summaries.sort((a, b) => b.updatedAt - a.updatedAt || b.startedAt - a.startedAt);
    },

    async read(key) {
      const row = await db.selectFrom("settings").select("value").where("key", "=", key).executeTakeFirst();
      return row && JSON.parse(row.value);
    },

    async write(key, value) {
      const json = JSON.stringify(value);
      await db.transaction().execute((transaction) =>
        transaction
          .insertInto("settings")
          .values({ key, value: json })
          .onConflict((conflict) => conflict.column("key").doUpdateSet({ value: json }))
          .execute(),
      );
    },
  };
}
