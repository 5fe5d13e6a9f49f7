/** The tables, and the migrations that make them. Both suit SQLite and PostgreSQL alike. */
import { type Kysely, type Migration, Migrator } from "kysely";
import { Refused } from "../../core/result.ts";

export interface Tables {
  /** `summary` and `notes` are JSON. */
  matches: { id: string; updated_at: number; summary: string; notes: string };
  /** A match's record, in the batches of lines in which it was saved. */
  log: { match_id: string; seq: number; lines: string };
  /** `value` is JSON. */
  settings: { key: string; value: string };
  /** A server's matches, for counting, expiry and clocks that nobody watches. All else about them is in `log`. */
  rooms: { id: string; opener: string; is_open: number; expires_at: number; check_at: number | null };
  /** Finished matches that have yet to be consumed. `outcome` is JSON. */
  results: { match_id: string; outcome: string; tournament: string | null };
  /** `terms` and `state` are JSON. `version` counts the changes, and `wake_at` is when one is due by the clock. */
  tournaments: {
    id: string;
    opener: string;
    organiser_key: string;
    terms: string;
    state: string;
    version: number;
    is_open: number;
    wake_at: number | null;
    expires_at: number;
  };
  /** A tournament's matches. `first` and `second` are the entrants in the two seats, and `ranks` is JSON. */
  pairings: {
    tournament: string;
    number: number;
    match_id: string;
    round: number;
    first: number;
    second: number;
    ranks: string | null;
  };
  /** The entrants who are connected to each node, as JSON. */
  lobbies: { tournament: string; node: string; entrants: string; seen_at: number };
  /** When each server last showed that it was taking moves. */
  heartbeats: { node: string; beat_at: number; has_left: number };
  /** Times during which a server was not. They count on no clock. */
  outages: { began_at: number; ended_at: number };
  /** The servers that share a PostgreSQL database. `seen_at` is in seconds, by the database's clock. */
  nodes: { id: string; seen_at: number };
  /** Who is connected to which node. `seats` has a bit for each. */
  presence: { match_id: string; node: string; seats: number };
  /** Links between a person's devices. `id` is the hash of a link's token, and `bytes` what its blobs count for. */
  links: { id: string; opener: string; bytes: number; is_revoked: number; expires_at: number };
  /** What the devices of a link have stored, encrypted. `bytes` is what a blob counts for. */
  blobs: { link: string; name: string; bytes: number; data: Uint8Array };
}

