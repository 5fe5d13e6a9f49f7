import { describe, expect, it } from "vitest";
import { range } from "../src/core/lists.ts";
import { openSqlite } from "../src/store/sql/sqlite.ts";
import { startLocalServer } from "./support/local-server.ts";
import { call, join, metricOf, openMatch, openSocket, startDuel } from "./support/sockets.ts";

const RPS = { game: "rps" };
const from = (address: string) => ({ "x-forwarded-for": address });

describe("the limits on an address", () => {
  it("name the rate of requests, and leave the monitors alone", async () => {
    const server = await startLocalServer({ rateLimit: 2 });
    for (const address of ["192.0.2.1", "192.0.2.2"])
      expect((await call(server, "/api/matches", RPS, from(address))).status).toBe(201);
    expect(await call(server, "/api/matches", RPS, from("192.0.2.3"))).toEqual({
      status: 429,
      body: {
        error: { code: "rate", message: "This address has reached its limit of 2 requests a minute." },
      },
    });
    expect((await call(server, "/nothing")).status).toBe(429);
    expect((await call(server, "/healthz")).status).toBe(200);
  });

  it("follow the proxy's word, and only the proxy's, behind one", async () => {
    const server = await startLocalServer({ rateLimit: 1, trustProxy: true });
    const proxied = {
      "x-forwarded-proto": "https",
      "x-forwarded-host": "games.example",
      ...from("192.0.2.1"),
    };
    expect((await call(server, "/api/matches", RPS, proxied)).body.url).toMatch(
      /^https:\/\/games\.example\/m\//,
    );
    expect((await call(server, "/api/matches", RPS, from("192.0.2.2"))).status).toBe(201);
    expect((await call(server, "/api/matches", RPS, from("192.0.2.9, 192.0.2.1"))).status).toBe(429);
  });

  it("refuse a flood of messages, and cut off one that goes on", async () => {
    const server = await startLocalServer({ rateLimit: 3 });
    const client = await join(server, await openMatch(server, RPS));
    for (const _ of range(200)) client.send({ type: "ping" });
    expect(await client.next("error")).toMatchObject({
      code: "rate",
      message: expect.stringContaining("30"),
    });
    expect(await client.closed).toBe(1008);
  });

  it("count sockets and open matches, and free what has closed or ended", async () => {
    const server = await startLocalServer({
      rateLimit: 1000,
      limits: { socketsPerAddress: 2, openMatchesPerAddress: 1 },
    });
    const { id, ann, bob } = await startDuel(server, RPS);
    await expect(openSocket(server, id)).rejects.toThrow("429");
    expect((await call(server, "/api/matches", RPS)).body.error.message).toContain("limit of 1 open matches");
    ann.send({ type: "resign" });
    await bob.next("end");
    bob.socket.close();
    await expect.poll(server.socketCount).toBe(1);
    await join(server, await openMatch(server, RPS));
  });

  it("are all lifted by a rate limit of 0, unlike the server's own", async () => {
    const limits = { socketsPerAddress: 1, openMatchesPerAddress: 1, sockets: 2, openMatches: 2 };
    const server = await startLocalServer({ limits });
    const { id } = await startDuel(server, RPS);
    await openMatch(server, RPS);
    expect(await call(server, "/api/matches", RPS)).toMatchObject({
      status: 503,
      body: { error: { code: "capacity" } },
    });
    await expect(openSocket(server, id)).rejects.toThrow("503");
  });
});

describe("a socket is dropped", () => {
  it("for a message over the size limit", async () => {
    const { ann } = await startDuel(await startLocalServer(), RPS);
    ann.send({ type: "move", step: 0, move: "r".repeat(129 * 1024) });
    expect(await ann.closed).toBe(1009);
  });

  it("for not reading, while the match goes on", async () => {
    const server = await startLocalServer();
    const options = range(1001).map((index) => `${index}`.padEnd(64, "x"));
    const { id, ann } = await startDuel(server, { game: "rps", config: { options } });
    const slow = await join(server, id);
    slow.socket.pause();
    const askForMore = () => {
      for (const _ of range(10)) slow.send({ type: "join" });
      return metricOf(server, "slow_readers_total");
    };
    await expect.poll(askForMore).toBe(1);
    expect(await ann.move(0, options[0] as string)).toMatchObject({ type: "ack" });
  });

  it("for never joining, or for going silent", async () => {
    const server = await startLocalServer({ limits: { pingMs: 500 } });
    const id = await openMatch(server, RPS);
    const [idle, silent] = [await openSocket(server, id), await openSocket(server, id, { autoPong: false })];
    silent.send({ type: "join" });
    await Promise.all([idle.closed, silent.closed]);
    await expect.poll(server.socketCount).toBe(0);
  });
});

describe("what the server keeps", () => {
  it("expires when it is abandoned, and is then deleted", async () => {
    const server = await startLocalServer({ limits: { waitingMs: 1, sweepMs: 50 } });
    const id = await openMatch(server, RPS);
    await expect.poll(async () => (await call(server, `/api/matches/${id}`)).status).toBe(404);
    const db = openSqlite(server.file);
    await expect.poll(() => db.selectFrom("log").select("seq").execute()).toEqual([]);
    await db.destroy();
  });

  it("is in memory only while it is used, apart from a few", async () => {
    const server = await startLocalServer({ limits: { idleMatches: 2 } });
    const ids = await Promise.all(range(6).map(() => openMatch(server, RPS)));
    expect(await metricOf(server, "matches_cached")).toBe(2);
    for (const id of ids) expect((await call(server, `/api/matches/${id}`)).body.status).toBe("waiting");
  });

  it("costs only its own match when it is damaged", async () => {
    const server = await startLocalServer({ limits: { idleMatches: 0 } });
    const [broken, sound] = [await openMatch(server, RPS), await openMatch(server, RPS)];
    const db = openSqlite(server.file);
    await db.updateTable("log").set({ lines: "{" }).where("match_id", "=", broken).execute();
    await db.destroy();
    const answers = await Promise.all([broken, sound].map((id) => call(server, `/api/matches/${id}`)));
    expect(answers.map(({ status }) => status)).toEqual([500, 200]);
  });
});
