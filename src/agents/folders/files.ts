/** The files of a bot, and the hash that identifies them on any machine. */
import { createHash } from "node:crypto";
import {
  type Dirent,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
} from "node:fs";
import { basename, join, resolve, toNamespacedPath } from "node:path";
import { Refused } from "../../core/result.ts";
import { grouped } from "../../core/text.ts";

const MAX_FILES = 10_000;
const MAX_BYTES = 256 * 1024 * 1024;
const HASH_LENGTH = 32;

/** What tools, editors and operating systems leave in a folder. */
const CACHE_NAME =
  /^(\.git|\.hg|\.svn|\.idea|\.vscode|\.gradle|\.cache|\.ipynb_checkpoints|node_modules|__pycache__|__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\._.*|.*\.(pyc|swp|tsbuildinfo)|.*~)$/;
/** Files that mark their folder as a cache, such as Cargo's `target`, or as a Python environment. */
const CACHE_MARKS = ["CACHEDIR.TAG", "pyvenv.cfg"];

export function isArchive(path: string): boolean {
  return /\.(zip|7z|rar|tar|t?gz|bz2|xz)$/i.test(path);
}

/** A hand-in's links are never followed, as they may lead to any of the teacher's files. */
export function isOwnFile(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** For the filter of a copy. On Windows, Node 20 gives that its paths in their namespaced form. */
export function isAmong(paths: readonly string[], path: string): boolean {
  return paths.map(toNamespacedPath).includes(toNamespacedPath(path));
}

/** Whether a path is named like what tools and operating systems leave behind. */
export function hasCacheName(path: string): boolean {
  return CACHE_NAME.test(basename(path));
}

function isCache(folder: string, name: string): boolean {
  return hasCacheName(name) || CACHE_MARKS.some((mark) => existsSync(join(folder, name, mark)));
}

function entriesOf(folder: string, ignored: readonly string[]): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !isCache(folder, name) && !ignored.includes(join(folder, name)),
  );
}

/**
 * Unzipping often leaves a folder that holds only another folder. The inner one is then the bot, unless it is
 * called `src`.
 */
export function unwrapFolder(folder: string, ignored: readonly string[] = []): string {
  const [only, ...others] = entriesOf(folder, ignored);
  if (!only?.isDirectory() || only.name === "src" || others.length > 0) return folder;
  return unwrapFolder(join(folder, only.name), ignored);
}

/** The files and links in a folder, without caches or the `ignored` absolute paths: sorted, and with `/` between parts. */
export function listFiles(folder: string, ignored: readonly string[] = []): string[] {
  const files: string[] = [];
  const visit = (prefix: string): void => {
    for (const entry of entriesOf(resolve(folder, prefix), ignored)) {
      if (entry.isDirectory()) visit(`${prefix}${entry.name}/`);
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(prefix + entry.name);
      if (files.length > MAX_FILES) throw overLimit(`${grouped(MAX_FILES)} files`);
    }
  };
  visit("");
  return files.sort();
}

function overLimit(limit: string): Refused {
  return new Refused({ code: "limit", message: `It holds more than the limit of ${limit}.` });
}

/** Hashes names and contents, and nothing that copying changes. A link counts as its target's path. */
export function hashFiles(folder: string, files: readonly string[]): string {
  const hash = createHash("sha256");
  let bytes = 0;
  for (const file of files) {
    const path = resolve(folder, file);
    bytes += isOwnFile(path) ? statSync(path).size : 0;
    if (bytes > MAX_BYTES) throw overLimit(`${MAX_BYTES / 1024 / 1024} MiB`);
    const content = isOwnFile(path) ? readFileSync(path) : readlinkSync(path, "buffer");
    hash.update(`${file.normalize("NFC")}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex").slice(0, HASH_LENGTH);
}
