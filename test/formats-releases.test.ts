/** What each release stored. Every later one must open it whole, so the files are never changed or made again. */

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openLocalStore } from "../src/store/local-store.ts";
import { QUICK } from "./support/class.ts";
import { lines, ROOT, scratchFolder, User } from "./support/command.ts";
import { startLocalServer } from "./support/local-server.ts";
import { call, join as joinMatch } from "./support/sockets.ts";
import { bearer } from "./support/tournaments.ts";

const RELEASES = ["1.1", "2.0"];

const fixture = (release: string, name: string) => join(ROOT, `test/fixtures/release-${release}`, name);
const expected = (release: string, name: string) =>
  JSON.parse(readFileSync(fixture(release, `${name}.json`), "utf8"));

function copyHome(user: User, release: string) {
  cpSync(fixture(release, "home"), user.home, { recursive: true });
}

function serveCopy(release: string) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(expected(release, "server").savedAt) + 60_000 });
  onTestFinished(() => void vi.useRealTimers());
  const file = join(scratchFolder(), "server.db");
  cpSync(fixture(release, "server.db"), file);
  return startLocalServer({ database: { file } });
}

describe.each(RELEASES)("a player's data of %s", (release) => {
  it.each([
    { source: "a data folder", fill: (user: User) => copyHome(user, release) },
    { source: "a backup", fill: (user: User) => user.run(["restore", fixture(release, "backup.jsonl")]) },
  ])("$source keeps its history, scores and progress, and its challenge plays on", async ({ fill }) => {
    const user = new User();
    await fill(user);
    const home = expected(release, "home");
    for (const command of ["history", "scores", "progress"])
      expect(await user.json([command])).toMatchObject(home[command]);
    user.env.RUSHAMBO_LOAD = join(ROOT, "test/fixtures/games/nim.js");
    for (const { id, finished } of home.history)
      expect(await user.json(["verify", id])).toMatchObject({ finished });
    await user.run(["resume"], lines("!resign"));
    expect((await user.json(["history"]))[0]).toMatchObject({ id: home.history[0].id, finished: true });
  });
});

it.each(RELEASES)("a league of %s recognises its bots' folders, and plays nothing again", async (release) => {
  const user = new User();
  copyHome(user, release);
  cpSync(fixture(release, "arena"), user.folder, { recursive: true });
  const bots = ["class/ann", "class/Bo B", "easy"];
  // Release 1.1 did not note whether a bot was confined, so its results count as unconfined.
  const report = await user.json(["arena", "rps", ...bots, ...QUICK, "--records", "league", "--no-sandbox"]);
  const { seed, times: _, ...results } = expected(release, "arena-report");
  // Its records hold their seed, so the matches to come get a new one.
  if (release === "1.1") expect(report.seed).not.toBe(seed);
  expect(report).toMatchObject({ ...results, reused: report.played });
});

it("a server's database of 2.0 keeps a link's data", async () => {
  const [server, user] = [await serveCopy("2.0"), new User()];
  await user.run(["link", `${server.url}/#/link/key/${expected("2.0", "server").link}`]);
  expect(await user.json(["history"])).toMatchObject(expected("2.0", "home").history);
  expect(await openLocalStore(user.home).read("workshop:rps")).toHaveLength(3);
});

describe.each(RELEASES)("a server's database of %s", (release) => {
  const { tournaments, withComputer } = expected(release, "server");

  it.each(Object.keys(tournaments))("keeps the standings, keys and hidden throw of a %s", async (format) => {
    const server = await serveCopy(release);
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
      .poll(async () => (await info()).standings)
      .toContainEqual(expect.objectContaining({ name, wins: 1 }));
  });

  it("keeps a computer in its seat", async () => {
    const ann = await joinMatch(await serveCopy(release), withComputer.id, withComputer.token);
    await ann.move(0, "rock");
    expect(await ann.next("end")).toMatchObject({ reason: "rules" });
  });
});
