import { cpSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { range } from "../src/core/lists.ts";
import { byName, handIn, QUICK, shellBot, unconfinedClass } from "./support/class.ts";
import { ROOT, User } from "./support/command.ts";

describe("a league's results", () => {
  test("follow the files, whatever a folder's name or place, and fall with the rules or a time limit", async () => {
    const user = new User();
    handIn(user, { ann: shellBot("rock"), bo: shellBot("rock"), cy: shellBot("paper") });
    const reused = async (...flags: string[]) =>
      (await user.json(unconfinedClass(user, "--records", "out", ...flags))).reused;
    await reused();
    renameSync(join(user.folder, "class/cy"), join(user.folder, "class/al"));
    const renamed = await user.json(unconfinedClass(user, "--records", "out"));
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

  test("that leaves fewer than two bots stops the run, with its reason", async () => {
    const user = new User();
    handIn(user, { ann: shellBot("rock"), bo: { "bot.json": "{run}" } });
    const { status, stderr } = await user.run(unconfinedClass(user));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Fewer than two[\s\S]+bot.json is not JSON/)]);
  });
});

test("30 bots fit one screen, and --csv has a row for each hand-in, with names as text", async () => {
  const user = new User();
  handIn(user, Object.fromEntries(range(28).map((number) => [`bot-${number}`, shellBot("rock")])));
  handIn(user, { "=1+1": shellBot("paper"), "007": shellBot("scissors"), fay: {} });
  const { stdout } = await user.run(
    unconfinedClass(user, "--matches", "1", "--throws", "1", "--csv", "out/grades.csv"),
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
