/** The server, and not a page, knows where a player stands. */
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { range } from "../src/core/lists.ts";
import { DEFAULT_RATE_LIMIT } from "../src/server/limits.ts";
import { openSqlite } from "../src/store/sql/sqlite.ts";
import { lines, User } from "./support/command.ts";
import { startProxy } from "./support/faults.ts";
import { startLocalServer } from "./support/local-server.ts";
import { serve } from "./support/server.ts";
import { call, join, openMatch, startDuel, takeSeat } from "./support/sockets.ts";

const RPS = { game: "rps" };
const offerOf = ({ heard }) => heard.findLast(({ type }) => type === "rematch");
const sees = (client, offer) => expect.poll(() => offerOf(client)).toEqual({ type: "rematch", ...offer });

async function finishedDuel(server) {
  const duel = await startDuel(server, RPS);
  duel.bob.send({ type: "resign" });
  await duel.ann.next("end");
  return duel;
}

describe("a request for a rematch", () => {
  it("can be withdrawn, and goes with its player", async () => {
    const server = await startLocalServer();
    const { id, tokens, ann, bob } = await finishedDuel(server);
    for (const takeBack of [() => ann.send({ type: "rematch", wanted: false }), () => ann.socket.close()]) {
      ann.send({ type: "rematch" });
      await sees(bob, { wanted: [0] });
      takeBack();
      await sees(bob, { wanted: [] });
    }
    bob.send({ type: "rematch" });
    await sees(await join(server, id, tokens[0]), { wanted: [1] });
  });

  it("opens a match that the old one names, and that knows the running score", async () => {
    const server = await startLocalServer();
    const { id, ann, bob } = await finishedDuel(server);
    for (const player of [ann, bob]) player.send({ type: "rematch" });
    await sees(ann, { wanted: [0, 1], id: expect.any(String), token: expect.any(String) });
    const { rematch } = (await call(server, `/api/matches/${id}`)).body;
    expect(rematch).toBe(offerOf(ann).id);
    expect((await call(server, `/api/matches/${rematch}`)).body).toMatchObject({
      status: "playing",
      series: [1, 0],
    });
  });
});

it("a seat is taken once however often its token is sent, and a weak token is refused", async () => {
  const server = await startLocalServer();
  const id = await openMatch(server, RPS);
  const take = (token) => call(server, `/api/matches/${id}/seats`, { name: "Bob", token });
  expect((await take("1234")).status).toBe(400);
  await takeSeat(server, id, "Ann");
  const token = "t".repeat(32);
  expect([await take(token), await take(token)]).toEqual(
    Array(2).fill({ status: 201, body: { seat: 1, token } }),
  );
});

it("only the host cancels a link, and only while it waits", async () => {
  const server = await startLocalServer();
  const cancel = async (id, token) =>
    (
      await fetch(`${server.url}/api/matches/${id}`, {
        method: "DELETE",
        headers: token && { authorization: `Bearer ${token}` },
      })
    ).status;
  const id = await openMatch(server, { game: "battleship", seats: 3 });
  const [annToken, bobToken] = [await takeSeat(server, id, "Ann"), await takeSeat(server, id, "Bob")];
  const bob = await join(server, id, bobToken);
  expect([await cancel(id), await cancel(id, bobToken), await cancel(id, annToken)]).toEqual([401, 403, 204]);
  expect(await bob.next("error")).toMatchObject({
    code: "unknown",
    message: "This match was cancelled by its host.",
  });
  expect((await call(server, `/api/matches/${id}/seats`, { name: "Cy" })).status).toBe(404);
  const started = await startDuel(server, RPS);
  expect(await cancel(started.id, started.tokens[0])).toBe(409);
});

it("a seat that rejoins is told its waiting move, and nobody else is", async () => {
  const server = await startLocalServer();
  const { id, tokens, ann, bob } = await startDuel(server, RPS);
  await ann.move(0, "paper");
  expect(await (await join(server, id, tokens[0])).next("update")).toMatchObject({ moved: "paper" });
  for (const { heard } of [bob, await join(server, id, tokens[1]), await join(server, id)])
    expect(JSON.stringify(heard.filter(({ type }) => type !== "start"))).not.toContain("paper");
});

