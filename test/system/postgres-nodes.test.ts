import { describe, expect, it, onTestFinished } from "vitest";
import { range } from "../../src/core/lists.ts";
import { newPostgresUrl, sharedPostgres } from "../support/database.ts";
import { keepMoving, moveFor } from "../support/duels.ts";
import { query } from "../support/postgres.ts";
import { serve } from "../support/server.ts";
import { call, join, startDuel } from "../support/sockets.ts";

async function twoNodes() {
  const url = await newPostgresUrl();
  // Together, so that they also race to migrate.
  const [first, second] = await Promise.all([serve(["--database", url]), serve(["--database", url])]);
  return { url, first, second };
}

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
    await expect.poll(() => bob.heard.some(({ type }) => type === "end")).toBe(true);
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
    const postgres = await sharedPostgres();
    onTestFinished(postgres.start);
    await postgres.crash();
    expect(await bob.move(0, "paper")).toMatchObject({ type: "error", code: "unavailable" });
    expect((await call(first, "/healthz")).status).toBe(503);
    await postgres.start();
    await expect.poll(() => bob.move(0, "paper")).toEqual({ type: "ack", step: 0 });
    await expect.poll(() => ann.heard.flatMap(({ events = [] }) => events)).toMatchObject([{ winner: 1 }]);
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
