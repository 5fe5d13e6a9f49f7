import type { Encoding } from "../core/encoding.ts";
import { type Line, linesOf } from "../core/lines.ts";
import { at } from "../core/lists.ts";
import { narrowEncoding, type Section, sectionsOf } from "./text-sections.ts";

/** The second form is UTF-8's mark before text in Windows-1252. */
const BYTE_ORDER_MARK = /^(\ufeff|ï»¿)/;
const NOT_ASCII = /[^\0-\x7f]/;

/** A text file in any supported encoding, or in several. Edits are made to its bytes, so the rest of it never changes. */
export class TextFile {
  #bytes: Buffer;
  #sections: readonly Section[];

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#sections = sectionsOf(bytes);
  }

  /** The encoding in which lines are added. */
  get encoding(): string {
    return this.#last.encoding.name;
  }

  /** The lines that are not empty. Their `start` and `end` count bytes. */
  *lines(): Generator<Line> {
    let linesBefore = 0;
    for (const section of this.#sections) {
      const { encoding } = section;
      const units = this.#codeUnits(section);
      for (const line of linesOf(units)) {
        const start = section.start + line.start * encoding.unitBytes;
        const end = section.start + line.end * encoding.unitBytes;
        const text = NOT_ASCII.test(line.text) ? this.#decode({ encoding, start, end }) : line.text;
        yield { number: linesBefore + line.number, text, start, end };
      }
      if (section !== this.#last) linesBefore += units.replace(/\r\n?/g, "\n").replace(/[^\n]+/g, "").length;
    }
  }

  /** Replaces the characters of a line from `start` up to `end`. */
  replace(line: Line, start: number, end: number, replacement: string): void {
    const section = this.#sections.find((each) => line.start < each.end) ?? this.#last;
    const { encode } = this.#encodingOf({ ...section, start: line.start, end: line.end });
    const offsetOf = (index: number): number => line.end - encode(line.text.slice(index)).length;
    this.#splice(offsetOf(start), offsetOf(end), encode(replacement));
  }

  /** Adds lines with the file's own line end. False if the encoding cannot hold them. */
  append(lines: readonly string[]): boolean {
    const text = this.toString();
    const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    const isAtLineStart = /^[\r\n]?$/.test(text.slice(-1));
    const end = this.#last.start + this.#bytesOf(this.#last).length;
    try {
      this.#splice(
        end,
        end,
        this.#last.encoding.encode(`${isAtLineStart ? "" : lineEnd}${lines.join(lineEnd)}${lineEnd}`),
      );
      return true;
    } catch {
      return false;
    }
  }

  toString(): string {
    return this.#sections.map((section) => this.#decode(section)).join("");
  }

  toBytes(): Buffer {
    return this.#bytes;
  }

  get #last(): Section {
    return at(this.#sections, this.#sections.length - 1);
  }

  #splice(start: number, end: number, bytes: Uint8Array): void {
    this.#bytes = Buffer.concat([this.#bytes.subarray(0, start), bytes, this.#bytes.subarray(end)]);
    this.#sections = sectionsOf(this.#bytes);
  }

  /** One character for each code unit, so that an index gives an offset in bytes. */
  #codeUnits(section: Section): string {
    const bytes = this.#bytesOf(section);
    return section.encoding.unitBytes === 1 ? bytes.toString("latin1") : section.encoding.decode(bytes);
  }

  /** Whole code units only. */
  #bytesOf({ encoding, start, end }: Section): Buffer {
    return this.#bytes.subarray(start, end - ((end - start) % encoding.unitBytes));
  }

  /** Two programs may have added lines to one file, one in UTF-8 and the other in Windows-1252. */
  #encodingOf(part: Section): Encoding {
    return part.encoding.unitBytes === 2 ? part.encoding : narrowEncoding(this.#bytesOf(part));
  }

  #decode(part: Section): string {
    return this.#encodingOf(part).decode(this.#bytesOf(part)).replace(BYTE_ORDER_MARK, "");
  }
}
