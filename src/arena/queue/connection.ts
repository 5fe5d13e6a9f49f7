/** The queue is BullMQ's, in a schema of its own in a PostgreSQL database. */
import type { PostgresPoolConfig } from "bullmq";
import { version } from "../../../package.json";
import { describeDatabaseError } from "../../store/sql/errors.ts";
import { settingsFor } from "../../store/sql/postgres-settings.ts";
import { deleteLeftovers, type QueueClient } from "./leftovers.ts";

/** Another version's levels may play differently, so each version has its own queue. */
export const QUEUE_NAME = `matches-${version}`;
/** Few, as a database has a limit and a lab has many workers. */
const POOL_SIZE = 2;
/** How often to look for jobs left by a killed arena. It is infrequent because it reads every stored answer. */
const SWEEP_MS = 30_000;
/** What BullMQ tells a worker whose job was deleted in mid-play, as happens when a run is stopped. */
const JOB_HAS_GONE = /^(Missing key|could not renew lock) for job/;

interface Client extends QueueClient {
  readonly closing: Promise<void> | undefined;
  waitUntilReady(): Promise<unknown>;
  close(): Promise<void>;
  on(event: "error", listener: (error: Error) => void): unknown;
}

function unusable(error: unknown): Error {
  return new Error(`Cannot use the queue's database: ${describeDatabaseError(error)}.`);
}

export function connectionTo(url: string): PostgresPoolConfig {
  try {
    return {
      ...settingsFor(url),
      max: POOL_SIZE,
      schema: "rushambo_queue",
      migrate: true,
    } as PostgresPoolConfig;
  } catch (error) {
    throw unusable(error);
  }
}

/** Deletes what ended runs have left, now and for as long as the client is open. */
async function keepSweeping(client: Client): Promise<void> {
  // The next sweep makes up for one that fails.
  const sweep = (): Promise<void> => deleteLeftovers(client).catch(() => {});
  const timer = setInterval(() => (client.closing ? clearInterval(timer) : sweep()), SWEEP_MS).unref();
  await sweep();
}

/** Waits for a client to connect. Later errors go to `onError`. No message repeats the URL, which may hold a password. */
export async function connected<Each extends Client>(
  client: Each,
  onError: (message: string) => void,
): Promise<Each> {
  let isReady = false;
  client.on(
    "error",
    (error) => isReady && !JOB_HAS_GONE.test(error.message) && onError(describeOutage(error)),
  );
  try {
    await client.waitUntilReady();
  } catch (error) {
    await client.close().catch(() => {});
    throw unusable(error);
  }
  isReady = true;
  await keepSweeping(client);
  return client;
}

export function describeOutage(error: unknown): string {
  return `The queue's database fails: ${describeDatabaseError(error)}. Trying again.`;
}
