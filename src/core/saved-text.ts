import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { decode } from "./decode.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** The text of a file that an editor or a spreadsheet has saved. */
export interface SavedText {
  /** Without the byte order mark. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasMark: boolean;
}

/**
 * A byte order mark names the encoding, and a file without one is UTF-8 or else Windows-1252. The detector
 * jschardet is no help here: it takes a file whose first word is OTTO for a font, and BMX for a picture.
 */
export function decodeSaved(bytes: Uint8Array): SavedText {
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? (decode(bytes).ok ? "utf-8" : "windows-1252");
  return { text: legacyHookDecode(bytes, encoding), encoding, hasMark: marked !== null };
}
