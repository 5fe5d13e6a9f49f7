/** Code as a Windows editor saved it, and as every compiler and shell can read it. */
import { decodeSaved } from "../../../core/saved-text.ts";
import { C_ENDING, CPP_ENDING, HEADER_ENDING } from "../recipes/c.ts";

const NAMES_ITS_ENCODING = /^(.*\r?\n)?[ \t]*#.*coding[:=][ \t]*(?!utf)\w/i;
const READ_BY_SHELL = /\.(ba)?sh$|(^|\/)makefile$/i;
const INCLUDE_LINE = /^[ \t]*#[ \t]*include[ \t]*"[^"\n]*"/gm;

function isC(file: string): boolean {
  return [C_ENDING, CPP_ENDING, HEADER_ENDING].some((ending) => ending.test(file));
}

function withUnixMarks(file: string, text: string): string {
  if (isC(file)) return text.replace(INCLUDE_LINE, (line) => line.replace(/\\+/g, "/"));
  return text.startsWith("#!") || READ_BY_SHELL.test(file) ? text.replaceAll("\r\n", "\n") : text;
}

/** `isResaved` says whether the text must be saved again, as plain UTF-8, before it is built. */
export function savedCode(file: string, bytes: Buffer): { text: string; isResaved: boolean } {
  const { text: saved, encoding, hasMark } = decodeSaved(bytes);
  const text = withUnixMarks(file, saved);
  // C takes the bytes of a string as they are, and Python decodes them as the file tells it to.
  const keepsItsBytes = isC(file) || (file.endsWith(".py") && NAMES_ITS_ENCODING.test(text));
  return { text, isResaved: hasMark || text !== saved || (encoding !== "utf-8" && !keepsItsBytes) };
}
