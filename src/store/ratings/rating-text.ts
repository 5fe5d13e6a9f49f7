/** A rating file's text, and the way back to the same bytes. */
import { accessSync, constants, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeSaved, type SavedText } from "../../core/saved-text.ts";
import { encodeSaved } from "../../node/encode-saved.ts";
import { codeOf, readLimited, writeAtomically } from "../../node/files.ts";

export const EMPTY: SavedText = { text: "", encoding: "utf-8", hasMark: false };

/** UTF-16 where there is no mark for it shows as zeros, and a line of single bytes in UTF-16 ends in U+0A0D. */
const STRAY_UNITS = /[\0\u0a0d]/;
/** What other encodings look like in Windows-1252: a word of accented letters only (`Èâàí`), or UTF-8's `Ã«`. */
const GARBLED = /(?<![A-Za-zÀ-ÿ])[À-ÿ]{2,}(?![A-Za-zÀ-ÿ])|Ã[^\0-\x7fÀ-ÿ]/;

function isGarbled({ text, encoding }: SavedText): boolean {
  return STRAY_UNITS.test(text) || (encoding === "windows-1252" && GARBLED.test(text));
}

/** A missing file is an empty one. */
export function load(path: string): SavedText {
  try {
    const bytes = readLimited(path);
    const file = decodeSaved(bytes);
    // A text that does not give the same bytes back would be damaged by the next write.
    if (encode(file)?.equals(bytes)) return file;
    throw new Error("it is not all in UTF-8, UTF-16 with its mark, or Windows-1252. Save it as UTF-8");
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return EMPTY;
    throw error;
  }
}

/** There are no bytes if the encoding cannot hold the text. */
export function encode(file: SavedText): Buffer | undefined {
  try {
    return isGarbled(file) ? undefined : encodeSaved(file);
  } catch {
    return undefined;
  }
}

/** Keeps the file's permissions, and refuses a file that is read-only. */
export function replace(path: string, bytes: Buffer): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error("it is not an ordinary file");
  if (old) accessSync(path, constants.W_OK);
  // The name is always the same, so one that a killed game left is cleared by the next write.
  const temporary = join(dirname(path), `.${basename(path)}.new`);
  writeAtomically(path, bytes, { temporary, mode: old?.mode, flush: true });
}
