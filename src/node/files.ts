/** Reading files with a limit, replacing them atomically, and saying why a file could not be used. */
import {
  chmodSync,
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { fileTooLarge, MAX_FILE_BYTES } from "../core/limits.ts";
import { messageOf, Refused } from "../core/result.ts";
import { printable } from "../core/text.ts";

const CHUNK_BYTES = 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file may grow no larger",
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a file is where a folder should be",
  EEXIST: "a file is where a folder should be",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Whether the machine is to blame for an error, and not the file that was being read or copied. */
export function isFaultOfTheDisk(error: unknown): boolean {
  return ["ENOSPC", "EDQUOT", "EROFS", "EIO"].includes(codeOf(error) ?? "");
}

/** The cause of a failure, to follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? printable(messageOf(error)).replace(/\.$/, "");
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A whole file, or a pipe to its end. Past the limit it is refused, without being read any further. */
export function readLimited(path: string, limit: number = MAX_FILE_BYTES): Buffer {
  const file = openSync(path, "r");
  try {
    const chunks: Buffer[] = [];
    const { size } = fstatSync(file);
    for (let total = 0; Math.max(size, total) <= limit; ) {
      const chunk = Buffer.allocUnsafe(size > 0 ? size : CHUNK_BYTES);
      const count = readSync(file, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    throw new Refused(fileTooLarge("it", limit));
  } finally {
    closeSync(file);
  }
}

/**
 * Writes a temporary file and renames it, so that a reader sees the old content or the new and never a part.
 * Given a string or a buffer, the packages atomically and write-file-atomic miss a short write, so on a full
 * disk they replace the old file with a truncated one. atomically writes a stream in full, but importing it
 * hooks signals and raises them again, so that Ctrl-C or a file size limit can kill the game before it saves.
 */
export function writeAtomically(
  path: string,
  data: string | Buffer,
  { temporary, mode, flush }: { temporary: string; mode?: number; flush?: boolean },
): void {
  rmSync(temporary, { force: true });
  try {
    writeFileSync(temporary, data, { flag: "wx", mode, flush });
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Runs something that writes to a path, and names the path if it fails. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Error(`Cannot write ${printable(path)}: ${causeOf(error)}.`);
  }
}
