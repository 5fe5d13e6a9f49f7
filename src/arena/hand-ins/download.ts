/** `--hand-ins`: from a course's download, or a plain folder, to one folder for each student. */
import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { readBotFolder } from "../../agents/folders/bot-folder.ts";
import { hasCacheName, isOwnFile, listFiles } from "../../agents/folders/files.ts";
import { at } from "../../core/lists.ts";
import { ok, Refused, type Result, refuse } from "../../core/result.ts";
import { foldName, grouped, printable } from "../../core/text.ts";
import { causeOf, isFaultOfTheDisk, isFolder } from "../../node/files.ts";
import type { Candidate } from "../field.ts";
import { MAX_HAND_INS } from "../limits.ts";
import { coursePartOf, type Part, partOf } from "./layouts.ts";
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

interface FoundPart extends Part {
  readonly path: string;
}

function entriesOf(folder: string, ignored: readonly string[]): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && !hasCacheName(name) && !ignored.includes(join(folder, name)))
    .sort();
}

function zipsIn(folder: string, ignored: readonly string[]): string[] {
  return listFiles(folder, ignored).filter((file) => /\.zip$/i.test(file) && isOwnFile(join(folder, file)));
}

/** Zipping or unzipping a class often puts one more folder around it. A class of one student looks the same. */
function withoutWrapper(folder: string, wasZipped: boolean, ignored: readonly string[]): string {
  const [only, ...others] = entriesOf(folder, ignored);
  if (!only || others.length > 0 || coursePartOf(only) || !isFolder(join(folder, only))) return folder;
  const inner = join(folder, only);
  const entries = entriesOf(inner, ignored);
  const isOneBot = (): boolean =>
    entries.every((name) => isOwnFile(join(inner, name)) && !/\.zip$/i.test(name)) && readBotFolder(inner).ok;
  return entries.some(coursePartOf) || (wasZipped && !isOneBot())
    ? withoutWrapper(inner, wasZipped, ignored)
    : folder;
}

async function openDownload(given: string, { scratch, ignored, signal }: Unpacking): Promise<string> {
  if (!existsSync(given))
    throw new Error(`Cannot read ${printable(given)}: there is no such file or folder.`);
  if (isFolder(given)) return withoutWrapper(realpathSync(given), false, ignored);
  const folder = join(scratch, "download");
  const opened = await unzip(given, folder, new Allowance(DOWNLOAD_LIMITS), signal);
  if (!opened.ok) throw new Error(`Cannot read ${printable(given)}: ${opened.message}.`);
  return withoutWrapper(folder, true, ignored);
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
      // The new folder's name is not taken, so no link in the hand-in can lead elsewhere.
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
    for (const { path, file } of parts)
      copyInto(realpathSync(path), isFolder(path) ? folder : join(folder, file), ignored);
    return await openZips(folder, signal);
  } catch (error) {
    if (signal.aborted || isFaultOfTheDisk(error)) throw error;
    return error instanceof Refused
      ? refuse(error.code, error.message)
      : refuse("unreadable", `It cannot be read: ${causeOf(error)}.`);
  }
}

/** Links are left behind, as a later part could be written through one. */
function copyInto(from: string, to: string, ignored: readonly string[]): void {
  const filter = (path: string): boolean => !ignored.includes(path) && !lstatSync(path).isSymbolicLink();
  cpSync(from, to, { recursive: true, filter });
}

function partsByStudent(folder: string, ignored: readonly string[]): FoundPart[][] {
  const students = new Map<string, FoundPart[]>();
  for (const entry of entriesOf(folder, ignored)) {
    const path = join(folder, entry);
    const part = partOf(entry, isFolder(path));
    students.set(part.key, [...(students.get(part.key) ?? []), { ...part, path }]);
  }
  return [...students.values()];
}

/** A hand-in that cannot be opened is returned with the reason. A download that cannot be opened throws. */
export async function readHandIns(given: string, unpacking: Unpacking): Promise<Candidate[]> {
  const students = partsByStudent(await openDownload(given, unpacking), unpacking.ignored);
  if (students.length === 0) throw new Error(`${printable(given)} holds no hand-ins.`);
  if (students.length > MAX_HAND_INS)
    throw new Error(
      `${printable(given)} holds ${grouped(students.length)} hand-ins, and the limit is ${grouped(MAX_HAND_INS)}.`,
    );
  const names = students.map((parts) => foldName(at(parts, 0).student.name));
  const candidates: Candidate[] = [];
  for (const [place, parts] of students.entries()) {
    const { key, student } = at(parts, 0);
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
