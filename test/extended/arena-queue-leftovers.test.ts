import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createPostgresBackend, Queue, QueueEvents } from "bullmq";
import { expect, onTestFinished, test, vi } from "vitest";
import { connected, connectionTo, QUEUE_NAME } from "../../src/arena/queue/connection.ts";
import { User } from "../support/command.ts";
import { newPostgresUrl } from "../support/database.ts";
import { query } from "../support/postgres.ts";

const SHORT = "arena rps easy medium --matches 8 --seed short".split(" ");
const ENDLESS = "arena rps hard medium --throws 200 --matches 100000 --seed endless".split(" ");

/** Every row that tells of a job. */
const tracesIn = (url: string) =>
  query(
    url,
    `select id from rushambo_queue.job union all select job_id from rushambo_queue.job_log
     union all select data ->> 'jobId' from rushambo_queue.event where data ? 'jobId' order by 1`,
  );

async function startWorker(url: string) {
  const worker = new User().start(["worker", "--queue", url, "--jobs", "1"]);
  await expect.poll(() => worker.seen.stderr).toMatch("Waiting for matches");
  return worker;
}

/** An arena that has had some answers, and has far to go. */
async function startEndless(url: string) {
  const user = new User();
  const arena = user.start([...ENDLESS, "--queue", url, "--records", "out", "--jobs", "2"]);
  const out = join(user.folder, "out");
  await expect.poll(() => existsSync(out) && readdirSync(out).length > 2).toBe(true);
  return arena;
}

/** An arena that has no worker, and whose one job waits. */
async function startWaiting(url: string, seed: string) {
  const arena = new User().start([...SHORT, "--seed", seed, "--queue", url, "--jobs", "1", "--json"]);
  await expect.poll(() => seedsIn(url)).toContain(seed);
  return arena;
}

async function seedsIn(url: string) {
  const rows = await query(url, "select data -> 'conditions' ->> 'seed' as seed from rushambo_queue.job");
  return rows.map(({ seed }) => seed);
}

async function openClient(Kind, name: string, url: string) {
  const client = await connected(
    new Kind(name, { connection: connectionTo(url) }, createPostgresBackend),
    () => {},
  );
  onTestFinished(() => client.close());
  return client;
}

test.each(["", "?options=-c%20search_path%3Dpublic"])(
  "a finished run leaves nothing, on URL%s",
  async (options) => {
    const url = (await newPostgresUrl()) + options;
    await startWorker(url);
    const report = await new User().json([...SHORT, "--queue", url, "--records", "out"]);
    expect([report.played, await tracesIn(url)]).toEqual([8, []]);
  },
);

test("a stopped run leaves nothing, even of the batch in play, and its worker goes on without complaint", async () => {
  const url = await newPostgresUrl();
  const worker = await startWorker(url);
  const arena = await startEndless(url);
  arena.child.kill("SIGINT");
  await arena.ended;
  expect(await tracesIn(url)).toEqual([]);
  await new User().json([...SHORT, "--queue", url]);
  expect(worker.seen.stderr).not.toMatch("fails");
});

test("a failed run leaves nothing", async () => {
  const url = await newPostgresUrl();
  const arena = await startWaiting(url, "doomed");
  await query(url, "update rushambo_queue.job set data = data - 'bots'");
  await startWorker(url);
  expect(await arena.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("A worker failed") });
  expect(await tracesIn(url)).toEqual([]);
});

test("what a killed arena left is deleted by a client that stays connected", async () => {
  const url = await newPostgresUrl();
  await startWorker(url);
  const arena = await startEndless(url);
  vi.useFakeTimers({ toFake: ["setInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  await openClient(Queue, QUEUE_NAME, url);
  arena.child.kill("SIGKILL");
  await arena.ended;
  expect(await tracesIn(url)).not.toEqual([]);
  await expect.poll(() => vi.advanceTimersToNextTimer() && tracesIn(url)).toEqual([]);
});

test("an arena deletes its own jobs and a killed arena's, and spares those of one that runs", async () => {
  const url = await newPostgresUrl();
  const living = await startWaiting(url, "living");
  const before = await tracesIn(url);
  const killed = await startWaiting(url, "killed");
  killed.child.kill("SIGKILL");
  await killed.ended;
  const stopped = await startWaiting(url, "stopped");
  expect(await seedsIn(url)).not.toContain("killed");
  stopped.child.kill("SIGINT");
  await stopped.ended;
  expect(await tracesIn(url)).toEqual(before);
  await startWorker(url);
  expect(JSON.parse((await living.ended).stdout)).toMatchObject({ finished: true, played: 8 });
});

test("another version's queue is emptied too, once no arena listens to it", async () => {
  const url = await newPostgresUrl();
  const listener = await openClient(QueueEvents, "matches-0.1.0", url);
  const queue = await openClient(Queue, "matches-0.1.0", url);
  await queue.add("batch", { conditions: { seed: "old" } }, { jobId: "abc-0" });
  await startWorker(url);
  expect(await seedsIn(url)).toEqual(["old"]);
  await listener.close();
  await startWorker(url);
  expect(await tracesIn(url)).toEqual([]);
});
