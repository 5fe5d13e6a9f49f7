import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { builtInAgent } from "../src/core/agent.ts";
import { findGame } from "../src/core/find-game.ts";
import { readMatch } from "../src/core/read-match.ts";
import { unwrap } from "../src/core/result.ts";
import { games } from "../src/games/index.ts";
import { viewAfter } from "../src/protocol/messages.ts";
import { startLocalServer } from "./support/local-server.ts";
import { call, join, openMatch, openSocket, recordOf, startDuel, takeSeat } from "./support/sockets.ts";

const refusal = (code: string, words = "") => ({ error: { code, message: expect.stringContaining(words) } });
const FLEETS = ["destroyer a1-b1", "destroyer d4-d5", "destroyer c2-c3"];
const SMALL_SEA = { game: "battleship", config: { size: 5, fleet: [2] } };

describe("the routes", () => {
  it("open a match with its defaults, fill its seats, and keep the record until the end", async () => {
    const server = await startLocalServer();
    const { status, body } = await call(server, "/api/matches", { game: "rps" });
    expect({ status, body }).toEqual({
      status: 201,
      body: { id: expect.stringMatching(/^[0-9a-f]{32}$/), url: `${server.url}/m/${body.id}` },
    });
    const path = `/api/matches/${body.id}`;
    for (const seat of [0, 1]) {
      expect(await call(server, `${path}/record`)).toEqual({ status: 409, body: refusal("unfinished") });
      const taken = await call(server, `${path}/seats`, { name: " Ann " });
      expect(taken).toEqual({ status: 201, body: { seat, token: expect.stringMatching(/^\w{64}$/) } });
    }
    expect(await call(server, `${path}/seats`, { name: "Cy" })).toEqual({
      status: 409,
      body: refusal("full"),
    });
    expect((await call(server, path)).body).toEqual({
      ...body,
      game: "rps",
      config: { options: ["rock", "paper", "scissors"], rule: "half", throws: 10, firstTo: null },
      seats: 2,
      clockMs: null,
      status: "playing",
      names: ["Ann", "Ann 2"],
      step: 0,
      toMove: [0, 1],
    });
  });

  it("refuse what is wrong with a status and its cause", async () => {
    const server = await startLocalServer();
    const seats = `/api/matches/${await openMatch(server, { game: "rps" })}/seats`;
    const cases: [string, unknown, number, string, string][] = [
      ["/api/matches", { game: "chess" }, 400, "config", "chess"],
      ["/api/matches", {}, 400, "invalid", "game"],
      ["/api/matches", [], 400, "invalid", "JSON object"],
      ["/api/matches", "{", 400, "invalid", "not valid JSON"],
      ["/api/matches", { game: "rps", seats: 3 }, 400, "config", "seats"],
      ["/api/matches", { game: "rps", clockMs: -1 }, 400, "config", "clockMs"],
      ["/api/matches", { game: "rps", config: { throws: 10_001 } }, 400, "limit", "10,000"],
      ["/api/matches", { game: "battleship", config: { size: 99 } }, 400, "config", "5 to 26"],
      ["/api/matches", { game: "x".repeat(140_000) }, 413, "size", "128 KiB"],
      [seats, { name: "A\x1b[2Jnn" }, 400, "name", "control character"],
      [seats, { name: "n".repeat(65) }, 400, "limit", "64"],
      [seats, { name: 7 }, 400, "invalid", "name"],
      [`/api/matches/${"0".repeat(32)}/seats`, { name: "Ann" }, 404, "unknown", "no such match"],
      ["/api/matches/%00/record", undefined, 404, "unknown", "no such match"],
      ["/api/matches/%zz/record", undefined, 400, "invalid", "malformed"],
      [seats.replace("seats", "socket"), undefined, 426, "upgrade", "WebSocket"],
      ["/api/nothing", undefined, 404, "unknown", "nothing"],
    ];
    for (const [path, body, status, code, words] of cases)
      expect(await call(server, path, body), path).toEqual({ status, body: refusal(code, words) });
  });
});

