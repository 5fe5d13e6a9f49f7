import { type Kysely, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { MatchSearch, MatchStore, MatchSummary, SavedMatch } from "../types.ts";
import type { Tables } from "./schema.ts";
import { parseNotes, parseSeating, parseSummary, parseValue } from "./stored-json.ts";

/** Makes a damaged summary anew from its match's record, if that can be read. */
export type Recover = (
  lines: string,
  details: Pick<MatchSummary, "id" | "startedAt" | "updatedAt">,
) => MatchSummary | undefined;

type Row = Omit<Tables["matches"], "notes">;

const ROW = ["id", "updated_at", "summary"] as const;
/** A regular player's matches are among the latest, so these are searched before the rest. */
const SEARCHED_FIRST = 500;

/** A field of the summary, or null if that is damaged. */
const field = <Value>(name: keyof MatchSummary): RawBuilder<Value | null> =>
  sql`iif(json_valid(summary), summary ->> ${name}, null)`;

/** Who played, as one text, which is empty if the summary is damaged. */
const SEATING = sql<string>`iif(json_valid(summary), json_array(summary -> 'players', summary -> 'playerIds'), '')`;

/** SQLite cannot compare names as they are compared here, so each distinct group of players is tested once. */
async function find(
  among: SelectQueryBuilder<Tables, "matches", object>,
  search: MatchSearch,
): Promise<Row[]> {
  const groups = await among.select(SEATING.as("json")).distinct().execute();
  const accepted = groups.map(({ json }) => json).filter((json) => search.accepts(parseSeating(json)));
  if (accepted.length === 0) return [];
  return among
    .select(ROW)
    .where(SEATING, "in", sql<string>`(select value from json_each(${JSON.stringify(accepted)}))`)
    .where(field("game"), "=", search.game)
    .where(field("steps"), ">", 0)
    .orderBy("updated_at", "desc")
    .limit(search.count)
    .execute();
}

async function append(
  transaction: Kysely<Tables>,
  { summary, notes, seq, lines, isWhole }: SavedMatch,
): Promise<"saved" | "conflict"> {
  const log = transaction.selectFrom("log").select("seq").where("match_id", "=", summary.id);
  if (seq > 0 && !(await log.where("seq", "=", seq - 1).executeTakeFirst())) return "conflict";
  const appended = await transaction
    .insertInto("log")
    .values({ match_id: summary.id, seq, lines })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!appended.numInsertedOrUpdatedRows) return "conflict";
  if (isWhole)
    await transaction
      .updateTable("log")
      .set({ lines: "" })
      .where("match_id", "=", summary.id)
      .where("seq", "<", seq)
      .execute();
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
}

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
    save: (update) => db.transaction().execute((transaction) => append(transaction, update)),

    saveAll: (updates) =>
      db.transaction().execute(async (transaction) => {
        const results: ("saved" | "conflict")[] = [];
        for (const update of updates) results.push(await append(transaction, update));
        return results;
      }),

    async load(id) {
      const log = await logOf(id);
      const row = await db.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirst();
      const [summary] = await summariesOf(row ? [row] : []);
      return (
        row && summary && { summary, notes: parseNotes(row.notes), seq: log.length, lines: log.join("") }
      );
    },

    remove: (id) =>
      db.transaction().execute(async (transaction) => {
        await transaction.deleteFrom("log").where("match_id", "=", id).execute();
        await transaction.deleteFrom("matches").where("id", "=", id).execute();
      }),

    async list(search) {
      const all = db.selectFrom("matches");
      if (!search) return summariesOf(await all.select(ROW).execute());
      const latest = all.select("id").orderBy("updated_at", "desc").limit(SEARCHED_FIRST);
      const rows = await find(all.where("id", "in", latest), search);
      return summariesOf(rows.length === search.count ? rows : await find(all, search));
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
