/** Bytes to text, for the terminal and the browser. Node 20's own decoder misreads Windows-1252. */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface Decoded {
  /** Without the byte order mark. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasMark: boolean;
}

/**
 * A byte order mark names the encoding, and a file without one is UTF-8 or else Windows-1252. A statistical
 * detector is unreliable on files this short: jschardet takes `René 350` in Windows-1252 for Cyrillic.
 */
export function decode(bytes: Uint8Array): Decoded {
  const marked = getBOMEncoding(bytes);
  const as = (encoding: Encoding): Decoded => ({
    text: new TextDecoder(encoding, { fatal: true }).decode(bytes),
    encoding,
    hasMark: marked !== null,
  });
  try {
    return as(marked ?? "utf-8");
  } catch {
    if (marked)
      throw new Error(`the file is marked as ${marked.toUpperCase()}, but is not all in that encoding`);
    return as("windows-1252");
  }
}
