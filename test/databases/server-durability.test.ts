import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { range } from "../../src/core/lists.ts";
import { User } from "../support/command.ts";
import { DATABASE, databaseFlags, databaseOption } from "../support/database.ts";
import { keepMoving, moveFor } from "../support/duels.ts";
import { startLocalServer } from "../support/local-server.ts";
import { serve } from "../support/server.ts";
import { type Client, call, join, metricOf, openMatch, recordOf, startDuel } from "../support/sockets.ts";

const LONG_DUEL = { game: "rps", config: { throws: 10_000 } };
const acksOf = ({ heard }: Client) => heard.filter(({ type }) => type === "ack").map(({ step }) => step);

describe(`on ${DATABASE}`, () => {
  it("every move that was acknowledged or shown is there exactly once after kill -9", async () => {
    const server = await serve(await databaseFlags());
    const duels = await Promise.all(range(8).map(() => startDuel(server, LONG_DUEL)));
    const playing = duels.flatMap(({ ann, bob }) => [keepMoving(ann, 0), keepMoving(bob, 1)]);
    await expect.poll(() => Math.min(...duels.map(({ ann }) => acksOf(ann).length))).toBeGreaterThan(10);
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
    const [args, user] = [await databaseFlags(), new User()];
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
    const options = { database: await databaseOption(), limits: { sweepMs: 100 } };
    const servers = [await startLocalServer(options), await startLocalServer(options)];
    const { ann, bob } = await startDuel(servers[0], { game: "rps", clockMs: 1_000 });
    for (const { socket } of [ann, bob]) socket.close();
    const counted = async () => {
      const counts = servers.map((server) => metricOf(server, 'matches_finished_total{reason="time"}'));
      return (await Promise.all(counts)).filter(Boolean);
    };
    await expect.poll(counted).toEqual([1]);
    await sleep(500);
    expect(await counted()).toEqual([1]);
  });

  it("SIGTERM answers what it has taken, says goodbye and exits cleanly", async () => {
    const server = await serve(await databaseFlags());
    const { id, tokens, ann, bob } = await startDuel(server, LONG_DUEL);
    const playing = [keepMoving(ann, 0), keepMoving(bob, 1)];
    await expect.poll(() => acksOf(ann).length).toBeGreaterThan(3);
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
