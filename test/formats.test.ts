/** Files that a release wrote. Every later one must open them whole, so they are never changed or made again. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { lines, ROOT, scratchFolder, User } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { join as joinMatch, recordOf } from "./support/sockets.ts";

describe("format 1", () => {
  const FOLDER = join(ROOT, "test/fixtures/format-1");
  const RECORDS = [
    { file: "rps.jsonl", moves: 10, seals: 5 },
    { file: "battleship.jsonl", moves: 18, seals: 1 },
    { file: "golden-rush.jsonl", moves: 259, seals: 0 },
    { file: "browser-export.jsonl", moves: 6, seals: 3 },
  ];

  it.each(RECORDS)("$file is verified, replayed and reviewed", async ({ file, moves, seals }) => {
    const [user, path] = [new User(), join(FOLDER, file)];
    expect(await user.json(["verify", path])).toMatchObject({ finished: true, moves, seals, unopened: 0 });
    expect(await user.run(["replay", path])).toMatchObject({ status: 0, stderr: "" });
    expect((await user.json(["review", path])).summary.length).toBeGreaterThan(1);
  });

  it("a data folder keeps its scores and records, and its unfinished match plays on", async () => {
    const user = new User();
    cpSync(FOLDER, user.home, { recursive: true });
    expect(await user.json(["scores"])).toMatchObject({
      rps: [{ name: "Zoë", score: 250 }],
      battleship: [{ name: "Ann", wins: 0, draws: 0, losses: 1 }],
      "golden-rush": [{ size: 5, name: "Ann", score: 420 }],
    });
    const [unfinished, ...finished] = await user.json(["history"]);
    expect(finished.map(({ game }) => game)).toEqual(["golden-rush", "battleship", "rps"]);
    for (const { id, game } of finished)
      expect((await user.run(["export", id])).stdout).toBe(
        readFileSync(join(FOLDER, `${game}.jsonl`), "utf8"),
      );
    expect((await user.run(["resume"], lines("b4", "!resign", "no"))).stdout).toMatch(
      /already played[\s\S]*resigned/,
    );
    expect(await user.json(["verify", unfinished.id])).toMatchObject({
      finished: true,
      seals: 1,
      unopened: 0,
    });
  });

  it("a server's database keeps its seats, and a move that is still hidden", async () => {
    const id = "856879b0b3c76e6dd2884564675c0de0";
    const bobsToken = "c8a760ef57e748af6cdee5f8c38658251ad1b3b39bbe936d091039f0f31fe3b3";
    // A day after it was saved, as a match expires in a week.
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-12-26") });
    onTestFinished(() => void vi.useRealTimers());
    const file = join(scratchFolder(), "server.db");
    cpSync(join(FOLDER, "server.db"), file);
    const server = await startLocalServer({ database: { file } });
    expect(await (await joinMatch(server, id, bobsToken)).move(1, "rock")).toEqual({ type: "ack", step: 1 });
    expect((await recordOf(server, id)).slice(1).map(({ move, ranks }) => move ?? ranks)).toEqual([
      "rock",
      "scissors",
      "paper",
      "rock",
      [0, 1],
    ]);
  });
});
