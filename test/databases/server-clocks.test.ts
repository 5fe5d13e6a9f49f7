/** Time during which a move could not be taken never counts. Real servers, stopped for longer than the clock. */
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { PATIENCE } from "../support/command.ts";
import { startProxy } from "../support/faults.ts";
import { startLocalServer } from "../support/local-server.ts";
import { type Postgres, query, startPostgres } from "../support/postgres.ts";
import { serve } from "../support/server.ts";
import { call, join, openMatch, openSocket, startDuel, takeSeat } from "../support/sockets.ts";

const CLOCK_MS = 2_500;
const OUTAGE_MS = 3_500;
const DUEL = { game: "rps", clockMs: CLOCK_MS };

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

/** Bob has thrown, and Ann's time is running. */
async function annToMove(first, second = first) {
  const duel = await startDuel(first, DUEL, second);
  expect(await duel.bob.move(0, "paper")).toMatchObject({ type: "ack" });
  return duel;
}

/** Ann comes back as a client does, a while after the server. */
async function expectStillInTime(server, { id, tokens }) {
  await sleep(1_500);
  const ann = await join(server, id, tokens[0]);
  expect(await ann.move(0, "rock")).toEqual({ type: "ack", step: 0 });
  return ann;
}

const OUTAGES = {
  async killed(server) {
    await server.kill();
    await sleep(OUTAGE_MS);
    await server.restart();
  },
  async stopped({ run: { child } }) {
    onTestFinished(() => void child.kill("SIGCONT"));
    child.kill("SIGSTOP");
    await sleep(OUTAGE_MS);
    child.kill("SIGCONT");
  },
};

describe.each(Object.entries(OUTAGES))("a server that is %s", (_, outage) => {
  it.each(["SQLite", "PostgreSQL"])(
    "costs nobody time on %s, and the clock then runs as before",
    async (kind) => {
      const server = await serve(kind === "SQLite" ? [] : ["--database", await postgres.newDatabase()]);
      const duel = await annToMove(server);
      await outage(server);
      const ann = await expectStillInTime(server, duel);
      await ann.move(1, "rock");
      expect(await ann.next("end")).toMatchObject({ ranks: [0, 1], reason: "time" });
    },
  );

  it("costs its player no time at another node", async () => {
    const args = ["--database", await postgres.newDatabase()];
    const [first, second] = await Promise.all([serve(args), serve(args)]);
    const duel = await annToMove(first, second);
    await outage(first);
    await expectStillInTime(first, duel);
  });
});

it("a frozen PostgreSQL costs nobody time, and the sockets are told the new deadline", async () => {
  const proxy = await startProxy(await postgres.newDatabase());
  const server = await serve(["--database", proxy.url]);
  const duel = await annToMove(server);
  proxy.freeze();
  const [health] = await Promise.all([call(server, "/healthz"), sleep(OUTAGE_MS)]);
  expect(health.status).toBe(503);
  proxy.thaw();
  await expect
    .poll(() => duel.ann.heard.findLast(({ type }) => type === "clock").timeMs, PATIENCE)
    .toBeGreaterThan(CLOCK_MS);
  await expectStillInTime(server, duel);
});

it("a node that is cut off before its COMMIT does not hold the others up for good", async () => {
  const url = await postgres.newDatabase();
  const proxy = await startProxy(url);
  const [first, second] = await Promise.all([serve(["--database", proxy.url]), serve(["--database", url])]);
  const { ann, bob } = await startDuel(first, { game: "rps" }, second);
  const isCut = proxy.cutAt(/insert into results/);
  ann.send({ type: "resign" });
  await isCut;
  await first.kill();
  await expect.poll(() => bob.move(0, "rock"), PATIENCE).toEqual({ type: "ack", step: 0 });
  const blocked = "select from pg_stat_activity where wait_event_type = 'Lock'";
  await expect.poll(() => query(url, blocked), PATIENCE).toEqual([]);
});

it("the clock starts only when each player has seen the full match", async () => {
  const server = await startLocalServer();
  const id = await openMatch(server, { game: "rps", clockMs: 200 });
  const ann = await openSocket(server, id);
  ann.send({ type: "join", token: await takeSeat(server, id, "Ann") });
  ann.send({ type: "visibility", visible: false });
  await ann.next("presence");
  const bob = await join(server, id, await takeSeat(server, id, "Bob"));
  expect(await bob.next("clock")).toEqual({ type: "clock", timeMs: 200, running: false });
  await bob.move(0, "rock");
  await sleep(1_500);
  expect((await call(server, `/api/matches/${id}`)).body.status).toBe("playing");
  ann.send({ type: "visibility", visible: true });
  expect(await bob.next("clock")).toMatchObject({ running: true });
  expect(await bob.next("end")).toMatchObject({ ranks: [1, 0], reason: "time" });
});

describe("PostgreSQL as it is found", () => {
  it("is refused unless its encoding is UTF-8", async () => {
    const url = await postgres.newDatabase();
    await query(url, "create database latin encoding 'LATIN1' template template0");
    const database = { postgres: url.replace(/test_\w+$/, "latin") };
    await expect(startLocalServer({ database })).rejects.toThrow("its encoding is LATIN1");
  });

  it("holds an instance in each of two schemas", async () => {
    const url = await postgres.newDatabase();
    await query(url, "create schema second");
    const first = await startLocalServer({ database: { postgres: url } });
    const second = await startLocalServer({
      database: { postgres: `${url}?options=-c%20search_path%3Dsecond` },
    });
    const path = `/api/matches/${await openMatch(second, { game: "rps" })}`;
    expect([(await call(first, path)).status, (await call(second, path)).status]).toEqual([404, 200]);
  });
});
