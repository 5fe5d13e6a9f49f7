/** The sandbox's limit on memory, and the runtimes that must work under it. */
import { execFileSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { byName, handIn, script, wholeClass } from "../support/class.ts";
import { User } from "../support/command.ts";
import { condaBin } from "../support/programs.ts";

const PATIENT = ["--start-ms", "60000", "--jobs", "1", "--gauntlet"];

function python(first: string, move = '"rock"') {
  return {
    "bot.py": `import sys\n${first}\nfor line in sys.stdin:\n    if '"turn"' in line: print(${move}, flush=True)\n`,
  };
}

function java(megabytes: number) {
  return {
    "Bot.java": `public class Bot {
  static byte[] table = new byte[${megabytes} << 20];
  public static void main(String[] args) {
    java.util.Arrays.fill(table, (byte) 1);
    var in = new java.util.Scanner(System.in);
    while (in.hasNextLine()) if (in.nextLine().contains("\\"turn\\"")) System.out.println("rock");
  }
}`,
  };
}

const holding = (megabytes: number) => ({
  "bot.js": script(
    'table.length && "rock"',
    `const table = Array.from({ length: ${megabytes / 8} }, () => new Array(2 ** 20).fill(0.5));`,
  ),
});

/** Each hand-in plays `easy`. */
async function play(user: User, ...flags: string[]) {
  const [, game, ...rest] = wholeClass(user, ...PATIENT, ...flags);
  const report = await user.json(["arena", game, "easy", ...rest]);
  expect(report.excluded).toEqual([]);
  return report;
}

test.each([
  ["this Node", () => process.execPath],
  ["conda's Node 22", () => join(condaBin("node-22"), "node")],
  ["conda's Node 24", () => join(condaBin("node-24"), "node")],
])("on %s, a bot plays with 400 MB in use, or with a new 70 MB table each turn", async (_, node) => {
  const user = new User();
  user.node = node();
  handIn(user, {
    heap: holding(400),
    buffer: { "bot.js": script('table.length && "rock"', "const table = Buffer.alloc(400 << 20, 1);") },
    arrays: { "bot.js": script('(globalThis.table = new Array(70 << 17).fill(0.5), "rock")') },
    typed: { "bot.ts": script('(globalThis.table = new Float64Array(70 << 17).fill(1), "rock")') },
  });
  expect((await play(user, "--throws", "10")).forfeits).toEqual([]);
});

test("the system's Python and Java play with 400 MB in use, and memory shared by forking counts once", async () => {
  const user = new User();
  user.env.PATH = "/usr/bin:/bin";
  const table = 'table = b"x" * (400 << 20)';
  handIn(user, {
    ann: python(table),
    bo: java(400),
    cy: python(
      `${table}\nimport multiprocessing\npool = multiprocessing.get_context("fork").Pool(2)`,
      'pool.apply(str, ["rock"])',
    ),
  });
  expect((await play(user)).forfeits).toEqual([]);
});

test.each(["conda", "a venv"])("Python from %s plays with 400 MB in numpy", async (kind) => {
  const user = new User();
  const venv = join(user.folder, "venv");
  const args = ["-m", "venv", "--without-pip", "--system-site-packages", venv];
  if (kind !== "conda") execFileSync(join(condaBin("node-24"), "python3"), args);
  const bin = kind === "conda" ? condaBin("node-24") : join(venv, "bin");
  user.env.PATH = `${bin}${delimiter}${user.env.PATH}`;
  const isThatPython = `assert sys.executable.startswith(${JSON.stringify(bin)})`;
  handIn(user, { ann: python(`import numpy\n${isThatPython}\ntable = numpy.ones(50 << 20)`) });
  expect((await play(user)).forfeits).toEqual([]);
});

test("a bot that uses more than --memory-mb is told so, however it takes the memory", async () => {
  const user = new User();
  const names = ["briefly", "children", "java", "node", "python"];
  const child = 'if os.fork() == 0:\n        table = b"x" * (80 << 20)\n        time.sleep(60)';
  handIn(user, {
    briefly: python('len(b"x" * int("200000000"))'),
    children: python(`import os, time\nfor _ in range(3):\n    ${child}\ntime.sleep(60)`),
    java: java(200),
    node: holding(200),
    python: python('table = b"x" * (200 << 20)'),
  });
  const forfeits = byName((await play(user, "--memory-mb", "150")).forfeits);
  const detail = "It used more than the limit of 150 MB of memory (--memory-mb).";
  expect(forfeits).toMatchObject(Object.fromEntries(names.map((name) => [name, { count: 2, detail }])));
});
