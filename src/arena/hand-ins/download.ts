/** `--hand-ins`: from a course's download, or a plain folder, to one folder for each student. */

import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
} from "node:fs";
import { basename, join, parse } from "node:path";
import { readBotFolder, unreadable } from "../../agents/folders/bot-folder.ts";
import { hasCacheName, isAmong, isOwnFile, listFiles } from "../../agents/folders/files.ts";
import { DOCUMENT, ZIP } from "../../agents/folders/kinds.ts";
import { at } from "../../core/lists.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { foldName, grouped, printable } from "../../core/text.ts";
import { isFaultOfTheDisk, isFolder } from "../../node/files.ts";
import type { Candidate } from "../field.ts";
import { MAX_HAND_INS } from "../limits.ts";
import { GENERATOR_TAG } from "../site/parts.ts";
import { coursePartOf, type FoundPart, partsByStudent } from "./layouts.ts";
import { withoutReplaced } from "./resubmissions.ts";
import { Allowance, unzip } from "./unzip.ts";

const DOWNLOAD_LIMITS = { files: 1_000_000, gib: 16 };
const HAND_IN_LIMITS = { files: 50_000, gib: 1 };
const MAX_NESTING = 3;

export interface Unpacking {
  /** Where a folder of ours may be made. The hand-ins need it for as long as they play. */
  readonly scratch: string;
  /** Absolute paths that are nobody's hand-in, such as the gradebook. */
  readonly ignored: readonly string[];
  readonly signal: AbortSignal;
  readonly onStudent?: (name: string) => void;
}

/** A teacher may keep the gradebook, a league or an earlier run's pages among the hand-ins. */
function isTeachers(path: string): boolean {
  if (coursePartOf(basename(path))) return false;
  if (!isFolder(path)) return /\.csv$/i.test(path);
  const files = readdirSync(path).filter((name) => name !== "assets");
  const isOurs = (name: string): boolean =>
    /\d{6}\.(jsonl|stderr\.txt|sh)$/.test(name) ||
    (name.endsWith(".html") &&
      isOwnFile(join(path, name)) &&
      readFileSync(join(path, name)).includes(GENERATOR_TAG));
  return files.length > 0 && files.every(isOurs);
}

function entriesOf(folder: string, ignored: readonly string[]): string[] {
  return readdirSync(folder)
    .filter((name) => !/^\.|^Icon\r$/.test(name) && !hasCacheName(name))
    .filter((name) => !ignored.includes(join(folder, name)) && !isTeachers(join(folder, name)))
    .sort();
}

function zipsIn(folder: string, ignored: readonly string[]): string[] {
  return listFiles(folder, ignored).filter((file) => ZIP.test(file) && isOwnFile(join(folder, file)));
}

/** Whether a folder that stands alone holds a class, and not the work of a class of one. */
function holdsClass(folder: string, ignored: readonly string[]): boolean {
  const entries = entriesOf(folder, ignored).filter((name) => !DOCUMENT.test(name) || coursePartOf(name));
  const [only] = entries;
  if (entries.some(coursePartOf)) return true;
  if (only && entries.length === 1)
    return isFolder(join(folder, only)) && holdsClass(join(folder, only), ignored);
  return entries.length > 1 && (entries.some((name) => ZIP.test(name)) || !readBotFolder(folder).ok);
}

/** The folder that holds the hand-ins. Zipping or unzipping a class often puts more folders or zips around it. */
async function openDownload(given: string, { scratch, ignored, signal }: Unpacking): Promise<string> {
  if (!existsSync(given))
    throw new Error(`Cannot read ${printable(given)}: there is no such file or folder.`);
  const allowance = new Allowance(DOWNLOAD_LIMITS);
  const open = async (path: string, depth: number): Promise<Result<string>> => {
    if (isFolder(path)) return ok(realpathSync(path));
    const folder = join(scratch, `download-${depth}`);
    const opened = await unzip(path, folder, allowance, signal);
    return opened.ok ? ok(folder) : opened;
  };
  const outer = await open(given, 0);
  if (!outer.ok) throw new Error(`Cannot read ${printable(given)}: ${outer.message}.`);
  let folder = outer.value;
  for (let depth = 1; depth <= MAX_NESTING; depth++) {
    const [only, ...others] = entriesOf(folder, ignored);
    if (!only || others.length > 0 || coursePartOf(only)) break;
    const inner = await open(join(folder, only), depth);
    if (!inner.ok || !holdsClass(inner.value, ignored)) break;
    folder = inner.value;
  }
  return folder;
}

