import { lineTooLong, MAX_LINE_BYTES } from "../core/limits.ts";
import { ok, type Result } from "../core/result.ts";

const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines. A line over the limit is refused at once, and the rest of it dropped. */
export class LineSplitter {
  readonly #limit: number;
  #pieces: Buffer[] = [];
  #length = 0;

  constructor(limit: number = MAX_LINE_BYTES) {
    this.#limit = limit;
  }

  /** The lines that this chunk completes. */
  push(chunk: Buffer): Result<string>[] {
    const lines: Result<string>[] = [];
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      const wasWithinLimit = this.#length <= this.#limit;
      this.#length += end - start;
      if (this.#length <= this.#limit) this.#pieces.push(chunk.subarray(start, end));
      else if (wasWithinLimit) lines.push(lineTooLong());
      if (newline >= 0) lines.push(...this.#take());
      start = end + 1;
    }
    return lines;
  }

  /** The last line, if the stream ended without a line end. */
  end(): Result<string>[] {
    return this.#length > 0 ? this.#take() : [];
  }

  #take(): Result<string>[] {
    const line =
      this.#length <= this.#limit ? [ok(Buffer.concat(this.#pieces).toString().replace(/\r$/, ""))] : [];
    this.#pieces = [];
    this.#length = 0;
    return line;
  }
}
