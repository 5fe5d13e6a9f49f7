/** Text as editors, spreadsheets and shells save it, taken apart so that it goes back byte for byte. */
import { isUtf8 } from "node:buffer";
import { type Line, linesOf } from "../core/lines.ts";

type Encoding = "UTF-8" | "UTF-16LE" | "UTF-16BE" | "Windows-1252";

/** Bytes 0x80 to 0x9f. Node's own decoder cannot be used: some releases read Windows-1252 as Latin-1. */
const WINDOWS_1252_HIGH = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const UTF8_MARK = "\xef\xbb\xbf";
const BYTE_ORDER_MARK = /^\ufeff/;
const NOT_ASCII = /[^\0-\x7f]/;

function detect(bytes: Buffer): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "UTF-16LE";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "UTF-16BE";
  // Without a mark, UTF-16 shows by the zero bytes that go with its digits, spaces and line ends.
  const digit =
    bytes.length % 2 === 0 && bytes.includes(0)
      ? /\0[\d\s]\0|\0[\d\s]$/.exec(bytes.toString("latin1"))
      : null;
  if (digit) return digit.index % 2 === 1 ? "UTF-16LE" : "UTF-16BE";
  return isUtf8(bytes) || bytes.toString("latin1", 0, 3) === UTF8_MARK ? "UTF-8" : "Windows-1252";
}

/**
 * A file is kept as it was stored, and each line is decoded only when asked for. Changing one line can then
 * never harm another, even where two programs have written to the file in different encodings.
 */
export class TextFile {
  readonly encoding: Encoding;
  /** One character for each stored unit. */
  #stored: string;

  constructor(bytes: Buffer) {
    this.encoding = detect(bytes);
    const whole = this.#isWide ? Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2))) : bytes;
    if (this.encoding === "UTF-16BE") whole.swap16();
    this.#stored = whole.toString(this.#isWide ? "utf16le" : "latin1");
  }

  get #isWide(): boolean {
    return this.encoding.startsWith("UTF-16");
  }

  /** The lines that are not empty. */
  *lines(): Generator<Line> {
    for (const line of linesOf(this.#stored)) yield { ...line, text: this.#decode(line.text) };
  }

  /** Replaces the last `old` in a line with ASCII text. */
  replaceLast(line: Line, old: string, replacement: string): void {
    const stored = this.#stored.slice(line.start, line.end);
    const spellings = [this.encoding, "UTF-8", "Windows-1252"] as const;
    const found = spellings
      .map((encoding) => this.#store(old, encoding))
      .find((spelling) => spelling && stored.includes(spelling));
    if (!found) throw new RangeError(`Line ${line.number} does not hold ${old}`);
    const start = line.start + stored.lastIndexOf(found);
    this.#stored = this.#stored.slice(0, start) + replacement + this.#stored.slice(start + found.length);
  }

  /** Adds a line with the file's own line end. False if the encoding cannot hold it. */
  append(line: string): boolean {
    const stored = this.#store(line, this.encoding);
    if (stored === undefined) return false;
    const lineEnd = /\r\n?|\n/.exec(this.#stored)?.[0] ?? "\n";
    const isAtLineStart = /^[\r\n]?$/.test(this.#decode(this.#stored.slice(-UTF8_MARK.length)).slice(-1));
    this.#stored += `${isAtLineStart ? "" : lineEnd}${stored}${lineEnd}`;
    return true;
  }

  toString(): string {
    return this.#decode(this.#stored);
  }

  toBytes(): Buffer {
    const bytes = Buffer.from(this.#stored, this.#isWide ? "utf16le" : "latin1");
    return this.encoding === "UTF-16BE" ? bytes.swap16() : bytes;
  }

  #decode(stored: string): string {
    if (!NOT_ASCII.test(stored)) return stored;
    if (this.#isWide) return stored.replace(BYTE_ORDER_MARK, "");
    const bytes = Buffer.from(stored, "latin1");
    if (isUtf8(bytes)) return bytes.toString("utf8").replace(BYTE_ORDER_MARK, "");
    return stored
      .replace(UTF8_MARK, "")
      .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252_HIGH.charAt(byte.charCodeAt(0) - 0x80));
  }

  #store(text: string, encoding: Encoding): string | undefined {
    if (encoding === "UTF-8") return Buffer.from(text).toString("latin1");
    if (encoding !== "Windows-1252") return text;
    const stored = text.replace(/[^\0-\xff]/g, (character) => {
      const place = WINDOWS_1252_HIGH.indexOf(character);
      return place < 0 ? character : String.fromCharCode(0x80 + place);
    });
    return /[^\0-\xff]/.test(stored) ? undefined : stored;
  }
}
