/** Kysely on PostgreSQL, and the channel on which the nodes that share it notify each other. */
import type { Socket } from "node:net";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Backend } from "./backend.ts";
import { migrate, type Tables } from "./schema.ts";

const CHANNEL = "rushambo";
const POOL_SIZE = 5;
/** A database that is away must show as a refusal, and not as a wait with no end. */
const CONNECT_MS = 3_000;
const SILENCE_MS = 10_000;

/** A broken connection also fails the query that uses it, which is where it is dealt with. */
function ignore(): void {}

/** Drops a connection that has gone silent, or every later query would wait behind the one that hangs. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.on("error", ignore);
    this.once("connect", () => {
      const socket = this.connection.stream as Socket;
      socket.setTimeout(SILENCE_MS, () => socket.destroy());
    });
  }
}

function settingsFor(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    fallback_application_name: "rushambo",
  };
}

export function openPostgres(url: string): Backend {
  const pool = new pg.Pool({
    ...settingsFor(url),
    max: POOL_SIZE,
    idleTimeoutMillis: SILENCE_MS / 2,
    Client,
  });
  pool.on("error", ignore);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    db,
    autocommits: true,
    transact: (work) => db.transaction().execute(work),
    unpack: (rows) => sql`json_array_elements(cast(${JSON.stringify(rows)} as json))`,
    skipLocked: (query) => query.forUpdate().skipLocked(),
    migrate: () => migrate(db),
    close: () => db.destroy(),
  };
}

/** Each payload must be shorter than 8,000 bytes. */
export async function notify(db: Kysely<Tables>, payloads: readonly string[]): Promise<void> {
  await sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(db);
}

/** Receives what `notify` sends, on a connection of its own. */
export class Listener {
  readonly #url: string;
  readonly #receive: (payload: string) => void;
  #client: pg.Client | undefined;

  constructor(url: string, receive: (payload: string) => void) {
    this.#url = url;
    this.#receive = receive;
  }

  /** Connects if need be, and checks that the database answers. */
  async ensureConnected(): Promise<void> {
    try {
      if (!this.#client) {
        this.#client = new Client(settingsFor(this.#url));
        await this.#client.on("notification", ({ payload }) => this.#receive(payload ?? "")).connect();
      }
      await this.#client.query(`listen ${CHANNEL}`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#client?.end().catch(ignore);
    this.#client = undefined;
  }
}