describe("a terminal", () => {
  async function bobJoins(viaProxy = false) {
    const [server, user] = [await startLocalServer(), new User()];
    const id = await openMatch(server, RPS);
    const ann = await join(server, id, await takeSeat(server, id, "Ann"));
    const proxy = viaProxy && (await startProxy(server.url));
    const bob = user.start(["join", `${(proxy || server).url}/m/${id}`, "--name", "Bob"]);
    await bob.sees("Ann v Bob");
    return { user, ann, bob, proxy };
  }

  it("finds a match in its history that ended while it was away", async () => {
    const { user, ann, bob } = await bobJoins();
    bob.type(lines("!exit"));
    await bob.ended;
    ann.send({ type: "resign" });
    await ann.next("end");
    expect(await user.json(["history"])).toMatchObject([{ finished: true, ranks: [1, 0] }]);
  });

  it("quits while the server is silent, and fetches the record another time", async () => {
    const { user, ann, bob, proxy } = await bobJoins(true);
    const isCut = proxy.cutAt(/\/record/);
    ann.send({ type: "resign" });
    await isCut;
    proxy.freeze();
    expect((await bob.ended).status).toBe(0);
    proxy.thaw();
    expect(await user.json(["history"])).toHaveLength(1);
  });
});

describe("over HTTP", () => {
  it("a browser gets a page for an error, and Java's clients get JSON", async () => {
    const server = await startLocalServer();
    const missing = (accept) => call(server, "/api/matches/<b>/record", undefined, { accept });
    expect((await missing("text/html,application/xhtml+xml,*/*;q=0.8")).body).toMatch(
      /no such match.*href="\.\/(\.\.\/){3}"/s,
    );
    expect((await missing("text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2")).body.error.code).toBe(
      "unknown",
    );
    expect((await fetch(`${server.url}/m/abc/`, { redirect: "manual" })).headers.get("location")).toBe(
      "../../#/m/abc",
    );
  });

  it("an offer to upgrade to HTTP/2 is passed over", async () => {
    const { url } = await startLocalServer();
    const headers = {
      connection: "Upgrade, HTTP2-Settings",
      upgrade: "h2c",
      "content-type": "application/json",
    };
    const ask = async (path, body) => {
      const [response] = await once(
        request(url + path, { method: body ? "POST" : "GET", headers }).end(body),
        "response",
      );
      return JSON.parse(await text(response));
    };
    expect(await ask(`/api/matches/${(await ask("/api/matches", JSON.stringify(RPS))).id}`)).toMatchObject(
      RPS,
    );
  });

  it("the app's own files count against no limit", async () => {
    const server = await startLocalServer({ rateLimit: 1 });
    for (const path of ["/", "/", "/icon.svg", "/m/abc"]) expect((await call(server, path)).status).toBe(200);
  });

  it("forty people on one address play with the default limits", async () => {
    const server = await startLocalServer({ rateLimit: DEFAULT_RATE_LIMIT });
    const duels = await Promise.all(
      range(20).map(() => startDuel(server, { game: "rps", config: { throws: 100 } })),
    );
    const players = duels.flatMap(({ ann, bob }) => [ann, bob]);
    for (const step of range(100)) await Promise.all(players.map((player) => player.move(step, "rock")));
    expect(players.flatMap(({ heard }) => heard).filter(({ type }) => type === "error")).toEqual([]);
  });

  it("--trust-proxy takes a number of proxies, and a client's port is no new address", async () => {
    const server = await serve(["--trust-proxy", "1", "--rate-limit", "1"]);
    const statuses = [];
    for (const from of ["192.0.2.1:1001", "192.0.2.1:1002", "192.0.2.2", "[2001:db8::1]:1001", "2001:db8::1"])
      statuses.push((await call(server, "/api/matches", RPS, { "x-forwarded-for": from })).status);
    expect(statuses).toEqual([201, 429, 201, 201, 429]);
    expect(await new User().run(["serve", "--trust-proxy", "yes"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"yes"'),
    });
  });
});

it("one sweep deletes every match that has expired", async () => {
  const { file } = await startLocalServer();
  const db = openSqlite(file);
  const rows = range(500).map((id) => ({ id: `${id}`, opener: "", is_open: 0, expires_at: 0 }));
  await db.transaction().execute((transaction) => transaction.insertInto("rooms").values(rows).execute());
  await startLocalServer({ database: { file }, limits: { sweepMs: 3_600_000 } });
  await expect.poll(() => db.selectFrom("rooms").select("id").execute()).toEqual([]);
  await db.destroy();
});