describe("the socket", () => {
  it("serves a waiting room, a match and its record", async () => {
    const server = await startLocalServer();
    const id = await openMatch(server, { game: "rps", config: { throws: 1 } });
    const ann = await join(server, id, await takeSeat(server, id, "Ann"));
    expect(ann.heard).toEqual([{ type: "presence", seats: [{ name: "Ann", online: true }, null] }]);
    expect(await ann.move(0, "rock")).toMatchObject({ type: "error", code: "waiting" });
    const bob = await join(server, id, await takeSeat(server, id, "Bob"));
    expect(await ann.next("start")).toMatchObject({ protocol: 1, game: "rps", seat: 0, seats: 2 });
    expect(await ann.next("turn")).toEqual({
      type: "turn",
      step: 0,
      view: { throws: 0, wins: [0, 0] },
      events: [],
    });
    expect(await ann.move(0, "rock")).toEqual({ type: "ack", step: 0 });
    expect(await bob.move(0, "paper")).toEqual({ type: "ack", step: 0 });
    const events = [{ type: "throw", moves: ["rock", "paper"], winner: 1 }];
    expect(await bob.next("end")).toMatchObject({ ranks: [1, 0], reason: "rules", events });
    expect(bob.heard.filter(({ type }) => type === "turn")).toHaveLength(1);
    expect(readMatch(games, (await call(server, `/api/matches/${id}/record`)).body).ok).toBe(true);
    bob.socket.close();
    await ann.seesPresence([
      { name: "Ann", online: true },
      { name: "Bob", online: false },
    ]);
  });

  it("acknowledges a repeated move again, however it was spelt, and plays it once", async () => {
    const server = await startLocalServer({ limits: { idleMatches: 0 } });
    const { id, ann, bob, tokens } = await startDuel(server, SMALL_SEA);
    const spelt = "Destroyer b1 a1";
    expect([await ann.move(0, spelt), await ann.move(0, spelt)]).toMatchObject([
      { type: "ack" },
      { type: "ack" },
    ]);
    expect(await ann.move(0, "destroyer a2-b2")).toMatchObject({ type: "error", code: "stale", step: 0 });
    await bob.move(0, "destroyer d4-d5");
    bob.send({ type: "resign" });
    await ann.next("end");
    for (const { socket } of [ann, bob]) socket.close();
    await expect.poll(server.socketCount).toBe(0);
    expect(await (await join(server, id, tokens[0])).move(0, spelt)).toEqual({ type: "ack", step: 0 });
    expect((await recordOf(server, id)).filter(({ seat }) => seat === 0)).toEqual([
      { step: 0, seat: 0, move: "destroyer a1-b1" },
    ]);
  });

  it("answers each bad message with its reason, and plays on", async () => {
    const server = await startLocalServer();
    const { id, ann } = await startDuel(server, { game: "rps" });
    const [stranger, spectator] = [await openSocket(server, id), await join(server, id)];
    const cases = [
      [ann, "not json", "invalid"],
      [ann, "null", "invalid"],
      [ann, { type: "dance" }, "invalid"],
      [ann, { type: "move", step: "0", move: "rock" }, "invalid"],
      [ann, { type: "move", step: 0, move: "lava" }, "illegal"],
      [ann, { type: "move", step: 5, move: "rock" }, "stale"],
      [ann, { type: "rematch" }, "unfinished"],
      [stranger, { type: "move", step: 0, move: "rock" }, "join"],
      [stranger, { type: "join", token: "guess" }, "token"],
      [spectator, { type: "resign" }, "spectator"],
    ] as const;
    for (const [client, message, code] of cases) {
      client.send(message);
      expect(await client.next("error"), JSON.stringify(message)).toMatchObject({ code });
    }
    expect(stranger.heard.map(({ type }) => type)).toEqual(["error", "error"]);
    expect(await ann.move(0, "rock")).toEqual({ type: "ack", step: 0 });
    const lost = await openSocket(server, "0".repeat(32));
    expect([(await lost.next("error")).code, await lost.closed]).toEqual(["unknown", 1008]);
  });

  it("tells everything again after a rejoin", async () => {
    const server = await startLocalServer();
    const { id, ann, bob, tokens } = await startDuel(server, { game: "rps" });
    for (const step of [0, 1]) await Promise.all([ann.move(step, "rock"), bob.move(step, "rock")]);
    await ann.move(2, "paper");
    const draws = Array(2).fill({ type: "throw", moves: ["rock", "rock"], winner: null });
    expect((await join(server, id, tokens[0])).heard.slice(0, 2)).toMatchObject([
      { type: "start", seat: 0 },
      { type: "update", step: 2, events: draws },
    ]);
    expect((await join(server, id, tokens[1])).heard[1]).toMatchObject({
      type: "turn",
      step: 2,
      events: draws,
    });
  });

  it("sends an opponent and a spectator the same bytes, whatever is hidden", async () => {
    const server = await startLocalServer();
    const overhear = async (terms: object, secret: string, reply?: string) => {
      const { id, ann, bob, tokens } = await startDuel(server, terms);
      const spectator = await join(server, id);
      const compact = [await join(server, id, tokens[1], true), await join(server, id, undefined, true)];
      await ann.move(0, secret);
      if (reply) await bob.move(0, reply);
      const late = [await join(server, id, tokens[1]), await join(server, id)] as const;
      const info = { ...(await call(server, `/api/matches/${id}`)).body, id: "", url: "" };
      const first = (await late[1].next("update")).toMove;
      return {
        first,
        bytes: JSON.stringify([info, ...[bob, spectator, ...compact, ...late].map(({ heard }) => heard)]),
      };
    };
    expect(await overhear({ game: "rps" }, "rock")).toEqual(await overhear({ game: "rps" }, "scissors"));
    const one = await overhear(SMALL_SEA, "destroyer a1-b1", "destroyer d4-d5");
    let other = await overhear(SMALL_SEA, "destroyer e2-e3", "destroyer d4-d5");
    // Who fires first is public, and is chance's choice.
    while (`${other.first}` !== `${one.first}`)
      other = await overhear(SMALL_SEA, "destroyer e2-e3", "destroyer d4-d5");
    expect(other).toEqual(one);
    expect(one.bytes).toMatch(/"changes":\{[^}]*"d4"/);
    expect(one.bytes).not.toMatch(/"a1"|seed|token/);
  });

  it.each([SMALL_SEA, { game: "golden-rush", config: { size: 5 } }])(
    "sends compact clients of $game changes that give the same views",
    async (terms) => {
      const server = await startLocalServer();
      const { id, ann, bob, tokens } = await startDuel(server, terms);
      const watchers = [
        ann,
        await join(server, id),
        await join(server, id, tokens[0], true),
        await join(server, id, undefined, true),
      ];
      await Promise.all(
        [ann, bob].map(async (client) => {
          const bot = builtInAgent(unwrap(findGame(games, terms.game)), "medium");
          bot.start(await client.next("start"));
          for (
            let turn = await client.next("turn");
            turn.type === "turn";
            turn = await client.next("turn", "end")
          )
            await client.move(turn.step, await bot.turn(turn));
        }),
      );
      for (const client of watchers.slice(1)) await client.next("end");
      const states = watchers.map(({ heard }) => heard.filter(({ events }) => events));
      const views = states.map((messages) => {
        const seen = [];
        for (const message of messages) seen.push(viewAfter(seen.at(-1), message));
        return seen;
      });
      expect(views.slice(2)).toEqual(views.slice(0, 2));
      for (const messages of states.slice(2))
        expect(messages.filter((message) => "view" in message)).toEqual([messages[0], messages.at(-1)]);
    },
  );

  it("plays on when one of three resigns", async () => {
    const server = await startLocalServer();
    const id = await openMatch(server, { ...SMALL_SEA, seats: 3 });
    const players = [];
    for (const name of ["Ann", "Bob", "Cy"])
      players.push(await join(server, id, await takeSeat(server, id, name)));
    await Promise.all(players.map((player, seat) => player.move(0, FLEETS[seat] as string)));
    players[2]?.send({ type: "resign" });
    players[2]?.send({ type: "resign" });
    expect(await players[2]?.next("error")).toMatchObject({ code: "out" });
    players[0]?.send({ type: "resign" });
    expect(await players[1]?.next("end")).toMatchObject({ ranks: [1, 0, 2], reason: "resign" });
  });

  it("opens a rematch once all want it, and gives each its own token", async () => {
    const server = await startLocalServer();
    const { id, ann, bob, tokens } = await startDuel(server, { game: "golden-rush", config: { size: 5 } });
    const spectator = await join(server, id);
    ann.send({ type: "resign" });
    await bob.next("end");
    bob.send({ type: "rematch" });
    expect(await ann.next("rematch")).toEqual({ type: "rematch", wanted: [1] });
    ann.send({ type: "rematch" });
    const offer = await ann.next("rematch");
    const bobs = await (await join(server, id, tokens[1])).next("rematch");
    expect(bobs).toMatchObject({ wanted: [0, 1], id: offer.id });
    expect(new Set([...tokens, offer.token, bobs.token]).size).toBe(4);
    await spectator.next("rematch");
    expect(await spectator.next("rematch")).toEqual({ type: "rematch", wanted: [0, 1], id: offer.id });
    const again = await join(server, offer.id, bobs.token);
    expect(again.heard[0]).toMatchObject({ type: "start", seat: 1, config: { size: 5 } });
    expect(again.heard[1].events).toMatchObject([{ type: "round", round: 1 }]);
  });

  it("ends a match on time: a loss for one who is late, and a draw if all are", async () => {
    const server = await startLocalServer();
    const both = await startDuel(server, { game: "rps", clockMs: 100 });
    expect(await both.ann.next("end")).toMatchObject({ ranks: [0, 0], reason: "time" });
    const { id, ann } = await startDuel(server, { game: "golden-rush", clockMs: 100 });
    const { ranks, reason } = await ann.next("end");
    const late = ann.heard.flatMap(({ events = [] }) => events)[0].first;
    expect([ranks[late], reason]).toEqual([1, "time"]);
    expect(readMatch(games, (await call(server, `/api/matches/${id}/record`)).body).ok).toBe(true);
    const { timeMs } = await (await startDuel(server, { game: "rps", clockMs: 600_000 })).ann.next("turn");
    expect(timeMs).toBeGreaterThan(0);
    expect(timeMs).toBeLessThanOrEqual(600_000);
  });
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
