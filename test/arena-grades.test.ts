/** What keeps a grade right, a result file whole, and a site safe to publish. */
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { byName, C_BOT, handIn, QUICK, script, shellBot, unconfinedClass } from "./support/class.ts";
import { ROOT, User } from "./support/command.ts";

const ROCK = { "bot.js": script('"rock"') };
const read = (user: User, path: string) => readFileSync(join(user.folder, path), "utf8");

/** All the text in a folder, with the records that a site has packed. */
function everythingIn(user: User, folder: string): string {
  const names = readdirSync(join(user.folder, folder)).filter((name) => name !== "assets");
  const text = names.map((name) => read(user, `${folder}/${name}`)).join("\n");
  return text.replace(/data-record="(.*?)"/g, (_, packed) =>
    gunzipSync(Buffer.from(packed, "base64")).toString(),
  );
}

describe("a fault of the machine", () => {
  test("stops the run, and names all that there is to install", async () => {
    const user = new User();
    user.env.PATH = join(ROOT, "docs");
    handIn(user, {
      ann: { "bot.py": "input()" },
      bo: { "bot.c": C_BOT },
      di: ROCK,
    });
    const { status, stdout, stderr } = await user.run(unconfinedClass(user, "--csv", "grades.csv"));
    expect([status, stdout, existsSync(join(user.folder, "grades.csv"))]).toEqual([1, "", false]);
    expect(stderr).toMatch(/ann.+Install Python 3[\s\S]+bo.+Install a C compiler/);
  });

  test.each([
    [{ run: "ruby bot.rb" }, "ruby"],
    [{ run: "FAST=1 ruby bot.rb" }, "ruby"],
    [{ run: "./bot.rb" }, "ruby"],
    [{ build: "make", run: "./bot.rb" }, "make"],
  ])("includes a program that %j needs", async (manifest, program) => {
    const user = new User();
    user.env.PATH = join(ROOT, "docs");
    handIn(user, { ann: ROCK, bo: { "bot.json": JSON.stringify(manifest) } });
    writeFileSync(join(user.folder, "class/bo/bot.rb"), "#!/usr/bin/env ruby\n", { mode: 0o755 });
    expect(await user.run(unconfinedClass(user))).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(`Cannot run class/bo. Install ${program} and`),
    });
  });

  test("is not a program that a student has misspelt", async () => {
    const user = new User();
    handIn(user, { ann: ROCK, bo: ROCK, cy: { "bot.json": '{"run":"pyhton3 bot.py"}' } });
    expect((await user.json(unconfinedClass(user))).excluded).toEqual([
      { bot: "class/cy", reason: expect.stringContaining("no program pyhton3") },
    ]);
  });

  test("such as a package.json above the hand-ins does not change how they run", async () => {
    const user = new User();
    writeFileSync(join(user.folder, "package.json"), '{"type":"module"}');
    handIn(user, {
      ann: ROCK,
      bo: { ...ROCK, "bot.json": '{"run":"node bot.js"}' },
      cy: { "bot.ts": script('require("./move.js")'), "move.js": 'module.exports = "rock";' },
    });
    expect(await user.json(unconfinedClass(user))).toMatchObject({ played: 6, forfeits: [] });
  });

  test("leaves no forfeit in a league once it is mended", async () => {
    const user = new User();
    handIn(user, {
      ann: { "bot.js": script('require("../../moves.js")') },
      bo: ROCK,
      cy: shellBot("rock"),
    });
    const run = () => user.json(unconfinedClass(user, "--records", "league"));
    expect(byName((await run()).standings).ann.forfeits).toBe(4);
    writeFileSync(join(user.folder, "moves.js"), 'module.exports = "paper";');
    const mended = await run();
    expect([mended.reused, byName(mended.standings).ann]).toMatchObject([2, { wins: 4, forfeits: 0 }]);
    expect((await run()).reused).toBe(6);
  });
});

