/** The runtimes that must work under the sandbox's limit on memory. */
import { execFileSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { handIn, script } from "../support/class.ts";
import { User } from "../support/command.ts";
import { holding, java, play, python } from "../support/hungry-bots.ts";
import { condaBin } from "../support/programs.ts";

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
