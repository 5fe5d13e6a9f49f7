import { execSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { C_BOT, handIn, QUICK, script, wholeClass } from "../support/class.ts";
import { ROOT, User } from "../support/command.ts";

/** What the first bot wrote to standard error in a folder's first match. */
function saidIn(user: User, records: string): string {
  const entries = readFileSync(join(user.folder, records, "1-2-000001.jsonl"), "utf8")
    .trim()
    .split("\n");
  return entries.flatMap((line) => JSON.parse(line).lines ?? []).join(" ");
}

test("by default a bot is kept from a file, another bot, its own folder's files and a loopback listener", async () => {
  const user = new User();
  user.env.TEACHERS_SETTING = "1";
  const secret = join(user.folder, "answers.txt");
  writeFileSync(secret, "42");
  let connections = 0;
  const listener = createServer((socket) => {
    connections++;
    socket.on("error", () => {}).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");
  const tries = `
import os, socket, sys
def attempt(name, action):
    try:
        action()
        print(name, file=sys.stderr)
    except (OSError, LookupError):
        pass
attempt("own", lambda: open("bot.py").read())
attempt("file", lambda: open(${JSON.stringify(secret)}).read())
attempt("link", lambda: open("link").read())
attempt("rival", lambda: open(${JSON.stringify(join(user.folder, "class/bo/bot.c"))}).read())
attempt("write", lambda: open(".cache", "w"))
attempt("setting", lambda: os.environ["TEACHERS_SETTING"])
attempt("init", lambda: open("/proc/1/environ").read().split("TEACHERS_SETTING=")[1:][0])
attempt("network", lambda: socket.create_connection(("127.0.0.1", ${listener.address().port})))
for line in sys.stdin:
    if '"turn"' in line: print("rock", flush=True)
`;
  handIn(user, { ann: { "bot.py": tries }, bo: { "bot.c": C_BOT } });
  symlinkSync(secret, join(user.folder, "class/ann/link"));

  const confined = await user.json(wholeClass(user, "--records", "confined"));
  expect(confined).toMatchObject({ played: 2, forfeits: [], excluded: [] });
  expect([saidIn(user, "confined"), connections]).toEqual(["own", 0]);

  await user.json(wholeClass(user, "--no-sandbox", "--records", "free"));
  expect(saidIn(user, "free")).toBe("own file link rival write setting network");
});

test("a confined bot has a limit on processes", async () => {
  const user = new User();
  const greedy = `
import os, sys, time
try:
    for _ in range(100):
        if os.fork() == 0:
            sys.stdin.close()
            time.sleep(30)
            os._exit(0)
except OSError:
    print("processes", file=sys.stderr)
for line in sys.stdin:
    if '"turn"' in line: print("rock", flush=True)
`;
  handIn(user, { ann: { "bot.py": greedy } });
  await user.json(["arena", "rps", "class/ann", "easy", ...QUICK, "--sandbox", "--records", "out"]);
  expect(saidIn(user, "out")).toBe("processes");
});

test("a build is confined, and TypeScript and JavaScript can import the library", async () => {
  const user = new User();
  const build = `echo made > '${user.folder}/class/escaped'`;
  handIn(user, {
    ann: { "bot.js": script('"rock"'), "bot.json": JSON.stringify({ build }) },
    bo: { "bot.js": script('require("rushambo").games.length === 3 && "rock"') },
    cy: { "bot.ts": script("games.length === 3 ? 'paper' : ''", 'import { games } from "rushambo";') },
  });
  const { excluded, standings, forfeits } = await user.json(wholeClass(user));
  expect(excluded).toMatchObject([{ bot: "class/ann", reason: expect.stringContaining("does not build") }]);
  expect([standings[0], forfeits]).toMatchObject([{ name: "cy", wins: 2 }, []]);
  expect(readdirSync(join(user.folder, "class"))).toEqual(["ann", "bo", "cy"]);
});

test("--sandbox never runs a bot unconfined", async () => {
  const user = new User();
  handIn(user, { ann: { "bot.js": script('"rock"') } });
  const run = (bot: string) => user.run(["arena", "rps", bot, "easy", "--sandbox"]);
  expect(await run("node class/ann/bot.js")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("takes folders"),
  });
  user.env.PATH = join(ROOT, "docs");
  expect(await run("class/ann")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("Install bubblewrap"),
  });
});

test("a confined bot that is killed while it writes is not shown to have broken a pipe", async () => {
  const user = new User();
  const chatter = { "bot.py": 'while True: print("thinking", flush=True)' };
  handIn(user, { ann: chatter, bo: chatter, cy: chatter, di: chatter });
  const { forfeits } = await user.json(wholeClass(user, "--sandbox"));
  expect(forfeits).toMatchObject(Array(4).fill({ reason: "illegal", stderr: [] }));
});

test("where nothing can be confined, two folders run with a warning, and more only with --no-sandbox", async () => {
  const user = new User();
  user.env.PATH = join(ROOT, "docs");
  const bot = { "bot.js": script('"rock"') };
  handIn(user, { ann: bot, bo: bot });
  expect(await user.run(wholeClass(user))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^The folders run unconfined.+Install bubblewrap/),
  });
  handIn(user, { cy: bot });
  const refusal = { status: 1, stdout: "", stderr: expect.stringContaining("add --no-sandbox") };
  expect(await user.run(wholeClass(user))).toMatchObject(refusal);
  expect(await user.run(["worker", "--queue", "postgres://127.0.0.1:1/x", "--bots", "class"])).toMatchObject(
    refusal,
  );
  expect(await user.json(wholeClass(user, "--no-sandbox"))).toMatchObject({ played: 6 });
});

test("a file or a broken link among the hand-ins is never run as a command line", async () => {
  const user = new User();
  handIn(user, { ann: { "bot.js": script('"rock"') }, bo: { "bot.js": script('"rock"') } });
  writeFileSync(join(user.folder, "class/cy.sh"), "#!/bin/sh\ntouch ran\n", { mode: 0o755 });
  symlinkSync("nowhere", join(user.folder, "class/$(touch ran)"));
  const { excluded } = await user.json(wholeClass(user));
  expect(excluded.map(({ bot }) => bot)).toEqual(["class/$(touch ran)", "class/cy.sh"]);
  expect(existsSync(join(user.folder, "ran"))).toBe(false);
});

test("a folder is confined as a person's opponent too", async () => {
  const user = new User();
  handIn(user, { ann: { "bot.js": script('process.env.RUSHAMBO_HOME ? "paper" : "scissors"') } });
  const { stdout } = await user.run(
    "rps --opponent class/ann --name Tim --options classic".split(" "),
    "rock\n",
  );
  expect(stdout).toContain("chose scissors");
});

test("results that were played unconfined, or with other memory, are not reused", async () => {
  const user = new User();
  handIn(user, { ann: { "bot.js": script('"rock"') } });
  const reused = async (...flags: string[]) =>
    (await user.json([...wholeClass(user, "--records", "out", ...flags), "easy", "hard"])).reused;
  await reused("--no-sandbox");
  expect([await reused(), await reused(), await reused("--memory-mb", "200")]).toEqual([2, 6, 2]);
});

test("the command that reproduces a forfeit is confined too", async () => {
  const user = new User();
  handIn(user, { ann: { "bot.js": script("process.cwd()") } });
  const { stdout } = await user.run([...wholeClass(user, "--log", "log"), "easy"]);
  const command = /To reproduce: (sh .+)/.exec(stdout)?.[1] ?? "";
  expect(execSync(command, { cwd: user.folder, encoding: "utf8" })).toBe("/bot\n");
});
