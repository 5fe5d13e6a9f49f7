/**
 * Deletes what ended runs left in the queue: jobs hold the seed, and events hold records. It is SQL on BullMQ's
 * tables, because BullMQ can delete neither a job that is being played nor the events of one job.
 */
import type { PostgresQueueBackend } from "bullmq";

const RUN_PREFIX = "rushambo-run:";

export interface QueueClient {
  /** The name of its queue. */
  readonly name: string;
  getBackend(): PostgresQueueBackend;
}

/**
 * The name of an arena's database connections. A run counts as alive while one is open, so killing the arena
 * ends the run.
 */
export function connectionNameOf(run: string): string {
  return RUN_PREFIX + run;
}

export function jobIdOf(run: string, serial: number): string {
  return `${run}-${serial}`;
}

/**
 * Arenas of other versions may not name their connections, so their whole queue is kept while one is
 * listening for events.
 */
function deletion(table: string, jobId: string): string {
  return `delete from ${table} where not exists (
    select from pg_stat_activity
    where datname = current_database() and application_name <> $1 and (
      application_name = '${RUN_PREFIX}' || split_part(${jobId}, '-', 1)
      or (queue <> $2 and application_name = queue || ':qe')))`;
}

/** `endingRun` counts as ended, though it is still connected. */
export async function deleteLeftovers(client: QueueClient, endingRun = ""): Promise<void> {
  const { pool } = client.getBackend().connection;
  const values = [connectionNameOf(endingRun), client.name];
  // Jobs go first, with their logs: once a job has gone, no worker can add an event about it.
  await pool.query(deletion("job", "id"), values);
  await pool.query(deletion("event", "data ->> 'jobId'"), values);
}