test("a bot that has forfeited plays all its matches again, so that reruns cannot wash out a random crash", async () => {
  const user = new User();
  handIn(user, {
    ann: {
      "bot.js": script('seat === 0 ? "rock" : process.exit(1)', "let seat;").replace(
        "if (",
        "seat = message.seat ?? seat; if (",
      ),
    },
  });
  const run = () => user.json([...unconfinedClass(user, "--records", "league"), "easy", "hard"]);
  expect(byName((await run()).standings).ann.forfeits).toBe(2);
  expect(await run()).toMatchObject({ played: 6, reused: 2 });
});

test("a read-only hand-in is built in a copy that is not", async () => {
  const user = new User();
  handIn(user, { ann: { ...ROCK, "bot.json": '{"build":"ls -ld . | grep ^drwx"}' } });
  chmodSync(join(user.folder, "class/ann"), 0o555);
  const run = await user.run([...unconfinedClass(user), "easy"]);
  chmodSync(join(user.folder, "class/ann"), 0o755);
  expect(run).toMatchObject({ status: 0, stderr: "" });
});

test("a hand-in that is called like a level is not given that level's grade", async () => {
  const user = new User();
  handIn(user, { "../ann": ROCK, "../hard": ROCK });
  expect(await user.run(["arena", "rps", "ann", "hard", ...QUICK, "--no-sandbox"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("both a level and a folder"),
  });
});

test("the report says which file ran, and a bot.json cannot take another's name", async () => {
  const user = new User();
  const called = (name: string) => ({ ...ROCK, "bot.json": JSON.stringify({ name }) });
  handIn(user, {
    ann: { "bot.js": readFileSync(join(ROOT, "starters/rps/bot.js"), "utf8"), "mine.js": script('"paper"') },
    bo: called("ANN"),
    cy: called("fay"),
    di: called("Di Lee"),
    ed: called("Di Lee"),
    fay: {},
    gus: called("Gus Oak"),
  });
  const { stdout } = await user.run(unconfinedClass(user, "--matches", "1", "--csv", "grades.csv"));
  expect(stdout).toMatch(/1 +ann .+ mine\.js\n/);
  const rows = read(user, "grades.csv")
    .trim()
    .split("\r\n")
    .map((row) => row.split(","));
  expect(rows.map((row) => `${row[1]} ${row.at(-1)}`)).toEqual([
    "name file",
    "ann mine.js",
    ...["bo", "cy", "di", "ed", "Gus Oak"].map((name) => `${name} bot.js`),
    "fay ",
  ]);
});

describe("results", () => {
  const command = (...flags: string[]) => ["arena", "rps", "easy", "medium", ...QUICK, ...flags];
  const OUTPUTS = ["--csv", "grades.csv", "--html", "site"];

  test("of a finished run are left alone by an unfinished one, which exits with 1", async () => {
    const user = new User();
    await user.json(command(...OUTPUTS));
    const before = [read(user, "grades.csv"), everythingIn(user, "site")];
    const run = user.start(command(...OUTPUTS, "--matches", "1000000", "--records", "out"));
    await expect.poll(() => existsSync(join(user.folder, "out/1-2-000001.jsonl"))).toBe(true);
    run.child.kill("SIGINT");
    expect(await run.ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("nothing was written"),
    });
    expect([read(user, "grades.csv"), everythingIn(user, "site")]).toEqual(before);
    await user.json(command(...OUTPUTS, "--matches", "4"));
    expect(read(user, "grades.csv")).not.toBe(before[0]);
  });

  test("are not begun if Ctrl-C comes during a build", async () => {
    const user = new User();
    const build = `touch '${user.folder}/building' && sleep 600`;
    handIn(user, { ann: { ...ROCK, "bot.json": JSON.stringify({ build }) } });
    const run = user.start([...unconfinedClass(user), "easy"]);
    await expect.poll(() => existsSync(join(user.folder, "building"))).toBe(true);
    run.child.kill("SIGINT");
    expect(await run.ended).toMatchObject({ status: 1, stdout: "" });
    expect(readdirSync(join(user.home, "builds"))).toEqual(["package.json"]);
  });

  test("never replace a spreadsheet whose scores were edited, or keep records within the site", async () => {
    const user = new User();
    handIn(user, { 'Lee, "Ann"': ROCK, fay: {} });
    const run = () => user.run([...unconfinedClass(user, "--csv", "grades.csv"), "easy"]);
    await run();
    expect((await run()).status).toBe(0);
    writeFileSync(
      join(user.folder, "grades.csv"),
      read(user, "grades.csv").replace("class/fay,,,,,,", "$&40"),
    );
    expect((await run()).stderr).toContain("its row 4 has been edited");
    expect((await user.run(command("--html", "site", "--records", "site/out"))).status).toBe(2);
  });

  test.each(["grades.csv", "site/index.html", "site/bot-7.html", "site/assets/site.css"])(
    "never replace a %s that is not ours, which is said before play",
    async (path) => {
      const user = new User();
      mkdirSync(join(user.folder, "site/assets"), { recursive: true });
      writeFileSync(join(user.folder, path), "mine");
      const refusal = expect.stringContaining(`${path} was left as it is`);
      expect(await user.run(command(...OUTPUTS))).toMatchObject({ status: 1, stdout: "", stderr: refusal });
      expect(read(user, path)).toBe("mine");
    },
  );
});

