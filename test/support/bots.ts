/** Real bots that misbehave, and ways to see what became of them. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../../src/agents/command-line.ts";
import { COMMAND, ROOT, type User } from "./command.ts";

/** The built command, as a shell takes it. */
export const RUSHAMBO = `${shellWord(process.execPath)} ${shellWord(COMMAND)}`;

/** The command line of a bot with a vice; any other word, such as "none", makes it play fair. */
export function unruly(...vices: string[]): string {
  return ["node", shellWord(join(ROOT, "test/fixtures/bots/unruly.cjs")), ...vices].join(" ");
}

/** The lines of a file in the user's folder; none if it is missing. */
export function linesIn(user: User, name: string): string[] {
  const path = join(user.folder, name);
  return existsSync(path) ? readFileSync(path, "utf8").split("\n").filter(Boolean) : [];
}

/** The state of a process, such as S or Z; empty if it is gone. A small Linux has no `ps`, and macOS no /proc. */
function stateOf(pid: string): string {
  if (process.platform !== "linux")
    return spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim();
  try {
    return /^State:\s+(\w)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes(error.code)) return "";
    throw error;
  }
}

/** The user's unruly bots and their children that still run. One that waits to be reaped has ended. */
export function survivors(user: User): string[] {
  return linesIn(user, "pids").filter((pid) => /^[^ZX]/.test(stateOf(pid)));
}
