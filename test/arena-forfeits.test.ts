import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readMatch } from "../src/core/read-match.ts";
import { games } from "../src/games/index.ts";
import { linesIn, survivors, unruly } from "./support/bots.ts";
import { handIn, script, unconfinedClass } from "./support/class.ts";
import { User } from "./support/command.ts";

/** No fair reply is this late, even on a busy machine. */
const NO_HURRY = ["--time-ms", "60000"];
const duel = (bot: string, ...flags: string[]) => [
  "arena",
  "rps",
  bot,
  "easy",
  "--throws",
  "5",
  "--jobs",
  "1",
  ...flags,
];

describe("a bot forfeits, and is restarted, when it", () => {
  test.each([
    ["crashes", "crash", "crash", "It exited with status 1."],
    ["closes its output", "mute", "crash", "It closed its standard output."],
    [
      "plays an illegal move",
      "illegal",
      "illegal",
      'It played "dynamite". "dynamite" is not one of the options.',
    ],
    ["writes a line too many", "chatter", "illegal", 'It wrote "rock" and then "thinking", but'],
    ["floods its output", "flood", "illegal", "a line of over 128 KiB"],
  ])("%s", async (_, vice, reason, detail) => {
    const user = new User();
    const bot = unruly(vice, "stubborn");
    const { standings, forfeits } = await user.json(
      duel(bot, "--matches", "2", "--records", "out", ...NO_HURRY),
    );
    expect(standings).toMatchObject([
      { bot: "easy", wins: 2, forfeits: 0 },
      { bot, losses: 2, forfeits: 2 },
    ]);
    expect(forfeits).toMatchObject([
      { bot, reason, count: 2, step: 2, detail: expect.stringContaining(detail) },
    ]);
    expect(forfeits[0].stderr.join()).toMatch(vice === "crash" ? "fallen over" : "my last words");
    const record = readMatch(games, readFileSync(join(user.folder, forfeits[0].record), "utf8"));
    expect(record.value.outcome).toEqual({ ranks: [1, 0], reason });
    expect([linesIn(user, "pids").length, survivors(user)]).toEqual([4, []]);
  });

  test("is too slow", async () => {
    const user = new User();
    const { forfeits } = await user.json(duel(unruly("slow"), "--matches", "2", "--time-ms", "300"));
    expect(forfeits).toMatchObject([{ reason: "time", count: 2, detail: expect.stringContaining("300 ms") }]);
    expect(survivors(user)).toEqual([]);
  });
});

test.each(["rps", "battleship", "golden-rush"])(
  "of two bots that cannot move, neither wins at %s",
  async (game) => {
    const user = new User();
    const command = ["arena", game, "echo broken >&2", "exit 3", "--matches", "4", "--records", "out"];
    const report = await user.json(command);
    expect(report.standings).toMatchObject(
      Array(2).fill({ wins: 0, draws: 0, losses: 4, forfeits: 4, elo: 0 }),
    );
    expect(report.forfeits.map(({ stderr }) => stderr)).toEqual([["broken"], []]);
    expect(await user.json(command)).toMatchObject({ reused: 0, standings: report.standings });
    expect((await user.run(["replay", "out/1-2-000002.jsonl"])).stdout).toContain("Both forfeited");
  },
);

test("two bots that fail at the same later step both lose", async () => {
  const { standings } = await new User().json([
    "arena",
    "rps",
    unruly("crash"),
    unruly("illegal"),
    "--matches",
    "2",
    ...NO_HURRY,
  ]);
  expect(standings).toMatchObject(Array(2).fill({ wins: 0, losses: 2, forfeits: 2 }));
});

describe("a timeout says", () => {
  const detailOf = async (script: string, ...flags: string[]) => {
    const user = new User();
    writeFileSync(join(user.folder, "bot.sh"), script);
    const { forfeits } = await user.json(
      duel("sh bot.sh", "--matches", "1", "--time-ms", "300", "--start-ms", "200", ...flags),
    );
    return forfeits[0].detail;
  };

  test.each([
    ["when output was not flushed", "sed -n 's/.*turn.*/rock/p'", /within 500 ms.+probably not flushed/],
    ["when a reply has no line end", "printf rock; sleep 60", /no line end/],
    [
      "nothing of flushing to a bot that is busy",
      "sleep 60",
      /within 500 ms. It is stuck, slow to start, or thinks for too long.$/,
    ],
  ])("%s", async (_, script, detail) => {
    expect(await detailOf(script)).toMatch(detail);
  });

  test("that a bot which never replies is not waited for again", async () => {
    const user = new User();
    const bot = "echo started >> starts; sed -n 's/.*turn.*/rock/p'";
    const { standings } = await user.json(
      duel(bot, "--matches", "500", "--time-ms", "200", "--start-ms", "0"),
    );
    expect([standings[1].forfeits, linesIn(user, "starts").length]).toEqual([500, 6]);
  });
});

