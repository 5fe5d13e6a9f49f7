/** The queue is BullMQ's, in a schema of its own in a PostgreSQL database. */
import type { PostgresPoolConfig } from "bullmq";
import { version } from "../../../package.json";
import { describeDatabaseError } from "../../store/sql/errors.ts";
import { settingsFor } from "../../store/sql/postgres.ts";

/** Another version's levels may play differently, so each version has its own queue. */
export const QUEUE_NAME = `matches-${version}`;
/** Few, as a database has a limit and a lab has many workers. */
const POOL_SIZE = 2;

interface Client {
  waitUntilReady(): Promise<unknown>;
  close(): Promise<void>;
  on(event: "error", listener: (error: Error) => void): unknown;
}

export function connectionTo(url: string): PostgresPoolConfig {
  const { connectionString, connectionTimeoutMillis } = settingsFor(url);
  return {
    connectionString,
    connectionTimeoutMillis,
    max: POOL_SIZE,
    schema: "rushambo_queue",
    migrate: true,
  };
}

/** Waits for a client to connect. Later errors go to `onError`. No message repeats the URL, which may hold a password. */
export async function connected<Each extends Client>(
  client: Each,
  onError: (message: string) => void,
): Promise<Each> {
  let isReady = false;
  client.on("error", (error) => isReady && onError(describeOutage(error)));
  try {
    await client.waitUntilReady();
    isReady = true;
    return client;
  } catch (error) {
    await client.close().catch(() => {});
    throw new Error(`Cannot use the queue's database: ${describeDatabaseError(error)}.`);
  }
}

export function describeOutage(error: unknown): string {
  return `The queue's database fails: ${describeDatabaseError(error)}. Trying again.`;
}
