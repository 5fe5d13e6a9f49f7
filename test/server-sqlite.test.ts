import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, it } from "vitest";
import { openSqlite } from "../src/store/sql/sqlite.ts";
import { serve } from "./support/server.ts";
import { join, recordOf, startDuel } from "./support/sockets.ts";

it("moves are refused while another program holds the database, and play then goes on", async () => {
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
  await expect.poll(rematchToken).toBeDefined();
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
