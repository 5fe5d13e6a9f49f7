/** Whose work a file or folder is, by the name that a course's download gives it. */

import { parse } from "node:path";
import { groupBy } from "../../core/lists.ts";

export interface Student {
  readonly name: string;
  /** The course's id, as its gradebook has it. */
  readonly id: string | null;
  readonly late: boolean;
  /** What to call their feedback, so that the course's bulk upload gives it to them. */
  readonly feedbackFile: string;
}

export interface Part {
  /** The same for all parts of one hand-in. */
  readonly key: string;
  readonly student: Student;
  /** A file's name as the student gave it. */
  readonly file: string;
  /** The number that Canvas gave the file. A later upload has a higher one. */
  readonly fileId?: number;
}

export interface FoundPart extends Part {
  readonly path: string;
}

/** `doejo_LATE_101_2002_bot.py`, with a user's id and a file's. Typed text and links have no file, and so no file id. */
const CANVAS =
  /^(?:(?!LATE_anon_)(.+?)_)??(LATE_|late_)?(\d+|anon_[a-zA-Z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
/** A folder `Ann Lee_4000001_assignsubmission_file`, with a last underscore before Moodle 4.1, or a file whose name starts so. */
const MOODLE = /^(.+?)_(\d+)_assignsubmission_[a-z\d]+(?:_(.*))?$/;

function canvasPart(entry: string): Part | undefined {
  const [, name, late, id, fileId, file, typed] = CANVAS.exec(entry) ?? [];
  if (!id || (!name && !id.startsWith("anon_"))) return undefined;
  const key = name ? `${name}_${id}` : id;
  // Canvas takes the first two numbers of an uploaded file's name for the user and one of their files.
  const feedbackFile = `${key}${fileId ? `_${fileId}` : ""}_feedback.html`;
  return {
    key,
    fileId: fileId ? Number(fileId) : undefined,
    student: { name: name ?? id, id, late: Boolean(late), feedbackFile },
    file: file ?? typed ?? entry,
  };
}

function moodlePart(entry: string): Part | undefined {
  const [, name, id, file] = MOODLE.exec(entry) ?? [];
  if (!name || !id) return undefined;
  const key = `${name}_${id}`;
  const feedbackFile = `${key}_assignsubmission_file_feedback.html`;
  return { key, student: { name, id, late: false, feedbackFile }, file: file || entry };
}

/** Undefined unless Canvas or Moodle named the entry. */
export function coursePartOf(entry: string): Part | undefined {
  return moodlePart(entry) ?? canvasPart(entry);
}

/** The name of a Canvas student's feedback holds the id of a file, which changes when they hand in again. */
export function isFeedbackFor({ name, id }: Student, file: string): boolean {
  const start = name === id ? id : `${name}_${id}`;
  return id !== null && file.startsWith(start) && /^(_\d+)?_feedback\.html$/.test(file.slice(start.length));
}

/** A student whom no course has named. */
export function studentCalled(name: string): Student {
  const safe = name.replace(/[\\/:*?"<>|%]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
  return { name, id: null, late: false, feedbackFile: `${safe}.html` };
}

export interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
}

function stemOf({ name, isFolder }: Entry): string {
  return (isFolder ? name : parse(name).name).normalize("NFC");
}

function byKey<Item extends Part>(parts: readonly Item[]): Item[][] {
  return [...groupBy(parts, ({ key }) => key).values()];
}

/** Names such as `hw_1_2024_ann` and `hw_1_2024_bob` only look like Canvas's, which makes no folders and uses no number twice. */
function isLookalike(parts: readonly (Part & Entry)[]): boolean {
  const numbered = parts.filter(({ fileId }) => fileId !== undefined);
  const uploads = new Set(numbered.map(({ fileId }) => fileId));
  // A file that was downloaded twice, as `bot (1).py`, is still one upload.
  const names = new Set(numbered.map((part) => stemOf(part).replace(/ ?\(\d+\)$/, "")));
  return numbered.filter(({ isFolder }) => isFolder).length > 1 || names.size > uploads.size;
}

/** Each student's parts, the oldest first. In a plain folder, `ann/`, `ann.zip` and `ann.py` are all Ann's. */
export function partsByStudent(entries: readonly Entry[]): (Part & Entry)[][] {
  const plain = ({ name, isFolder }: Entry): Part & Entry => {
    const key = stemOf({ name, isFolder });
    return { name, isFolder, key, student: studentCalled(key), file: name };
  };
  const parts = entries.map((entry) => ({ ...plain(entry), ...coursePartOf(entry.name.normalize("NFC")) }));
  return byKey(parts)
    .flatMap((own) => (isLookalike(own) ? byKey(own.map(plain)) : [own]))
    .map((own) => own.toSorted((a, b) => (a.fileId ?? 0) - (b.fileId ?? 0)));
}
