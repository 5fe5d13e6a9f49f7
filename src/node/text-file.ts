import { isUtf8 } from "node:buffer";
import { detectEncoding, type Encoding, UTF_8, WINDOWS_1252 } from "../core/encoding.ts";
import { type Line, linesOf } from "../core/lines.ts";

/** The second form is UTF-8's mark before text in Windows-1252. */
const BYTE_ORDER_MARK = /^(\ufeff|ï»¿)/;
const NOT_ASCII = /[^\0-\x7f]/;

/** A text file in any supported encoding. Edits are made to its bytes, so the rest of it never changes. */
export class TextFile {
  readonly #encoding: Encoding;
  #bytes: Buffer;

  constructor(bytes: Buffer) {
    this.#encoding = detectEncoding(bytes);
    this.#bytes = bytes.subarray(0, bytes.length - (bytes.length % this.#encoding.unitBytes));
  }

  get encoding(): string {
    return this.#encoding.name;
  }

  /** The lines that are not empty. Their `start` and `end` count code units. */
  *lines(): Generator<Line> {
    for (const line of linesOf(this.#codeUnits()))
      yield NOT_ASCII.test(line.text) ? { ...line, text: this.#decode(this.#bytesOf(line)) } : line;
  }

  /** Replaces the last occurrence of `old` in a line. */
  replaceLast(line: Line, old: string, replacement: string): void {
    const index = line.text.lastIndexOf(old);
    if (index < 0) throw new RangeError(`Line ${line.number} does not hold ${old}`);
    const { encode, unitBytes } = this.#encodingOf(this.#bytesOf(line));
    const start = line.end * unitBytes - encode(line.text.slice(index)).length;
    this.#bytes = Buffer.concat([
      this.#bytes.subarray(0, start),
      encode(replacement),
      this.#bytes.subarray(start + encode(old).length),
    ]);
  }

  /** Adds a line with the file's own line end. False if the encoding cannot hold it. */
  append(line: string): boolean {
    const text = this.toString();
    const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    const isAtLineStart = /^[\r\n]?$/.test(text.slice(-1));
    try {
      const added = this.#encoding.encode(`${isAtLineStart ? "" : lineEnd}${line}${lineEnd}`);
      this.#bytes = Buffer.concat([this.#bytes, added]);
      return true;
    } catch {
      return false;
    }
  }

  toString(): string {
    return this.#decode(this.#bytes);
  }

  toBytes(): Buffer {
    return this.#bytes;
  }

  /** The file with one character for each code unit, so that an index in it gives an offset in bytes. */
  #codeUnits(): string {
    return this.#encoding.unitBytes === 1
      ? this.#bytes.toString("latin1")
      : this.#encoding.decode(this.#bytes);
  }

  #bytesOf({ start, end }: Line): Buffer {
    return this.#bytes.subarray(start * this.#encoding.unitBytes, end * this.#encoding.unitBytes);
  }

  /** Two programs may have added lines to one file, one in UTF-8 and the other in Windows-1252. */
  #encodingOf(part: Buffer): Encoding {
    if (this.#encoding.unitBytes === 2) return this.#encoding;
    return isUtf8(part) ? UTF_8 : WINDOWS_1252;
  }

  #decode(part: Buffer): string {
    return this.#encodingOf(part).decode(part).replace(BYTE_ORDER_MARK, "");
  }
}
