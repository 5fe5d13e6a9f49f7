/** The files of a bot, and the hash that identifies them on any machine. */
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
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

/** A hand-in's links are never followed, as they may lead to any of the teacher's files. */
export function isOwnFile(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

function isCache(folder: string, name: string): boolean {
  return CACHE_NAME.test(name) || CACHE_MARKS.some((mark) => existsSync(join(folder, name, mark)));
}

/** The files and links in a folder, without caches or the `ignored` absolute paths: sorted, and with `/` between parts. */
export function listFiles(folder: string, ignored: readonly string[] = []): string[] {
  const files: string[] = [];
  const visit = (prefix: string): void => {
    const here = resolve(folder, prefix);
    for (const entry of readdirSync(here, { withFileTypes: true })) {
      if (isCache(here, entry.name) || ignored.includes(join(here, entry.name))) continue;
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