/** A zip beside a bot that can play is left shut, since it is probably the bot's data or an old version. */
async function openZips(folder: string, signal: AbortSignal): Promise<Result<string>> {
  const allowance = new Allowance(HAND_IN_LIMITS);
  for (let depth = 0; ; depth++) {
    const zips = zipsIn(folder, []);
    if (zips.length === 0 || readBotFolder(folder).ok) return ok(folder);
    if (depth === MAX_NESTING)
      return refuse("limit", `It has zips within zips, past the limit of ${MAX_NESTING} deep.`);
    for (const zip of zips) {
      const path = join(folder, zip);
      // A folder of its own keeps the zip from replacing any of the student's other files.
      let inner = join(parse(path).dir, parse(path).name);
      while (readdirSync(parse(path).dir).some((name) => foldName(name) === foldName(parse(inner).base)))
        inner += "_";
      const opened = await unzip(path, inner, allowance, signal);
      if (!opened.ok)
        return refuse(opened.code, `Its ${printable(zip)} cannot be opened: ${opened.message}.`);
      rmSync(path);
    }
  }
}

/** One folder with all of a student's files. If they handed in just that, it is used where it is. */
async function gather(
  parts: readonly FoundPart[],
  folder: string,
  { ignored, signal }: Unpacking,
): Promise<Result<string>> {
  const { path: first } = at(parts, 0);
  try {
    if (parts.length === 1 && isFolder(first) && zipsIn(first, ignored).length === 0) return ok(first);
    mkdirSync(folder, { recursive: true });
    for (const { path, file } of withoutReplaced(parts))
      copyInto(realpathSync(path), isFolder(path) ? folder : join(folder, file), ignored);
    return await openZips(folder, signal);
  } catch (error) {
    if (signal.aborted || isFaultOfTheDisk(error)) throw error;
    return unreadable(error);
  }
}

/** Links are left behind, as a later part could be written through one. */
function copyInto(from: string, to: string, ignored: readonly string[]): void {
  const filter = (path: string): boolean => !isAmong(ignored, path) && !lstatSync(path).isSymbolicLink();
  cpSync(from, to, { recursive: true, filter });
}

function studentsIn(folder: string, ignored: readonly string[]): FoundPart[][] {
  const entries = entriesOf(folder, ignored).map((name) => ({
    name,
    isFolder: isFolder(join(folder, name)),
  }));
  return partsByStudent(entries).map((parts) =>
    parts.map((part) => ({ ...part, path: join(folder, part.name) })),
  );
}

/** A hand-in that cannot be opened is returned with the reason. A download that cannot be opened throws. */
export async function readHandIns(given: string, unpacking: Unpacking): Promise<Candidate[]> {
  const students = studentsIn(await openDownload(given, unpacking), unpacking.ignored);
  if (students.length === 0) throw new Error(`${printable(given)} holds no hand-ins.`);
  if (students.length > MAX_HAND_INS)
    throw new Error(
      `${printable(given)} holds ${grouped(students.length)} hand-ins, and the limit is ${grouped(MAX_HAND_INS)}.`,
    );
  const names = students.map((parts) => foldName(at(parts, 0).student.name));
  const candidates: Candidate[] = [];
  for (const [place, parts] of students.entries()) {
    const { key, student } = at(parts, parts.length - 1);
    unpacking.onStudent?.(student.name);
    const hasNamesake = names.indexOf(at(names, place)) !== names.lastIndexOf(at(names, place));
    candidates.push({
      bot: join(given, key),
      name: hasNamesake && student.id ? `${student.name} (${student.id})` : student.name,
      folder: await gather(parts, join(unpacking.scratch, `${place}`), unpacking),
      student,
    });
  }
  return candidates;
}
