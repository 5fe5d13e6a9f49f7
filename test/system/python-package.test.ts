/** The Python package, installed by pip as a user would. Its own tests are in python/tests. */
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT, User } from "../support/command.ts";
import { condaBin } from "../support/programs.ts";

const run = promisify(execFile);

const POLICY = `import rushambo
def policy(observation, mask):
    print("seen", len(observation))
    return mask.argmax()
rushambo.run_bot(policy)`;

test("it passes its tests, and makes bots that play confined", async () => {
  const user = new User();
  const venv = join(user.folder, "venv");
  await run(join(condaBin("python"), "python"), [
    "-m",
    "venv",
    "--system-site-packages",
    "--without-pip",
    venv,
  ]);
  user.env.PATH = [join(venv, "bin"), process.env.PATH].join(delimiter);
  const python = (...args: string[]) =>
    run("python", ["-B", ...args], { cwd: user.folder, env: user.env }).catch(({ stdout, stderr }) =>
      expect.fail(stdout + stderr),
    );
  await python("-m", "pip", "install", "--no-index", "--no-build-isolation", join(ROOT, "python"));
  await python("-m", "pytest", "-q", "-p", "no:cacheprovider", join(ROOT, "python/tests"));

  mkdirSync(join(user.folder, "bot"));
  writeFileSync(join(user.folder, "bot/bot.py"), POLICY);
  const flags = "--fire salvo --matches 2 --jobs 1 --time-ms 60000 --sandbox --json".split(" ");
  const { stdout } = await user.run(["arena", "battleship", "bot", "easy", ...flags]);
  expect(JSON.parse(stdout)).toMatchObject({ played: 2, forfeits: [] });
});
