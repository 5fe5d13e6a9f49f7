import type { Kysely } from "kysely";
import type { MatchStore, MatchSummary } from "../types.ts";
import type { Tables } from "./schema.ts";
import { parseNotes, parseSummary, parseValue } from "./stored-json.ts";

/** Makes a damaged summary anew from its match's record, if that can be read. */
export type Recover = (
  lines: string,
  details: Pick<MatchSummary, "id" | "startedAt" | "updatedAt">,
) => MatchSummary | undefined;

type Row = Omit<Tables["matches"], "notes">;

/** How many of the latest matches are tried before all are listed. */
const FIRST_LOOKS = [100, 2000];

/** Matches in a database that has their tables. Read in a transaction, so that a log and its notes agree. */
export function sqlMatchStore(db: Kysely<Tables>, recover?: Recover): MatchStore {
  async function logOf(id: string): Promise<string[]> {
    const log = await db
      .selectFrom("log")
      .select("lines")
      .where("match_id", "=", id)
      .orderBy("seq")
      .execute();
    return log.map(({ lines }) => lines);
  }

  async function recovered({ id, updated_at: time }: Row): Promise<MatchSummary | undefined> {
    return recover?.((await logOf(id)).join(""), { id, startedAt: time, updatedAt: time });
  }

  async function summariesOf(rows: readonly Row[]): Promise<MatchSummary[]> {
    const summaries: MatchSummary[] = [];
    for (const row of rows) {
      const summary = parseSummary(row.summary) ?? (await recovered(row));
      if (summary) summaries.push(summary);
    }
    return summaries.sort((a, b) => b.updatedAt - a.updatedAt || b.startedAt - a.startedAt);
  }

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
      const log = await logOf(id);
      const row = await db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst();
      const [summary] = await summariesOf(row ? [row] : []);
      return (
        row && summary && { summary, notes: parseNotes(row.notes), seq: log.length, lines: log.join("") }
      );
    },

    async list(isEnough) {
      const all = db.selectFrom("matches").select(["id", "updated_at", "summary"]);
      for (const count of isEnough ? FIRST_LOOKS : []) {
        const latest = db.selectFrom("matches").select("id").orderBy("updated_at", "desc").limit(count);
        const rows = await all.where("id", "in", latest).execute();
        const summaries = await summariesOf(rows);
        if (rows.length < count || isEnough?.(summaries)) return summaries;
      }
      return summariesOf(await all.execute());
    },

    async read(key) {
      const row = await db.selectFrom("settings").select("value").where("key", "=", key).executeTakeFirst();
      return row && parseValue(row.value);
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
