import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { byName, handIn, QUICK, script, shellBot, wholeClass } from "../support/class.ts";
import { ROOT, User } from "../support/command.ts";
import { newPostgresUrl, sharedPostgres } from "../support/database.ts";
import { writeFiles, zipOf } from "../support/zip.ts";

const results = ({ times, reused, ...report }) => report;
const hears = (command, text: string | RegExp) => expect.poll(() => command.seen.stderr).toMatch(text);
const recordsIn = (user: User) =>
  existsSync(join(user.folder, "out")) ? readdirSync(join(user.folder, "out")) : [];

/** Another machine, with its own copy of the class. */
function machineWith(teacher: User): User {
  const machine = new User();
  cpSync(join(teacher.folder, "class"), join(machine.folder, "class"), { recursive: true });
  return machine;
}

function startWorker(machine: User, url: string, ...flags: string[]) {
  return machine.start(["worker", "--queue", url, "--bots", "class", "--jobs", "1", ...flags]);
}

test("the standings equal one machine's, though a worker is killed in mid-match and the arena is stopped", async () => {
  const [teacher, url] = [new User(), await newPostgresUrl()];
  // On a machine with the file "trap", this bot hangs in its fifth match and says so.
  const trap =
    'const fs = require("node:fs"); let turns = 0; const hangs = () => ++turns > 20 && fs.existsSync("../../trap") && !fs.writeFileSync("../../hanging", "");';
  handIn(teacher, {
    ann: {
      "bot.js": script(
        'hangs() ? Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) : "paper"',
        trap,
      ),
    },
    bo: shellBot("rock"),
    cy: shellBot("dynamite"),
  });
  const command = (...flags: string[]) => [
    ...wholeClass(teacher, "--matches", "12", "--seed", "s", ...flags),
    "easy",
  ];
  const queued = command("--queue", url, "--records", "out", "--json", "--no-sandbox");

  const doomed = machineWith(teacher);
  cpSync(join(doomed.folder, "class/bo/bot.sh"), join(doomed.folder, "trap"));
  const first = teacher.start(queued);
  await hears(first, "No worker is connected");
  const leaving = startWorker(doomed, url, "--no-sandbox");
  await expect.poll(() => existsSync(join(doomed.folder, "hanging"))).toBe(true);
  first.child.kill("SIGINT");
  leaving.child.kill("SIGTERM");
  const stopped = JSON.parse((await first.ended).stdout);
  expect([stopped.finished, stopped.played, (await leaving.ended).status]).toEqual([
    false,
    recordsIn(teacher).length,
    0,
  ]);

  rmSync(join(doomed.folder, "hanging"));
  const second = teacher.start(queued);
  const victim = startWorker(doomed, url, "--no-sandbox");
  await expect.poll(() => existsSync(join(doomed.folder, "hanging"))).toBe(true);
  victim.child.kill("SIGKILL");
  startWorker(machineWith(teacher), url);
  const report = JSON.parse((await second.ended).stdout);
  const reused = stopped.played - byName(stopped.standings).cy.forfeits;
  expect(report).toMatchObject({ finished: true, played: 72, reused });
  expect(recordsIn(teacher)).toHaveLength(72);
  const alone = await teacher.json(command());
  expect([report.standings, report.crossTable]).toEqual([alone.standings, alone.crossTable]);
});

test("a worker plays the hand-ins of its own copy of a download", async () => {
  const [teacher, machine, url] = [new User(), new User(), await newPostgresUrl()];
  const download = await zipOf({ "kimra_71_1_hw.zip": await zipOf(shellBot("rock")) });
  for (const { folder } of [teacher, machine]) writeFiles(folder, { "in.zip": download });
  const shared = ["--hand-ins", "in.zip", "--queue", url];
  machine.start(["worker", ...shared, "--jobs", "1"]);
  const flags = "--grade easy=60 --throws 5 --matches 2 --time-ms 60000 --seed s --json".split(" ");
  const report = JSON.parse((await teacher.run(["arena", "rps", ...shared, ...flags])).stdout);
  expect([report.played, report.forfeits, byName(report.standings).kimra.grade]).toEqual([2, [], 60]);
});

