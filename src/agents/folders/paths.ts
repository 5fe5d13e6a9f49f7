/** Paths within a bot's folder. They have `/` between their parts, and the folder itself is ".". */
import { posix } from "node:path";

/** The folders that hold a path, from its own out to ".". */
export function foldersAbove(path: string): string[] {
  return path === "." ? [] : [posix.dirname(path), ...foldersAbove(posix.dirname(path))];
}

export function isWithin(folder: string, path: string): boolean {
  return folder === "." || path.startsWith(`${folder}/`);
}

/** A file's name without its folders or ending. */
export function stemOf(file: string): string {
  return posix.parse(file).name;
}
