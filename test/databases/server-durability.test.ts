/** Real processes on both real databases, killed and starved. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { range } from "../../src/core/lists.ts";
import { openSqlite } from "../../src/store/sql/sqlite.ts";
import { PATIENCE, scratchFolder, User } from "../support/command.ts";
import { startLocalServer } from "../support/local-server.ts";
import { type Postgres, query, startPostgres } from "../support/postgres.ts";
import { serve } from "../support/server.ts";
import { type Client, call, join, metricOf, openMatch, recordOf, startDuel } from "../support/sockets.ts";

const OPTIONS = ["rock", "paper", "scissors"];
const LONG_DUEL = { game: "rps", config: { throws: 10_000 } };
const moveFor = (step: number, seat: number) => OPTIONS[(step * (seat + 1)) % 3] as string;

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

/** Answers every turn until the socket closes. */
async function keepMoving(client: Client, seat: number): Promise<void> {
  for (;;) {
    const turn = await client.next("turn").catch(() => undefined);
    if (!turn) return;
    client.send({ type: "move", step: turn.step, move: moveFor(turn.step, seat) });
  }
}

const acksOf = ({ heard }: Client) => heard.filter(({ type }) => type === "ack").map(({ step }) => step);

async function twoNodes() {
  const url = await postgres.newDatabase();
  // Together, so that they also race to migrate.
  const [first, second] = await Promise.all([serve(["--database", url]), serve(["--database", url])]);
  return { url, first, second };
}

describe.each(["SQLite", "PostgreSQL"])("on %s", (kind) => {
  const flags = async () => (kind === "SQLite" ? [] : ["--database", await postgres.newDatabase()]);

  it("every move that was acknowledged or shown is there exactly once after kill -9", async () => {
    const server = await serve(await flags());
    const duels = await Promise.all(range(8).map(() => startDuel(server, LONG_DUEL)));
    const playing = duels.flatMap(({ ann, bob }) => [keepMoving(ann, 0), keepMoving(bob, 1)]);
    await expect
      .poll(() => Math.min(...duels.map(({ ann }) => acksOf(ann).length)), PATIENCE)
      .toBeGreaterThan(10);
    await server.kill();
    await Promise.all(playing);
    await server.restart();
    for (const { id, tokens, ann, bob } of duels) {
      const back = await join(server, id, tokens[0]);
      const last = acksOf(ann).at(-1);
      expect(await back.move(last, moveFor(last, 0))).toEqual({ type: "ack", step: last });
      expect(back.heard[1].events.length).toBeGreaterThanOrEqual(
        bob.heard.flatMap(({ events = [] }) => events).length,
      );
      back.send({ type: "resign" });
      await back.next("end");
      const record = await recordOf(server, id);
      for (const [seat, client] of [ann, bob].entries()) {
        const moves = record.filter((line) => line.seat === seat && line.move);
        expect(moves).toEqual(range(moves.length).map((step) => ({ step, seat, move: moveFor(step, seat) })));
        expect(moves.length - acksOf(client).length).toBeOneOf([0, 1]);
      }
    }
  });

  it("one of many who race for the last seat gets it, across two servers", async () => {
    const [args, user] = [await flags(), new User()];
    const servers = await Promise.all([serve(args, user), serve(args, user)]);
    for (const _ of range(5)) {
      const seats = `/api/matches/${await openMatch(servers[0], { game: "rps" })}/seats`;
      await call(servers[1], seats, { name: "Ann" });
      const racers = servers.flatMap((server) => range(4).map(() => call(server, seats, { name: "Bob" })));
      expect((await Promise.all(racers)).map(({ status }) => status).sort()).toEqual([
        201,
        ...Array(7).fill(409),
      ]);
    }
  });

  it("a clock runs out with nobody connected, and one server counts the result once", async () => {
    const database =
      kind === "SQLite"
        ? { file: joinPath(scratchFolder(), "server.db") }
        : { postgres: await postgres.newDatabase() };
    const options = { database, limits: { sweepMs: 100 } };
    const servers = [await startLocalServer(options), await startLocalServer(options)];
    const { ann, bob } = await startDuel(servers[0], { game: "rps", clockMs: 1_000 });
    for (const { socket } of [ann, bob]) socket.close();
    const counted = async () => {
      const counts = servers.map((server) => metricOf(server, 'matches_finished_total{reason="time"}'));
      return (await Promise.all(counts)).filter(Boolean);
    };
    await expect.poll(counted, PATIENCE).toEqual([1]);
    await sleep(500);
    expect(await counted()).toEqual([1]);
  });

  it("SIGTERM answers what it has taken, says goodbye and exits cleanly", async () => {
    const server = await serve(await flags());
    const { id, tokens, ann, bob } = await startDuel(server, LONG_DUEL);
    const playing = [keepMoving(ann, 0), keepMoving(bob, 1)];
    await expect.poll(() => acksOf(ann).length, PATIENCE).toBeGreaterThan(3);
    expect((await server.kill("SIGTERM")).status).toBe(0);
    expect([await ann.closed, await bob.closed]).toEqual([1001, 1001]);
    await Promise.all(playing);
    await server.restart();
    (await join(server, id, tokens[0])).send({ type: "resign" });
    await (await join(server, id)).next("end");
    const moves = (await recordOf(server, id)).filter(({ move }) => move);
    expect(moves).toHaveLength(acksOf(ann).length + acksOf(bob).length);
  });
});