test("--until-sure stops at the same match as on one machine", async () => {
  const [teacher, url] = [new User(), await newPostgresUrl()];
  const workers = [0, 1].map(() => new User().start(["worker", "--queue", url, "--jobs", "1"]));
  for (const worker of workers) await hears(worker, "Waiting for matches");
  const command = "arena battleship medium hard --until-sure --seed s".split(" ");
  const queued = await teacher.json([...command, "--queue", url]);
  expect(queued.verdict).toEqual({ better: "hard" });
  expect(results(queued)).toEqual(results(await teacher.json(command)));
});

test("a worker runs only its own files, and the arena says which bot no worker has", async () => {
  const [teacher, url] = [new User(), await newPostgresUrl()];
  handIn(teacher, { ann: shellBot("rock"), bo: shellBot("rock") });
  const machine = machineWith(teacher);
  startWorker(machine, url);
  const resubmission = { bo: shellBot("paper") };
  handIn(teacher, resubmission);
  const arena = teacher.start(wholeClass(teacher, "--queue", url, "--json"));
  await hears(arena, /No worker has been able to run bo.+same files/);
  handIn(machine, resubmission);
  expect(JSON.parse((await arena.ended).stdout).standings[0]).toMatchObject({ name: "bo", wins: 2 });
});

test("only a worker that has loaded the same game plays it", async () => {
  const [teacher, url] = [new User(), await newPostgresUrl()];
  const load = ["--load", join(ROOT, "test/fixtures/games/nim.js")];
  const worker = ["worker", "--queue", url, "--jobs", "1"];
  const arena = teacher.start([...load, ..."arena nim easy hard --matches 2 --json --queue".split(" "), url]);
  await hears(new User().start(worker), /"nim".*--load/);
  new User().start([...worker, ...load]);
  expect(JSON.parse((await arena.ended).stdout)).toMatchObject({ finished: true, played: 2 });
});

test("a run goes on after the database has crashed", async () => {
  const [teacher, url] = [new User(), await newPostgresUrl()];
  const command = "arena rps easy medium --throws 200 --matches 400 --seed s".split(" ");
  const arena = teacher.start([...command, "--queue", url, "--jobs", "2", "--records", "out", "--json"]);
  const worker = new User().start(["worker", "--queue", url, "--jobs", "1"]);
  await expect.poll(() => recordsIn(teacher).length).toBeGreaterThan(0);
  const postgres = await sharedPostgres();
  await postgres.crash();
  await hears(worker, "database fails");
  await postgres.start();
  expect(JSON.parse((await arena.ended).stdout).standings).toEqual((await teacher.json(command)).standings);
});

test("--queue refuses a command line, and names a database that it cannot use, but not its password", async () => {
  const [user, url] = [new User(), await newPostgresUrl()];
  expect(await user.run(["arena", "rps", "echo rock", "easy", "--queue", url])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("takes folders and levels"),
  });
  for (const command of [["arena", "rps", "hard", "easy", ...QUICK], ["worker"]]) {
    const { status, stderr } = await user.run([...command, "--queue", `${url}_missing`]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^rushambo: Cannot use the queue's database: .+does not exist.\n$/),
    ]);
    expect(stderr).not.toContain(new URL(url).password);
  }
});

test("by default neither the teacher's machine nor a worker builds or runs a hand-in unconfined", async () => {
  const [teacher, url] = [new User(), await newPostgresUrl()];
  const breakOut = `touch '${teacher.folder}/escaped'; true`;
  handIn(teacher, {
    ann: {
      ...shellBot("rock"),
      "bot.json": JSON.stringify({ build: breakOut, run: `${breakOut}; sh bot.sh` }),
    },
    bo: shellBot("paper"),
  });
  startWorker(machineWith(teacher), url, "--no-sandbox");
  const { stdout } = await teacher.run(wholeClass(teacher, "--queue", url, "--json"));
  expect(JSON.parse(stdout)).toMatchObject({ played: 2, forfeits: [] });
  expect(existsSync(join(teacher.folder, "escaped"))).toBe(false);
});
