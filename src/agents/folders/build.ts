/** Builds a copy of a bot's folder, and keeps it in the data folder under the bot's hash. */
import { once } from "node:events";
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { sha256Hex } from "../../core/random.ts";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import { printable, shorten } from "../../core/text.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { causeOf, writing } from "../../node/files.ts";
import { killGroup, spawnGroup } from "../process-group.ts";
import type { Sandbox } from "./sandbox.ts";

const BUILD_SECONDS = 120;
const MAX_COPY_GIB = 1;
/** A compiler's first error is the one that counts. */
const HEAD_BYTES = 16_384;
const HEAD_LINES = 8;
const LINE_LENGTH = 200;

export interface Source {
  /** Absolute, and without links. */
  readonly path: string;
  /** Absolute paths that are no part of any bot, such as the folder of records. */
  readonly ignored: readonly string[];
  readonly hash: string;
}

/** The output from just before its first error, so that warnings do not crowd that out. */
function firstError(output: string): string[] {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() !== "");
  const from = Math.max(0, lines.findIndex((line) => /error\b/i.test(line)) - 1);
  return lines
    .slice(from, from + HEAD_LINES)
    .map((line) => printable(shorten(line.replaceAll("\t", "  "), LINE_LENGTH)));
}

async function runBuild(command: string, cwd: string): Promise<Result> {
  const child = spawnGroup({ command, cwd });
  child.stdin.end();
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (output.length < HEAD_BYTES) output += text;
    });
  }
  try {
    const [status, signal] = await once(child, "close", {
      signal: AbortSignal.timeout(1000 * BUILD_SECONDS),
    });
    if (status === 0) return done;
    const lines = firstError(output);
    const cause =
      lines.length > 0 ? `\n${lines.join("\n")}` : ` the build ended with ${signal ?? `status ${status}`}.`;
    return refuse("build", `It does not build:${cause}`);
  } catch (error) {
    if ((error as Error).name !== "AbortError") throw error;
    killGroup(child.pid);
    for (const pipe of child.stdio) pipe?.destroy();
    return refuse("build", `Its build took more than the limit of ${BUILD_SECONDS} seconds.`);
  }
}

/** Links stay links, so that a copy holds nothing from outside the folder. */
function copyFolder({ path: from, ignored }: Source, to: string): Result {
  let bytes = 0;
  const isTooLarge = (): boolean => bytes > MAX_COPY_GIB * 2 ** 30;
  const filter = (path: string): boolean => {
    const stats = lstatSync(path);
    if (basename(path) === ".git" || ignored.includes(path)) return false;
    bytes += stats.size;
    return !isTooLarge() && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
  };
  try {
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter });
  } catch (error) {
    return refuse("build", `It cannot be copied to be built: ${causeOf(error)}.`);
  }
  return isTooLarge()
    ? refuse(
        "limit",
        `With caches such as node_modules, it holds more than the limit of ${MAX_COPY_GIB} GiB.`,
      )
    : done;
}

/** The path of the built copy. It appears whole or not at all, so several processes may build at once. */
export async function buildOnce(
  source: Source,
  command: string | undefined,
  sandbox: Sandbox | undefined,
  onBuild: () => void,
): Promise<Result<string>> {
  // Installed packages are no part of the hash, but they are copied.
  const installed = statSync(join(source.path, "node_modules"), { throwIfNoEntry: false })?.mtimeMs;
  const variant = sha256Hex(JSON.stringify([command, Boolean(sandbox), installed, process.arch])).slice(0, 8);
  const builds = join(dataFolder(), "builds");
  const built = join(builds, `${source.hash}-${variant}`);
  if (existsSync(built)) return ok(built);
  writing(builds, () => mkdirSync(builds, { recursive: true }));
  const scratch = mkdtempSync(join(builds, "unfinished-"));
  const copy = join(scratch, "bot");
  try {
    const copied = copyFolder(source, copy);
    if (!copied.ok) return copied;
    sandbox?.handOver(copy);
    if (command) {
      onBuild();
      const result = await runBuild(sandbox?.confine("build", command, copy) ?? command, copy);
      if (!result.ok) return result;
    }
    if (!existsSync(built)) renameSync(copy, built);
    return ok(built);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