describe("on SQLite alone", () => {
  it("moves are refused while nothing can be written, and play then goes on", async () => {
    const server = await serve();
    const { id, ann, bob } = await startDuel(server, { game: "rps", config: { throws: 1 } });
    await bob.move(0, "paper");
    const refusesTheMove = async () => {
      expect(await ann.move(0, "scissors")).toMatchObject({ type: "error", code: "unavailable", step: 0 });
      expect((await (await join(server, id)).next("update", "end")).events).toEqual([]);
    };
    const rival = openSqlite(joinPath(server.user.home, "server.db"));
    await rival.transaction().execute(refusesTheMove);
    await rival.destroy();
    if (process.platform === "linux") {
      // A limit on the size of its files is a full disk, as far as the server can tell.
      const limitFiles = (bytes: string) =>
        execFileSync("prlimit", [`--pid=${server.run.child.pid}`, `--fsize=${bytes}:`]);
      limitFiles("1024");
      await refusesTheMove();
      expect((await call(server, "/api/matches", { game: "rps" })).status).toBe(503);
      limitFiles("unlimited");
    }
    expect(await ann.move(0, "rock")).toEqual({ type: "ack", step: 0 });
    expect((await recordOf(server, id)).slice(1, -1).map(({ move }) => move)).toEqual(["paper", "rock"]);
  });

  it("no token is stored or logged, and each line of the log is JSON", async () => {
    const server = await serve(["--log-level", "debug"]);
    const { id, tokens, ann, bob } = await startDuel(server, { game: "rps" });
    ann.send({ type: "resign" });
    await bob.next("end");
    for (const player of [ann, bob]) player.send({ type: "rematch" });
    const rematchToken = () => ann.heard.find(({ token }) => token)?.token;
    await expect.poll(rematchToken, PATIENCE).toBeDefined();
    const { stderr } = await server.kill();
    const { home } = server.user;
    const stored = readdirSync(home).map((name) => readFileSync(joinPath(home, name), "latin1"));
    expect(stored.join()).toContain(id);
    for (const token of [...tokens, rematchToken()]) expect(stored.join() + stderr).not.toContain(token);
    expect(stderr).not.toContain(id);
    expect(
      stderr
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    ).toContain("request");
  });
});

describe("two nodes on PostgreSQL", () => {
  it("serve one player each, and either takes over when the other is killed", async () => {
    const { first, second } = await twoNodes();
    const { id, tokens, ann, bob } = await startDuel(first, { game: "rps", config: { throws: 30 } }, second);
    const presence = (online: boolean) => [
      { name: "Ann", online },
      { name: "Bob", online: true },
    ];
    await Promise.all([ann.seesPresence(presence(true)), bob.seesPresence(presence(true))]);
    void keepMoving(bob, 1);
    for (const step of range(20)) await ann.move((await ann.next("turn")).step, moveFor(step, 0));
    await first.kill();
    await bob.seesPresence(presence(false));
    void keepMoving(await join(second, id, tokens[0]), 0);
    await expect.poll(() => bob.heard.some(({ type }) => type === "end"), PATIENCE).toBe(true);
    expect(bob.heard.filter(({ type }) => type === "error")).toEqual([]);
    expect(bob.heard.flatMap(({ events = [] }) => events).map(({ moves }) => moves)).toEqual(
      range(30).map((step) => [moveFor(step, 0), moveFor(step, 1)]),
    );
  });

  it("keep a clock running after the node that started it has died", async () => {
    const { first, second } = await twoNodes();
    const { id, bob } = await startDuel(first, { game: "golden-rush", clockMs: 1_500 });
    const spectator = await join(second, id);
    await bob.next("turn", "update");
    await first.kill();
    expect(await spectator.next("end")).toMatchObject({ reason: "time" });
  });

  it("refuse moves while it is away, play on once it is back, and need no notifications", async () => {
    const { url, first, second } = await twoNodes();
    const { ann, bob } = await startDuel(first, { game: "rps", config: { throws: 2 } }, second);
    await ann.move(0, "rock");
    onTestFinished(postgres.start);
    await postgres.crash();
    expect(await bob.move(0, "paper")).toMatchObject({ type: "error", code: "unavailable" });
    expect((await call(first, "/healthz")).status).toBe(503);
    await postgres.start();
    await expect.poll(() => bob.move(0, "paper"), PATIENCE).toEqual({ type: "ack", step: 0 });
    await expect
      .poll(() => ann.heard.flatMap(({ events = [] }) => events), PATIENCE)
      .toMatchObject([{ winner: 1 }]);
    expect((await call(first, "/healthz")).status).toBe(200);
    // Written behind the nodes' backs, so that only their polling can find it.
    const resignation = JSON.stringify({ type: "resign", step: 1, seat: 1 });
    await query(
      url,
      `insert into log select match_id, max(seq) + 1, '${resignation}' from log group by match_id`,
    );
    expect(await ann.next("end")).toMatchObject({ ranks: [0, 1], reason: "resign" });
  });
});
