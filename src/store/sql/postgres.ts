/** Kysely on PostgreSQL, and the channel on which the nodes that share it notify each other. */
import type { Socket } from "node:net";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresAdapter,
  PostgresDriver,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
} from "kysely";
import pg from "pg";
import { at } from "../../core/lists.ts";
import type { Backend } from "./backend.ts";
import { settingsFor } from "./postgres-settings.ts";
import { migrate, type Tables } from "./schema.ts";

const CHANNEL = "rushambo";
const POOL_SIZE = 5;
const SILENCE_MS = 10_000;
/**
 * PostgreSQL ends the transaction of a node that was cut off, whose locks would hold up every other node.
 * It is set for each transaction, because PgBouncer refuses it as a setting of the connection.
 */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = '5s'";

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

class TimeLimitedDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(BEGIN));
  }
}

async function checkAndMigrate(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ encoding: string; schema: string | null }>`
    select current_setting('server_encoding') as encoding, current_schema() as schema`.execute(db);
  const { encoding, schema } = at(rows, 0);
  if (encoding !== "UTF8")
    throw new Error(
      `its encoding is ${encoding}, which cannot hold every name. Make one with: createdb --encoding=UTF8 --template=template0`,
    );
  if (schema === null) throw new Error("no schema on its search_path exists");
  await migrate(db, schema);
}

export function openPostgres(url: string): Backend {
  const pool = new pg.Pool({
    ...settingsFor(url),
    max: POOL_SIZE,
    idleTimeoutMillis: SILENCE_MS / 2,
    Client,
  });
  pool.on("error", ignore);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new TimeLimitedDriver({ pool }),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (each) => new PostgresIntrospector(each),
    },
  });
  return {
    db,
    autocommits: true,
    transact: (work) => db.transaction().execute(work),
    unpack: (rows) => sql`json_array_elements(cast(${JSON.stringify(rows)} as json))`,
    locking: (query, ifHeld) => (ifHeld === "skip" ? query.forUpdate().skipLocked() : query.forUpdate()),
    migrate: () => checkAndMigrate(db),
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
