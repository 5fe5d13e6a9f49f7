/** Copies of bots' folders, which are built and kept in the data folder. */

import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { sha256Hex } from "../../core/random.ts";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import { dataFolder, makePrivateFolder } from "../../node/data-folder.ts";
import { causeOf, isFaultOfTheDisk, writing } from "../../node/files.ts";
import { isAmong } from "./files.ts";
import { type Mends, mendFiles } from "./mending/mends.ts";

const MAX_COPY_GIB = 1;
/** CMake refuses to build with a cache that was made in another folder. */
const NEVER_COPIED = [".git", "CMakeCache.txt"];

export interface Source {
  /** Absolute, and without links. */
  readonly path: string;
  /** Absolute paths that are no part of any bot, such as the folder of records. */
  readonly ignored: readonly string[];
  readonly hash: string;
  readonly mends: Mends;
}

function buildsFolder(): string {
  return join(dataFolder(), "builds");
}

/** A copy keeps its source's modes, and a read-only folder can be neither built in nor removed. */
function makeWritable(folder: string): void {
  chmodSync(folder, 0o755);
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
}

/** Gives `use` a path where it may make a folder. Whatever is still there afterwards is removed. */
export async function withScratchPath<Value>(use: (path: string) => Promise<Value>): Promise<Value> {
  const builds = buildsFolder();
  const scratch = writing(builds, () => {
    makePrivateFolder(builds);
    // Node reads the nearest package.json above a script. This empty one hides any that lie further up.
    if (!existsSync(join(builds, "package.json"))) writeFileSync(join(builds, "package.json"), "{}\n");
    return mkdtempSync(join(builds, "unfinished-"));
  });
  try {
    return await use(join(scratch, "bot"));
  } finally {
    makeWritable(scratch);
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Copies and mends a folder. Links stay links, so that a copy holds nothing from outside the folder. */
function copyFolder({ path: from, ignored, mends }: Source, copy: string): Result {
  const to = join(copy, mends.into);
  let bytes = 0;
  const isTooLarge = (): boolean => bytes > MAX_COPY_GIB * 2 ** 30;
  const filter = (path: string): boolean => {
    const stats = lstatSync(path);
    if (NEVER_COPIED.includes(basename(path)) || isAmong(ignored, path)) return false;
    bytes += stats.size;
    return !isTooLarge() && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
  };
  try {
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter });
    makeWritable(copy);
    if (!isTooLarge()) mendFiles(mends, to);
  } catch (error) {
    if (isFaultOfTheDisk(error))
      throw new Error(`Cannot copy a bot to ${buildsFolder()}: ${causeOf(error)}.`);
    return refuse("build", `It cannot be copied: ${causeOf(error)}.`);
  }
  return isTooLarge()
    ? refuse(
        "limit",
        `With caches such as node_modules, it holds more than the limit of ${MAX_COPY_GIB} GiB.`,
      )
    : done;
}

/**
 * The path of a copy that `build` has been run in, now or earlier. `variant` is whatever the build depends on besides
 * the files. A copy appears whole or not at all, so several processes may build at once.
 */
export async function builtCopyOf(
  source: Source,
  variant: unknown,
  build: (copy: string) => Promise<Result>,
): Promise<Result<string>> {
  // Installed packages are no part of the hash, but they are copied.
  const installed = statSync(join(source.path, "node_modules"), { throwIfNoEntry: false })?.mtimeMs;
  const suffix = sha256Hex(JSON.stringify([variant, source.mends, installed, process.arch])).slice(0, 8);
  const path = join(buildsFolder(), `${source.hash}-${suffix}`);
  if (existsSync(path)) return ok(path);
  return withScratchPath(async (copy) => {
    const copied = copyFolder(source, copy);
    if (!copied.ok) return copied;
    const built = await build(copy);
    if (!built.ok) return built;
    if (!existsSync(path)) renameSync(copy, path);
    return ok(path);
  });
}
