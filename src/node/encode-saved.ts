import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import type { Encoding, SavedText } from "../core/saved-text.ts";

const ENCODERS: Readonly<Record<Encoding, (text: string) => Buffer>> = {
  "utf-8": (text) => Buffer.from(text),
  "utf-16le": (text) => Buffer.from(text, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text) => Buffer.from(windows1252fromString(text)),
};

/** The way back to the bytes of a saved file. It throws if the encoding cannot hold the text. */
export function encodeSaved({ text, encoding, hasMark }: SavedText): Buffer {
  return ENCODERS[encoding](`${hasMark ? "\ufeff" : ""}${text}`);
}
