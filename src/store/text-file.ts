/** Text as editors, spreadsheets and shells save it, taken apart so that it goes back byte for byte. */
import { isUtf8 } from "node:buffer";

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
 * The lines of a file. Each is kept as it was stored and decoded only when asked for, so that changing one
 * cannot harm another, even where two programs have written to the file in different encodings.
 */
export class TextFile {
  readonly encoding: Encoding;
  /** Lines and their line ends by turns, one character for each stored unit. */
  readonly #parts: string[];

  constructor(bytes: Buffer) {
    this.encoding = detect(bytes);
    const whole = this.#isWide ? Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2))) : bytes;
    if (this.encoding === "UTF-16BE") whole.swap16();
    this.#parts = whole.toString(this.#isWide ? "utf16le" : "latin1").split(/(\r\n|\n|\r)/);
  }

  get #isWide(): boolean {
    return this.encoding.startsWith("UTF-16");
  }

  get lineCount(): number {
    return (this.#parts.length + 1) / 2;
  }

  /** A line's text, without its line end or a byte order mark. */
  line(index: number): string {
    const stored = this.#parts[2 * index] ?? "";
    if (this.#isWide || !NOT_ASCII.test(stored)) return stored.replace(BYTE_ORDER_MARK, "");
    const bytes = Buffer.from(stored, "latin1");
    if (isUtf8(bytes)) return bytes.toString("utf8").replace(BYTE_ORDER_MARK, "");
    return stored.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252_HIGH.charAt(byte.charCodeAt(0) - 0x80));
  }

  /** Replaces the last `old` in a line with ASCII text. */
  replaceLast(index: number, old: string, replacement: string): void {
    const stored = this.#parts[2 * index] ?? "";
    const spellings = [
      this.#store(old, this.encoding),
      this.#store(old, "UTF-8"),
      this.#store(old, "Windows-1252"),
    ];
    const found = spellings.find((spelling) => spelling !== undefined && stored.includes(spelling));
    if (found === undefined) throw new RangeError(`Line ${index + 1} does not hold ${old}`);
    const start = stored.lastIndexOf(found);
    this.#parts[2 * index] = stored.slice(0, start) + replacement + stored.slice(start + found.length);
  }

  /** Adds a line with the file's own line end. False if the encoding cannot hold it. */
  append(line: string): boolean {
    const stored = this.#store(line, this.encoding);
    if (stored === undefined) return false;
    const lineEnd = this.#parts[1] ?? "\n";
    if (this.line(this.lineCount - 1) !== "") this.#parts.push(lineEnd, "");
    this.#parts.push(this.#parts.pop() + stored, lineEnd, "");
    return true;
  }

  toString(): string {
    return Array.from({ length: this.lineCount }, (_, index) => this.line(index)).join("\n");
  }

  toBytes(): Buffer {
    const bytes = Buffer.from(this.#parts.join(""), this.#isWide ? "utf16le" : "latin1");
    return this.encoding === "UTF-16BE" ? bytes.swap16() : bytes;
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
