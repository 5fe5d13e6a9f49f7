/** Real bots that misbehave, and ways to see what became of them. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../../src/agents/command-line.ts";
import { ROOT, type User } from "./command.ts";

/** The command line of a bot with a vice; any other word, such as "none", makes it play fair. */
export function unruly(...vices: string[]): string {
  return ["node", shellWord(join(ROOT, "test/fixtures/bots/unruly.cjs")), ...vices].join(" ");
}

/** The lines of a file in the user's folder; none if it is missing. */
export function linesIn(user: User, name: string): string[] {
  const path = join(user.folder, name);
  return existsSync(path) ? readFileSync(path, "utf8").split("\n").filter(Boolean) : [];
}

/** The user's unruly bots and their children that still run. One that waits to be reaped has ended. */
export function survivors(user: User): string[] {
  const { stdout } = spawnSync("ps", ["-o", "stat=,pid=", "-p", linesIn(user, "pids").join()], {
    encoding: "utf8",
  });
  return stdout.split("\n").filter((line) => /^\s*[^Z\s]/.test(line));
}
