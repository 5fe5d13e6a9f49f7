import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, it } from "vitest";
import { lines, User } from "../support/command.ts";
import { gainsIn, rocks } from "../support/rocks.ts";
import { serve } from "../support/server.ts";
import { call, join, recordOf, startDuel } from "../support/sockets.ts";

/** A limit on the size of its files is a full disk, as far as a process can tell. */
function limitFiles({ pid }, bytes: string) {
  execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
}

it("moves are refused while the disk is full, and play then goes on", async () => {
  const server = await serve();
  const { id, ann, bob } = await startDuel(server, { game: "rps", config: { throws: 1 } });
  await bob.move(0, "paper");
  limitFiles(server.run.child, "1024");
  expect(await ann.move(0, "scissors")).toMatchObject({ type: "error", code: "unavailable", step: 0 });
  expect((await (await join(server, id)).next("update", "end")).events).toEqual([]);
  expect((await call(server, "/api/matches", { game: "rps" })).status).toBe(503);
  limitFiles(server.run.child, "unlimited");
  expect(await ann.move(0, "rock")).toEqual({ type: "ack", step: 0 });
  expect((await recordOf(server, id)).slice(1, -1).map(({ move }) => move)).toEqual(["paper", "rock"]);
});

it("ratings that were earned on a full disk are written at exit, and so is the match", async () => {
  const user = new User();
  const game = user.start(["rps", "--name", "Tim", "--options", "classic", "--ratings", "club.txt"]);
  await game.sees("let's start");
  limitFiles(game.child, "0");
  game.type(lines(rocks(40), "!rating"));
  await game.sees("Your rating");
  await expect.poll(() => game.seen.stderr).toContain("ratings are not saved");
  limitFiles(game.child, "unlimited");
  game.child.stdin.end();
  const { stdout } = await game.ended;
  expect(readFileSync(joinPath(user.folder, "club.txt"), "utf8")).toBe(`Tim ${gainsIn(stdout)}\n`);
  expect(await user.json(["history"])).toMatchObject([{ finished: true }]);
});
