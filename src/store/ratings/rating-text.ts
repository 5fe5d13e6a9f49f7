/** A rating file's text, and the way back to the same bytes. */
import { isUtf8 } from "node:buffer";
import { accessSync, constants, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";

import { codeOf, readLimited, writeAtomically } from "../../node/files.ts";

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface RatingText {
  /** Without the byte order mark. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasMark: boolean;
}

export const EMPTY: RatingText = { text: "", encoding: "utf-8", hasMark: false };

const ENCODERS: Readonly<Record<Encoding, (text: string) => Buffer>> = {
  "utf-8": (text) => Buffer.from(text),
  "utf-16le": (text) => Buffer.from(text, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text) => Buffer.from(windows1252fromString(text)),
};

/** UTF-16 where there is no mark for it shows as zeros, and a line of single bytes in UTF-16 ends in U+0A0D. */
const STRAY_UNITS = /[\0\u0a0d]/;
/** What other encodings look like in Windows-1252: a word of accented letters only (`Èâàí`), or UTF-8's `Ã«`. */
const GARBLED = /(?<![A-Za-zÀ-ÿ])[À-ÿ]{2,}(?![A-Za-zÀ-ÿ])|Ã[^\0-\x7fÀ-ÿ]/;

function isGarbled({ text, encoding }: RatingText): boolean {
  return STRAY_UNITS.test(text) || (encoding === "windows-1252" && GARBLED.test(text));
}

/**
 * A byte order mark names the encoding, and a file without one is UTF-8 or else Windows-1252. The detector
 * jschardet is no help here: it takes a file whose first name is OTTO for a font, and BMX for a picture.
 */
function decode(bytes: Buffer): RatingText {
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  return { text: legacyHookDecode(bytes, encoding), encoding, hasMark: marked !== null };
}

/** A missing file is an empty one. */
export function load(path: string): RatingText {
  try {
    const bytes = readLimited(path);
    const file = decode(bytes);
    // A text that does not give the same bytes back would be damaged by the next write.
    if (encode(file)?.equals(bytes)) return file;
    throw new Error("it is not all in UTF-8, UTF-16 with its mark, or Windows-1252. Save it as UTF-8");
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return EMPTY;
    throw error;
  }
}

/** There are no bytes if the encoding cannot hold the text. */
export function encode(file: RatingText): Buffer | undefined {
  try {
    return isGarbled(file)
      ? undefined
      : ENCODERS[file.encoding](`${file.hasMark ? "\ufeff" : ""}${file.text}`);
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
