/** What release 1.1 stored. Every later one must open it whole, so the files are never changed or made again. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { QUICK } from "./support/class.ts";
import { lines, PATIENCE, ROOT, scratchFolder, User } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { call, join as joinMatch } from "./support/sockets.ts";
import { bearer } from "./support/tournaments.ts";

const FOLDER = join(ROOT, "test/fixtures/release-1.1");
const expected = (name: string) => JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8"));

it.each([
  {
    source: "a data folder",
    fill: (user: User) => cpSync(join(FOLDER, "home"), user.home, { recursive: true }),
  },
  { source: "a backup", fill: (user: User) => user.run(["restore", join(FOLDER, "backup.jsonl")]) },
])("$source keeps its history, scores and progress, and its challenge plays on", async ({ fill }) => {
  const user = new User();
  await fill(user);
  const home = expected("home");
  for (const command of ["history", "scores", "progress"])
    expect(await user.json([command])).toMatchObject(home[command]);
  for (const { id, finished } of home.history)
    expect(await user.json(["verify", id])).toMatchObject({ finished });
  await user.run(["resume"], lines("!resign"));
  expect((await user.json(["history"]))[0]).toMatchObject({ id: home.history[0].id, finished: true });
});

it("a league recognises its bots' folders, and plays nothing again", async () => {
  const user = new User();
  cpSync(join(FOLDER, "arena"), user.folder, { recursive: true });
  const report = await user.json([
    "arena",
    "rps",
    "class/ann",
    "class/Bo B",
    "easy",
    ...QUICK,
    "--records",
    "league",
    // That release did not note whether a bot was confined, so its results count as unconfined.
    "--no-sandbox",
  ]);
  // Its records hold their seed, so the matches to come get a new one.
  const { seed, ...results } = expected("arena-report");
  expect(report.seed).not.toBe(seed);
  expect(report).toMatchObject({ ...results, reused: report.played });
});

describe("a server's database", () => {
  const { savedAt, tournaments, withComputer } = expected("server");

  function serveCopy() {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(savedAt) + 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    const file = join(scratchFolder(), "server.db");
    cpSync(join(FOLDER, "server.db"), file);
    return startLocalServer({ database: { file } });
  }

  it.each(Object.keys(tournaments))("keeps the standings, keys and hidden throw of a %s", async (format) => {
    const server = await serveCopy();
    const { id, token, tokens, standings, matches } = tournaments[format];
    const path = `/api/tournaments/${id}`;
    const info = async () => (await call(server, path)).body;
    expect(await info()).toMatchObject({ format, status: "playing", standings });
    expect((await call(server, `${path}/matches`)).body).toMatchObject({ matches });
    expect((await call(server, `${path}/standings.csv`, undefined, bearer(token))).status).toBe(200);

    const [, unfinished] = matches;
    const name = unfinished.players[1];
    await (await joinMatch(server, unfinished.id, tokens[name])).move(0, "rock");
    await expect
      .poll(async () => (await info()).standings, PATIENCE)
      .toContainEqual(expect.objectContaining({ name, wins: 1 }));
  });

  it("keeps a computer in its seat", async () => {
    const ann = await joinMatch(await serveCopy(), withComputer.id, withComputer.token);
    await ann.move(0, "rock");
    expect(await ann.next("end")).toMatchObject({ reason: "rules" });
  });
});