/** A released migration never changes: a new shape is a new migration, with a later name. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  "001-matches": {
    async up(db) {
      await db.schema
        .createTable("matches")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("updated_at", "bigint", (column) => column.notNull())
        .addColumn("summary", "text", (column) => column.notNull())
        .addColumn("notes", "text", (column) => column.notNull())
        .execute();
      await db.schema
        .createTable("log")
        .addColumn("match_id", "text", (column) => column.notNull())
        .addColumn("seq", "integer", (column) => column.notNull())
        .addColumn("lines", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("log_key", ["match_id", "seq"])
        .execute();
      await db.schema
        .createTable("settings")
        .addColumn("key", "text", (column) => column.primaryKey())
        .addColumn("value", "text", (column) => column.notNull())
        .execute();
    },
  },
  "002-rooms": {
    async up(db) {
      await db.schema
        .createTable("rooms")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("opener", "text", (column) => column.notNull())
        .addColumn("is_open", "integer", (column) => column.notNull())
        .addColumn("expires_at", "bigint", (column) => column.notNull())
        .execute();
      await db.schema.createIndex("rooms_open").on("rooms").columns(["is_open", "opener"]).execute();
      await db.schema.createIndex("rooms_expiry").on("rooms").column("expires_at").execute();
      await db.schema
        .createTable("nodes")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("seen_at", "bigint", (column) => column.notNull())
        .execute();
      await db.schema
        .createTable("presence")
        .addColumn("match_id", "text", (column) => column.notNull())
        .addColumn("node", "text", (column) => column.notNull())
        .addColumn("seats", "integer", (column) => column.notNull())
        .addPrimaryKeyConstraint("presence_key", ["match_id", "node"])
        .execute();
    },
  },
  "003-results": {
    async up(db) {
      await db.schema
        .createTable("results")
        .addColumn("match_id", "text", (column) => column.primaryKey())
        .addColumn("outcome", "text", (column) => column.notNull())
        .execute();
      await db.schema.alterTable("rooms").addColumn("check_at", "bigint").execute();
      await db.schema.createIndex("rooms_check").on("rooms").column("check_at").execute();
      // Any open match may have a clock, so each is checked once.
      await db.updateTable("rooms").set({ check_at: 0 }).where("is_open", "=", 1).execute();
    },
  },
  "004-uptime": {
    async up(db) {
      await db.schema
        .createTable("heartbeats")
        .addColumn("node", "text", (column) => column.primaryKey())
        .addColumn("beat_at", "bigint", (column) => column.notNull())
        .addColumn("has_left", "integer", (column) => column.notNull())
        .execute();
      await db.schema
        .createTable("outages")
        .addColumn("began_at", "bigint", (column) => column.notNull())
        .addColumn("ended_at", "bigint", (column) => column.notNull())
        .execute();
    },
  },
  "005-tournaments": {
    async up(db) {
      await db.schema
        .createTable("tournaments")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("opener", "text", (column) => column.notNull())
        .addColumn("organiser_key", "text", (column) => column.notNull())
        .addColumn("version", "integer", (column) => column.notNull())
        .addColumn("is_open", "integer", (column) => column.notNull())
        .addColumn("wake_at", "bigint")
        .addColumn("expires_at", "bigint", (column) => column.notNull())
        .addColumn("terms", "text", (column) => column.notNull())
        .addColumn("state", "text", (column) => column.notNull())
        .execute();
      await db.schema
        .createIndex("tournaments_open")
        .on("tournaments")
        .columns(["is_open", "opener"])
        .execute();
      await db.schema.createIndex("tournaments_wake").on("tournaments").column("wake_at").execute();
      await db.schema.createIndex("tournaments_expiry").on("tournaments").column("expires_at").execute();
      await db.schema
        .createTable("pairings")
        .addColumn("tournament", "text", (column) => column.notNull())
        .addColumn("number", "integer", (column) => column.notNull())
        .addColumn("match_id", "text", (column) => column.notNull())
        .addColumn("round", "integer", (column) => column.notNull())
        .addColumn("first", "integer", (column) => column.notNull())
        .addColumn("second", "integer", (column) => column.notNull())
        .addColumn("ranks", "text")
        .addPrimaryKeyConstraint("pairings_key", ["tournament", "number"])
        .execute();
      await db.schema
        .createTable("lobbies")
        .addColumn("tournament", "text", (column) => column.notNull())
        .addColumn("node", "text", (column) => column.notNull())
        .addColumn("entrants", "text", (column) => column.notNull())
        .addColumn("seen_at", "bigint", (column) => column.notNull())
        .addPrimaryKeyConstraint("lobbies_key", ["tournament", "node"])
        .execute();
      await db.schema.alterTable("results").addColumn("tournament", "text").execute();
      await db.schema.createIndex("results_tournament").on("results").column("tournament").execute();
    },
  },
  "006-links": {
    async up(db) {
      await db.schema
        .createTable("links")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("opener", "text", (column) => column.notNull())
        .addColumn("bytes", "bigint", (column) => column.notNull())
        .addColumn("is_revoked", "integer", (column) => column.notNull())
        .addColumn("expires_at", "bigint", (column) => column.notNull())
        .execute();
      await db.schema.createIndex("links_opener").on("links").column("opener").execute();
      await db.schema.createIndex("links_expiry").on("links").columns(["is_revoked", "expires_at"]).execute();
      await db.schema
        .createTable("blobs")
        .addColumn("link", "text", (column) => column.notNull())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("bytes", "integer", (column) => column.notNull())
        .addColumn("data", "bytea", (column) => column.notNull())
        .addPrimaryKeyConstraint("blobs_key", ["link", "name"])
        .execute();
    },
  },
};

/** The migrations that have been run; none if the database is new. It writes nothing. */
async function migrationsRun(db: Kysely<Tables>): Promise<string[]> {
  const table = db.withTables<{ kysely_migration: { name: string } }>().selectFrom("kysely_migration");
  try {
    return (await table.select("name").execute()).map(({ name }) => name);
  } catch (error) {
    if (/no such table|relation .* does not exist/.test(String(error))) return [];
    throw error;
  }
}

/** The same, but a database from a later release is refused. */
async function knownMigrationsRun(db: Kysely<Tables>): Promise<string[]> {
  const run = await migrationsRun(db);
  if (run.some((name) => !MIGRATIONS[name])) {
    throw new Refused({ code: "newer", message: "it was made by a newer version of Rushambo" });
  }
  return run;
}

/** Whether saved matches can be read as the database stands. Only the first migration shapes their tables. */
export async function hasMatches(db: Kysely<Tables>): Promise<boolean> {
  return (await knownMigrationsRun(db)).length > 0;
}

/**
 * Brings the database up to date. Programs that start together take turns, under the database's lock.
 * On PostgreSQL, `schema` keeps Kysely from taking the tables of an instance in another schema for its own.
 */
export async function migrate(db: Kysely<Tables>, schema?: string): Promise<void> {
  if ((await knownMigrationsRun(db)).length === Object.keys(MIGRATIONS).length) return;
  const { error } = await new Migrator({
    db,
    migrationTableSchema: schema,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (error) throw error;
}
