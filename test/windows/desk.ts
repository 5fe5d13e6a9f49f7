/** Runs the built command on Windows, under Wine or on macOS. Its streams are files, as Wine cannot use Unix pipes. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { COMMAND, scratchFolder } from "../support/command.ts";
import { type Files, writeFiles } from "../support/zip.ts";
import { nativePath, UNDER_WINE, wine } from "./wine.ts";

const SHELL =
  process.platform === "darwin"
    ? { command: ["sh", "typed.sh"], file: "typed.sh", rushambo: 'node "$RUSHAMBO"' }
    : { command: ["cmd", "/c", ".\\typed.bat"], file: "typed.bat", rushambo: '@node "%RUSHAMBO%"' };

/** Somebody's working folder and data folder. Both have a space and an accent in their paths, as many users' do. */
export class Desk {
  readonly folder = join(scratchFolder(), "Zoë Li");

  constructor(files: Files = {}) {
    this.write({ "log.txt": "", ...files });
  }

  write(files: Files): void {
    writeFiles(this.folder, files);
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), "utf8");
  }

  /** Types a line after `rushambo` in the system's shell, and waits for its end. */
  async type(line: string, input = "") {
    this.write({ "in.txt": input, [SHELL.file]: `${SHELL.rushambo} ${line} <in.txt >out.txt 2>err.txt` });
    const status = await this.#spawn(SHELL.command).ended;
    return { status, stdout: this.read("out.txt"), stderr: this.read("err.txt") };
  }

  /** Starts the command with no shell. Its output goes to `log.txt`. */
  start(...args: string[]) {
    return this.#spawn(["node", nativePath(COMMAND), ...args]);
  }

  #spawn(command: readonly string[]) {
    const emulator = UNDER_WINE ? wine() : undefined;
    const [program, ...args] = emulator ? [emulator.program, ...command] : command;
    const env = {
      ...process.env,
      ...emulator?.env,
      RUSHAMBO: nativePath(COMMAND),
      RUSHAMBO_HOME: nativePath(join(this.folder, "data")),
    };
    const log = openSync(join(this.folder, "log.txt"), "w");
    const child = spawn(program, args, { cwd: this.folder, env, stdio: ["ignore", log, log] });
    closeSync(log);
    const ended = once(child, "close").then(([status]) => status);
    const kill = async (): Promise<void> => {
      child.kill("SIGKILL");
      await ended;
    };
    onTestFinished(kill);
    return { ended, kill };
  }
}