test("the site holds no output, source, path or seed, all of which the teacher still sees", async () => {
  const user = new User();
  handIn(user, {
    ann: { "bot.js": script('(console.error("SECRET thought"), "rock")') },
    bo: { "bot.js": 'throw new Error("SECRET source")' },
    cy: { "bot.js": script('"SECRET reply"') },
    di: { "bot.ts": "const SECRET = ;" },
  });
  writeFileSync(join(user.folder, "mine.sh"), shellBot("paper")["bot.sh"]);
  const folders = ["ann", "bo", "cy", "di"].map((name) => join(user.folder, "class", name));
  const own = `KEY=SECRET sh ${user.folder}/mine.sh`;
  const flags = ["--no-sandbox", "--html", "site", "--records", "league"];
  const report = await user.json(["arena", "rps", ...folders, own, ...QUICK, ...flags]);
  expect(JSON.stringify(report)).toMatch(/SECRET source[\s\S]+SECRET reply|SECRET reply[\s\S]+SECRET source/);
  const site = everythingIn(user, "site");
  expect(site).toMatch(/"name":"mine.sh"[\s\S]+"move":"paper"/);
  for (const secret of ["SECRET", "rushambo-", "class/", report.seed]) expect(site).not.toContain(secret);
  expect(everythingIn(user, "league")).not.toContain(report.seed);
});

test("a league keeps its seed apart from its records, and deals a changed bot new boards", async () => {
  const user = new User();
  const run = (...flags: string[]) =>
    user.json([
      "arena",
      "golden-rush",
      "class/ann",
      "easy",
      "--matches",
      "1",
      "--no-sandbox",
      "--records",
      "out",
      ...flags,
    ]);
  const dealOf = (name: string) => read(user, `out/${name}-000001.jsonl`).split("\n")[1];
  const walker = script("message.legal[0]");
  handIn(user, { ann: { "bot.js": walker } });
  const { seed } = await run();
  handIn(user, { ann: { "bot.js": `${walker}\n// I have seen the replay.` } });
  expect((await run()).seed).toBe(seed);
  expect(dealOf("2-3")).not.toBe(dealOf("1-2"));

  rmSync(user.home, { recursive: true });
  expect(await run()).toMatchObject({ reused: 1, seed: expect.not.stringMatching(seed) });
  expect(await run("--seed", seed)).toMatchObject({ reused: 1, seed });
});
