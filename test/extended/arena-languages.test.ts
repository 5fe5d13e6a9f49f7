/** Hand-ins in several languages, built and played in the sandbox. */
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hashFiles, listFiles } from "../../src/agents/folders/files.ts";
import { byName, C_BOT, handIn, script, shellBot, wholeClass } from "../support/class.ts";
import { lines, ROOT, User } from "../support/command.ts";
import { OTHER_LAYOUTS, SCRIPT_LAYOUTS } from "../support/layouts.ts";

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

test("hand-ins play however they were laid out, named and saved, and are left as they were", async () => {
  const user = new User();
  const layouts = { ...SCRIPT_LAYOUTS, ...OTHER_LAYOUTS };
  handIn(user, { "0-rock": shellBot("rock"), ...layouts });
  const hashOfClass = () => hashFiles(user.folder, listFiles(user.folder, [user.home]));
  const before = hashOfClass();
  const { excluded, forfeits, standings } = await user.json(wholeClass(user, "--gauntlet", "--sandbox"));
  expect({ excluded, forfeits }).toEqual({ excluded: [], forfeits: [] });
  expect(byName(standings)["0-rock"].losses).toBe(2 * Object.keys(layouts).length);
  expect(hashOfClass()).toBe(before);
});

test("a folder is excluded if its caches are too large to copy", async () => {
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

test("a folder plays a person as --opponent", async () => {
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
