/** Writing to a path that a user named, without losing a file that is already there. */
import {
  accessSync,
  constants,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { MAX_BACKUP_BYTES } from "../core/limits.ts";
import { printable } from "../core/text.ts";
import { readLimited, writeAtomically, writing } from "./files.ts";

/**
 * Why a file with this content must not be replaced, or undefined if it may be. The reason follows
 * "FILE was left as it is: ", so it reads like "it is not a backup. Choose another name."
 */
export type WhyNot = (old: Buffer) => string | undefined;

const lookUp = (path: string) => statSync(path, { throwIfNoEntry: false });

/** Whether a path, such as /dev/stdout, leads to where this process prints. */
export function isStandardOutput(path: string): boolean {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false });
  const output = fstatSync(process.stdout.fd, { bigint: true });
  return file?.dev === output.dev && file.ino === output.ino;
}

/** A pipe or a terminal holds nothing that a write could lose. */
function isStream(path: string): boolean {
  const file = lookUp(path);
  return file !== undefined && (file.isFIFO() || file.isCharacterDevice());
}

/** Where a path leads, also through a link whose target does not exist yet. */
function targetOf(path: string): string {
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const next = readlinkSync(path);
  return targetOf(isAbsolute(next) ? next : `${folder}/${next}`);
}

/** Throws what `replaceOwnFile` would, and writes nothing, so that a long run can refuse before it starts. */
export function checkReplaceable(path: string, whyNot: WhyNot): void {
  const reason = writing(path, () => {
    if (isStandardOutput(path) || isStream(path)) return undefined;
    const file = lookUp(path);
    if (file?.isDirectory() || path.endsWith("/") || path.endsWith(sep)) throw new Error("it is a folder");
    if (file && !file.isFile()) throw new Error("it is not a file");
    // Renaming needs the right to write in the folder, and would pass over a file's own write protection.
    accessSync(dirname(targetOf(path)), constants.W_OK);
    if (file) accessSync(path, constants.W_OK);
    return file?.size ? whyNot(readLimited(path, MAX_BACKUP_BYTES)) : undefined;
  });
  if (reason !== undefined) throw new Error(`${printable(path)} was left as it is: ${reason}`);
}

/**
 * Writes a file whole or not at all, unless `whyNot` objects to what it holds. A link stays a link, and a file keeps
 * its mode unless one is given. A pipe or a terminal is simply written to.
 */
export function replaceOwnFile(path: string, data: string | Buffer, whyNot: WhyNot, mode?: number): void {
  checkReplaceable(path, whyNot);
  writing(path, () => {
    if (isStandardOutput(path)) return void process.stdout.write(data);
    if (isStream(path)) return writeFileSync(path, data);
    const target = targetOf(path);
    const temporary = `${target}.${process.pid}.new`;
    writeAtomically(target, data, { temporary, mode: mode ?? lookUp(target)?.mode, flush: true });
  });
}
