import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { range } from "../src/core/lists.ts";
import { byName, C_BOT, handIn, QUICK, script, shellBot, wholeClass } from "./support/class.ts";
import { lines, ROOT, User } from "./support/command.ts";

const PYTHON_STARTER = readFileSync(join(ROOT, "starters/rps/bot.py"), "utf8");

test("a class in mixed languages, some broken, goes through a late hand-in and a resubmission", async () => {
  const user = new User();
  handIn(user, {
    ann: { "bot.js": script('require("node:fs").readFileSync("move.txt", "utf8")'), "move.txt": "paper" },
    "Bo's bot": { "src/my player.py": PYTHON_STARTER },
    cy: { "main.c": C_BOT },
    di: {
      "moves.ts": 'export enum Move { Rock = "rock" }',
      "main.ts": lines(
        'import { createInterface } from "node:readline";',
        'import { Move } from "./moves";',
        "for await (const line of createInterface({ input: process.stdin }))",
        '  if ((JSON.parse(line) as { type: string }).type === "turn") console.log(Move.Rock);',
      ),
    },
    ed: { "bot.py": "def (" },
    fay: {},
    gus: { "bot.c": "int main(void) { return oops; }" },
    hal: { "bot.ts": "const = 1;" },
  });
  writeFileSync(join(user.folder, "class/ivy.zip"), "", { mode: 0o755 });
  const run = (...flags: string[]) => user.json(wholeClass(user, "--records", "league", ...flags));

  const first = await run();
  expect(first).toMatchObject({ played: 20, reused: 0, finished: true });
  expect(first.excluded).toEqual([
    { bot: "class/fay", reason: "It is empty." },
    { bot: "class/gus", reason: expect.stringMatching(/does not build[\s\S]+oops/) },
    { bot: "class/hal", reason: expect.stringMatching(/does not build[\s\S]+bot.ts/) },
    { bot: "class/ivy.zip", reason: expect.stringContaining("not a folder") },
  ]);
  expect(first.forfeits).toMatchObject([{ name: "ed", bot: "class/ed", count: 8 }]);
  expect(readdirSync(join(user.folder, "class/cy"))).toEqual(["main.c"]);

  handIn(user, { ann: { "__pycache__/x.pyc": "", ".git/HEAD": "", ".DS_Store": "" } });
  expect(await run()).toMatchObject({ reused: 12, standings: first.standings, forfeits: first.forfeits });

  handIn(user, { abe: shellBot("rock") });
  expect(await run()).toMatchObject({ played: 30, reused: 12 });

  handIn(user, { ed: { "bot.py": PYTHON_STARTER } });
  const { stdout } = await user.run(wholeClass(user, "--records", "league"));
  expect(stdout).toContain(
    "Reused 20 matches from league, and played 10. Changed in code, rules or limits: ed.",
  );
  const last = await run();
  expect(last).toMatchObject({ played: 30, reused: 30, forfeits: [] });
  expect((await user.json(wholeClass(user, "--seed", first.seed))).standings).toEqual(last.standings);
});

test("an unpacked archive runs in its inner folder, and clutter and outputs among the hand-ins are passed over", async () => {
  const user = new User();
  handIn(user, {
    ann: {
      "my bot/bot.js": script('require("node:fs").readFileSync("move", "utf8")'),
      "my bot/move": "paper",
    },
    bo: shellBot("rock"),
    __MACOSX: { "ann/._bot.js": "" },
  });
  const outputs = "--records class/league --csv class/grades.csv --html class/site".split(" ");
  for (const reused of [0, 2]) {
    expect(await user.json(wholeClass(user, ...outputs))).toMatchObject({
      standings: [{ name: "ann", wins: 2 }, { name: "bo" }],
      excluded: [],
      reused,
    });
  }
});

describe("a league's results", () => {
  test("follow the files, whatever a folder's name or place, and fall with the rules or a time limit", async () => {
    const user = new User();
    handIn(user, { ann: shellBot("rock"), bo: shellBot("rock"), cy: shellBot("paper") });
    const reused = async (...flags: string[]) =>
      (await user.json(wholeClass(user, "--records", "out", ...flags))).reused;
    await reused();
    renameSync(join(user.folder, "class/cy"), join(user.folder, "class/al"));
    const renamed = await user.json(wholeClass(user, "--records", "out"));
    expect([renamed.reused, renamed.standings[0]]).toMatchObject([6, { name: "al", wins: 4 }]);
    handIn(user, { ann: shellBot("scissors") });
    expect(await reused()).toBe(2);
    expect([
      await reused("--time-ms", "50000"),
      await reused("--start-ms", "9000"),
      await reused("--throws", "6"),
    ]).toEqual([0, 0, 0]);
    expect(await reused()).toBe(6);
  });

  test("fall when the script of a command line is mended", async () => {
    const user = new User();
    const run = (move: string) => {
      writeFileSync(join(user.folder, "bot.sh"), shellBot(move)["bot.sh"]);
      return user.json(["arena", "rps", "sh bot.sh", "easy", "hard", ...QUICK, "--records", "out"]);
    };
    expect((await run("dynamite")).forfeits).toHaveLength(1);
    expect(await run("rock")).toMatchObject({ reused: 2, forfeits: [] });
  });

  test("include those of release 1.0, when a bot joins", async () => {
    const user = new User();
    cpSync(join(ROOT, "test/fixtures/format-1/arena"), join(user.folder, "out"), { recursive: true });
    const command = "arena rps expert hard easy medium --matches 2 --throws 5 --records out".split(" ");
    expect(await user.json(command)).toMatchObject({
      played: 12,
      reused: 6,
      seed: expect.stringMatching(/^\w{16}$/),
    });
    expect(await user.json(command)).toMatchObject({ reused: 12 });
  });
});

