/** Time during which PostgreSQL or another node is away never counts against a player. */
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { newPostgresUrl } from "../support/database.ts";
import { annToMove, CLOCK_MS, expectStillInTime, OUTAGE_MS, OUTAGES } from "../support/duels.ts";
import { startProxy } from "../support/faults.ts";
import { query } from "../support/postgres.ts";
import { serve } from "../support/server.ts";
import { call, startDuel } from "../support/sockets.ts";

it.each(Object.entries(OUTAGES))(
  "a server that is %s costs its player no time at another node",
  async (_, outage) => {
    const args = ["--database", await newPostgresUrl()];
    const [first, second] = await Promise.all([serve(args), serve(args)]);
    const duel = await annToMove(first, second);
    await outage(first);
    await expectStillInTime(first, duel);
  },
);

it("a frozen PostgreSQL costs nobody time, and the sockets are told the new deadline", async () => {
  const proxy = await startProxy(await newPostgresUrl());
  const server = await serve(["--database", proxy.url]);
  const duel = await annToMove(server);
  proxy.freeze();
  const [health] = await Promise.all([call(server, "/healthz"), sleep(OUTAGE_MS)]);
  expect(health.status).toBe(503);
  proxy.thaw();
  await expect
    .poll(() => duel.ann.heard.findLast(({ type }) => type === "clock").timeMs)
    .toBeGreaterThan(CLOCK_MS);
  await expectStillInTime(server, duel);
});

it("a node that is cut off before its COMMIT does not hold the others up for good", async () => {
  const url = await newPostgresUrl();
  const proxy = await startProxy(url);
  const [first, second] = await Promise.all([serve(["--database", proxy.url]), serve(["--database", url])]);
  const { ann, bob } = await startDuel(first, { game: "rps" }, second);
  const isCut = proxy.cutAt(/insert into results/);
  ann.send({ type: "resign" });
  await isCut;
  await first.kill();
  await expect.poll(() => bob.move(0, "rock")).toEqual({ type: "ack", step: 0 });
  const blocked = "select from pg_stat_activity where wait_event_type = 'Lock'";
  await expect.poll(() => query(url, blocked)).toEqual([]);
});
