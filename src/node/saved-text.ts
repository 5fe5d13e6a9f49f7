/** The text of a file that an editor or a spreadsheet has saved, and the way back to the same bytes. */
import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface SavedText {
  /** Without the byte order mark. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasMark: boolean;
}

const ENCODERS: Readonly<Record<Encoding, (text: string) => Buffer>> = {
  "utf-8": (text) => Buffer.from(text),
  "utf-16le": (text) => Buffer.from(text, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text) => Buffer.from(windows1252fromString(text)),
};

/**
 * A byte order mark names the encoding, and a file without one is UTF-8 or else Windows-1252. The detector
 * jschardet is no help here: it takes a file whose first word is OTTO for a font, and BMX for a picture.
 */
export function decodeSaved(bytes: Buffer): SavedText {
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  return { text: legacyHookDecode(bytes, encoding), encoding, hasMark: marked !== null };
}

/** Throws if the encoding cannot hold the text. */
export function encodeSaved({ text, encoding, hasMark }: SavedText): Buffer {
  return ENCODERS[encoding](`${hasMark ? "\ufeff" : ""}${text}`);
}