test("--gauntlet plays the first bot against each of the others", async () => {
  const user = new User();
  const { played, standings } = await user.json([
    "arena",
    "rps",
    "hard",
    "easy",
    "medium",
    "expert",
    ...QUICK,
    "--gauntlet",
  ]);
  const counts = standings.map(({ name, wins, draws, losses }) => [name, wins + draws + losses]);
  expect([played, Object.fromEntries(counts)]).toEqual([6, { hard: 6, easy: 2, medium: 2, expert: 2 }]);
});

describe("a folder", () => {
  test("is built once, in a copy, and named as its bot.json says", async () => {
    const user = new User();
    const build = `cp bot.sh made.sh && echo once >> '${user.folder}/builds'`;
    handIn(user, {
      ann: {
        ...shellBot("rock"),
        "bot.json": `\ufeff${JSON.stringify({ name: "Ann Lee", build, run: "sh made.sh" })}`,
      },
    });
    for (const _ of range(2)) {
      const { standings } = await user.json(["arena", "rps", "class/ann/", "easy", ...QUICK, "--no-sandbox"]);
      expect(byName(standings)["Ann Lee"]).toMatchObject({ bot: "class/ann/", forfeits: 0 });
    }
    expect(readFileSync(join(user.folder, "builds"), "utf8")).toBe("once\n");
    expect(existsSync(join(user.folder, "class/ann/made.sh"))).toBe(false);
  });

  test("is excluded if its caches are too large to copy", async () => {
    const user = new User();
    handIn(user, {
      ann: shellBot("rock"),
      bo: shellBot("paper"),
      cy: { "bot.c": C_BOT, "node_modules/huge": "" },
    });
    truncateSync(join(user.folder, "class/cy/node_modules/huge"), 2 ** 30 + 1);
    expect((await user.json(wholeClass(user))).excluded).toEqual([
      { bot: "class/cy", reason: expect.stringContaining("more than the limit of 1 GiB") },
    ]);
  });

  test("plays a person as --opponent", async () => {
    const user = new User();
    handIn(user, { cy: { "bot.c": C_BOT }, fay: {} });
    const play = (bot: string) =>
      user.run(["rps", "--opponent", bot, "--name", "Tim", "--options", "classic"], lines("rock"));
    expect((await play("class/cy")).stdout).toContain("scissors");
    expect((await user.json(["history"]))[0].players[1].name).toBe("cy");
    expect(await play("class/fay")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("It is empty"),
    });
  });

  test("that leaves fewer than two bots stops the run, with its reason", async () => {
    const user = new User();
    handIn(user, { ann: shellBot("rock"), bo: { "bot.json": "{run}" } });
    const { status, stderr } = await user.run(wholeClass(user));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Fewer than two[\s\S]+bot.json is not JSON/)]);
  });
});

test("30 bots fit one screen, and --csv has a row for each hand-in, with names as text", async () => {
  const user = new User();
  handIn(user, Object.fromEntries(range(28).map((number) => [`bot-${number}`, shellBot("rock")])));
  handIn(user, { "=1+1": shellBot("paper"), "007": shellBot("scissors"), fay: {} });
  const { stdout } = await user.run(
    wholeClass(user, "--matches", "1", "--throws", "1", "--csv", "out/grades.csv"),
  );
  const printed = stdout.split("\n");
  expect(printed.length).toBeLessThan(40);
  expect(printed.filter(({ length }) => length > 100)).toEqual([]);
  const rows = readFileSync(join(user.folder, "out/grades.csv"), "utf8").trim().split("\r\n");
  expect(rows).toHaveLength(32);
  expect(rows[0]).toMatch(/^rank,name,bot,matches,wins,draws,losses,forfeits,score,elo/);
  expect(rows[1]).toMatch(/^1,'=1\+1,class\/=1\+1,29,28,0,1,0,96.6,/);
  expect(rows[30]).toMatch(/^30,'007,class\/007,29,1,0,28,0,3.4,-/);
  expect(rows[31]).toMatch(/^,fay,class\/fay,+It is empty.,$/);
});
