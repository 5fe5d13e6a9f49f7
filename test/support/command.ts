/** Runs the built command as a user would, each test in a folder of its own. */
import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = join(ROOT, "dist/cli/rushambo.js");

/** A folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rushambo-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Somebody with a working folder and a data folder. */
export class User {
  readonly folder = scratchFolder();
  readonly home = join(this.folder, "data");
  /** The Node that runs the command. */
  node = process.execPath;
  command = COMMAND;
  readonly env: Record<string, string | undefined> = {
    ...process.env,
    RUSHAMBO_HOME: this.home,
    NO_COLOR: undefined,
    CI: undefined,
  };

  /** Starts the command, and leaves its input open. It is killed when the test ends. */
  start(args: readonly string[]) {
    const child = spawn(this.node, [this.command, ...args], { cwd: this.folder, env: this.env });
    const seen = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (text: string) => {
        seen[stream] += text;
      });
    }
    // The command may rightly stop reading before the test has stopped writing.
    child.stdin.on("error", () => {});
    onTestFinished(() => void child.kill("SIGKILL"));
    return {
      child,
      seen,
      type: (text: string) => void child.stdin.write(text),
      sees: (text: string | RegExp) => expect.poll(() => seen.stdout).toMatch(text),
      ended: new Promise<typeof seen & { status: number | null }>((resolve) => {
        child.on("close", (status) => resolve({ ...seen, status }));
      }),
    };
  }

  /** Runs the command to its end. */
  run(args: readonly string[], input: string | Buffer = "") {
    const { child, ended } = this.start(args);
    child.stdin.end(input);
    return ended;
  }

  async json(args: readonly string[]) {
    const { stdout, stderr, status } = await this.run([...args, "--json"]);
    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    return JSON.parse(stdout);
  }
}

/** Typed lines, each with its Enter. */
export function lines(...typed: readonly (string | readonly string[])[]): string {
  return `${typed.flat().join("\n")}\n`;
}
