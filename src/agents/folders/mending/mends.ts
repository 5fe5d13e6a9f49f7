/** What is put right in our copy of a hand-in, so that it runs here as it did for its author. The hand-in never changes. */
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { ok, type Result } from "../../../core/result.ts";
import { IS_WINDOWS } from "../../process-group.ts";
import type { FolderFile } from "../contents.ts";
import { isAside, MANIFEST } from "../kinds.ts";
import { packageNameOf } from "../recipes/python.ts";
import { withMeantNames } from "./meant-names.ts";
import { plainName } from "./plain-name.ts";
import { savedCode } from "./saved-code.ts";

export interface Mends {
  /** The folder of the copy that the files go in. It is not "." if together they are a Python package. */
  readonly into: string;
  /** Paths are within that folder. */
  readonly files: readonly Pick<FolderFile, "given" | "file" | "isResaved">[];
}

export interface Mended {
  readonly mends: Mends;
  /** The files as the copy will hold them. */
  readonly contents: readonly FolderFile[];
}

/** A script loses its permission to run on Windows, and in most downloads. Saving it again restores that. */
function withScriptsRunnable(folder: string, contents: readonly FolderFile[]): FolderFile[] {
  const hasManifest = contents.some(({ file }) => posix.basename(file) === MANIFEST);
  const cannotRun = ({ given, text }: FolderFile): boolean =>
    !IS_WINDOWS && text.startsWith("#!") && (statSync(join(folder, given)).mode & 0o100) === 0;
  return contents.map((each) => (hasManifest && cannotRun(each) ? { ...each, isResaved: true } : each));
}

export function planMends(folder: string, given: readonly FolderFile[]): Result<Mended> {
  const named = withMeantNames(given);
  if (!named.ok) return named;
  const contents = withScriptsRunnable(folder, named.value);
  const own = contents.filter(({ file }) => !isAside(file));
  const into = packageNameOf(basename(folder), own) ?? ".";
  const files = contents.flatMap(({ given, file, isResaved }) =>
    isResaved || given !== file ? { given, file, isResaved } : [],
  );
  return ok({
    mends: { into, files },
    contents: contents.map((each) => ({ ...each, file: posix.join(into, each.file) })),
  });
}

export function hasMends({ into, files }: Mends): boolean {
  return into !== "." || files.length > 0;
}

/** Mends the files, once they have been copied to `folder`. */
export function mendFiles({ files }: Mends, folder: string): void {
  for (const { given, file, isResaved } of files) {
    const path = join(folder, file);
    renameSync(join(folder, given), path);
    if (!isResaved) continue;
    const { text } = savedCode(plainName(given), readFileSync(path));
    // The copied file may be read-only.
    rmSync(path);
    writeFileSync(path, text, { flag: "wx", mode: 0o755 });
  }
}