test("a forfeit costs only its own match", async () => {
  const bot = unruly("crash");
  const { standings } = await new User().json([...duel(bot, "--matches", "6", ...NO_HURRY), "--throws", "1"]);
  expect(standings.find((standing) => standing.bot === bot).forfeits).toBe(2);
});

test("the report explains a forfeit, and its transcript brings the fault back", async () => {
  const user = new User();
  const { stdout } = await user.run(duel(unruly("crash"), "--matches", "1", "--log", "my log", ...NO_HURRY));
  expect(stdout).toMatch(/forfeited 1 match by a crash.\n {2}In match 1-2-000001 at step 2: It exited/);
  expect(stdout).toContain("fallen over");
  expect(stdout).not.toContain("\x1b");
  const [, command] = /To reproduce: (.+)/.exec(stdout);
  const again = spawnSync(command, { shell: true, cwd: user.folder, encoding: "utf8" });
  expect(again).toMatchObject({
    status: 1,
    stdout: "rock\nrock\n",
    stderr: expect.stringContaining("fallen over"),
  });
});

test("a flood of standard error is no fault, and only its start is logged", async () => {
  const user = new User();
  const { forfeits } = await user.json(duel(unruly("noisy"), "--matches", "2", "--log", "log", ...NO_HURRY));
  expect(forfeits).toEqual([]);
  expect(statSync(join(user.folder, "log/bot-1-from-1-2-000001.stderr.txt")).size).toBe(1024 * 1024);
});

test("a large field keeps only a few processes at a time", async () => {
  const user = new User();
  const script = `echo 1 >> running
while read -r line; do case $line in *'"type":"turn"'*) echo rock;; esac; done
echo -1 >> running`;
  writeFileSync(join(user.folder, "bot.sh"), script);
  const bots = Array(14).fill("sh bot.sh");
  const report = await user.json([
    "arena",
    "rps",
    ...bots,
    ..."--throws 1 --matches 1 --jobs 1".split(" "),
    ...NO_HURRY,
  ]);
  expect(report).toMatchObject({ played: 91, forfeits: [] });
  let running = 0;
  const counts = linesIn(user, "running").map((change) => (running += Number(change)));
  expect([Math.max(...counts), running]).toEqual([8, 0]);
});

describe("neither a bot that ignores signals nor its child outlives", () => {
  test("a finished arena, even one whose output nobody reads", async () => {
    const user = new User();
    const { child, ended } = user.start(duel(unruly("none", "stubborn"), "--matches", "2", ...NO_HURRY));
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
    expect([linesIn(user, "pids").length, survivors(user)]).toEqual([2, []]);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"] as const)("%s", async (signal) => {
    const user = new User();
    const { child, ended } = user.start(
      duel(unruly("hang", "stubborn"), "--json", "--jobs", "2", ...NO_HURRY),
    );
    await expect.poll(() => linesIn(user, "hanging")).toHaveLength(2);
    expect(survivors(user)).toHaveLength(4);
    child.kill(signal);
    const { stdout } = await ended;
    if (signal !== "SIGKILL")
      expect(JSON.parse(stdout)).toMatchObject({ played: 0, finished: false, forfeits: [] });
    await expect.poll(() => survivors(user)).toEqual([]);
  });
});

test("the report says what went wrong for a missing package, and for debugging on standard output", async () => {
  const user = new User();
  handIn(user, {
    ann: { "bot.ts": 'import pad from "no-such-package"; pad(process.stdin);' },
    bo: { "bot.js": script('"thinking"') },
  });
  const { stdout } = await user.run(unconfinedClass(user));
  expect(stdout).toContain("Cannot find package 'no-such-package'");
  expect(stdout).toContain("Print anything else to standard error.");
});
