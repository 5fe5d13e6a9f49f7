/** Bytes to text and back, for the terminal and the browser. Node 20's own decoder misreads Windows-1252. */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf8fromStringLoose, utf8toString } from "@exodus/bytes/utf8.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";

export interface Encoding {
  readonly name: string;
  /** The size of a code unit. */
  readonly unitBytes: 1 | 2;
  /** Keeps a byte order mark. */
  decode(bytes: Uint8Array): string;
  /** Throws if the encoding cannot hold the text. */
  encode(text: string): Uint8Array;
}

function encoding(name: string, unitBytes: 1 | 2, encode: Encoding["encode"]): Encoding {
  const decoder = new TextDecoder(name, { ignoreBOM: true });
  return { name, unitBytes, encode, decode: (bytes) => decoder.decode(bytes) };
}

export const UTF_8 = encoding("UTF-8", 1, utf8fromStringLoose);
export const WINDOWS_1252 = encoding("Windows-1252", 1, windows1252fromString);
export const UTF_16LE = encoding("UTF-16LE", 2, (text) => utf16fromStringLoose(text, "uint8-le"));
const UTF_16BE = encoding("UTF-16BE", 2, (text) => utf16fromStringLoose(text, "uint8-be"));
const BY_MARK = { "utf-8": UTF_8, "utf-16le": UTF_16LE, "utf-16be": UTF_16BE };

/**
 * Without a byte order mark, UTF-16 is recognised by the zero bytes around a digit or a space. A statistical
 * detector is unreliable on short lists of scores: jschardet reads `Eve,8` in the wrong byte order.
 */
export function detectEncoding(bytes: Uint8Array): Encoding {
  const mark = getBOMEncoding(bytes);
  if (mark) return BY_MARK[mark];
  const mayBeUtf16 = bytes.length % 2 === 0 && bytes.includes(0);
  const zero = mayBeUtf16 && /\0[\d\s](\0|$)/.exec(WINDOWS_1252.decode(bytes));
  if (zero) return zero.index % 2 === 1 ? UTF_16LE : UTF_16BE;
  try {
    utf8toString(bytes);
    return UTF_8;
  } catch {
    return WINDOWS_1252;
  }
}
