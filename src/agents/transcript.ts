import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { writing } from "../node/files.ts";

/** A bot that floods its standard error must not fill the disk. */
const MAX_STDERR_BYTES = 1024 * 1024;

/** All that one process was sent, fit to be piped into it again, and beside that its standard error. */
export class Transcript {
  readonly path: string;
  readonly #stderrPath: string;
  #stderrRoom = MAX_STDERR_BYTES;

  /** `stem` is the path without an ending. */
  constructor(stem: string) {
    this.path = `${stem}.jsonl`;
    this.#stderrPath = `${stem}.stderr.txt`;
    writing(this.path, () => writeFileSync(this.path, ""));
    writing(this.#stderrPath, () => rmSync(this.#stderrPath, { force: true }));
  }

  sent(line: string): void {
    writing(this.path, () => appendFileSync(this.path, line));
  }

  overheard(chunk: Buffer): void {
    const kept = chunk.subarray(0, this.#stderrRoom);
    this.#stderrRoom -= kept.length;
    if (kept.length > 0) writing(this.#stderrPath, () => appendFileSync(this.#stderrPath, kept));
  }
}
