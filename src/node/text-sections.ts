/** Finds where a file changes its encoding: PowerShell's `>>` appends UTF-16 to any file, and cmd's appends single bytes. */
import { isUtf8 } from "node:buffer";
import { detectEncoding, type Encoding, UTF_8, UTF_16LE, WINDOWS_1252 } from "../core/encoding.ts";

export interface Section {
  readonly encoding: Encoding;
  /** Offsets in bytes. */
  readonly start: number;
  readonly end: number;
}

/** A digit or a space in UTF-16, from the zero byte before it. */
const WIDE_TEXT = /\0[\d\s](?:\0|$)/g;
/** The end of a line in UTF-16, where a line of single bytes follows. */
const END_OF_WIDE = /[\n\d]\0(?=[^\0\n]{0,300}[ \t,;:=]-?\d+[ -~]{0,300}(?:\r?\n(?!\0)|$))/g;
const ENDS_IN_NUMBER = /[ \t,;:=]\d+$/;

function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? -1;
}

/** Where the next stretch of little-endian UTF-16 starts, in which zero bytes come at odd offsets. */
function startOfWide(raw: string, from: number): number {
  if (raw.startsWith("\xff\xfe", from)) return from;
  const zero = search(WIDE_TEXT, raw, from);
  if (zero < 0) return raw.length;
  const firstLetter = raw.indexOf("\0", from) - 1;
  const followsUnendedLine = ENDS_IN_NUMBER.test(
    raw.slice(Math.max(from, firstLetter - 100), Math.max(from, firstLetter)),
  );
  if (followsUnendedLine) return firstLetter;
  for (let start = zero - 1; start >= from; start -= 2)
    if (start === from || raw[start - 1] === "\n") return start;
  return raw.length;
}

export function narrowEncoding(bytes: Buffer): Encoding {
  return isUtf8(bytes) ? UTF_8 : WINDOWS_1252;
}

/** There is always at least one. */
export function sectionsOf(bytes: Buffer): Section[] {
  const raw = bytes.includes(0) ? bytes.toString("latin1") : "";
  if (raw.startsWith("\xfe\xff") || startOfWide(raw, 0) === raw.length)
    return [{ encoding: detectEncoding(bytes), start: 0, end: bytes.length }];
  const sections: Section[] = [];
  for (let from = 0; from < raw.length; ) {
    const start = startOfWide(raw, from);
    const last = search(END_OF_WIDE, raw, start);
    const end = last < 0 ? raw.length : last + 2;
    if (start > from)
      sections.push({ encoding: narrowEncoding(bytes.subarray(from, start)), start: from, end: start });
    if (end > start) sections.push({ encoding: UTF_16LE, start, end });
    from = end;
  }
  return sections;
}
