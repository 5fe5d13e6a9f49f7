import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { writing } from "../node/files.ts";
import type { Launch } from "./process-group.ts";

/** A bot that floods its standard error must not fill the disk. */
const MAX_STDERR_BYTES = 1024 * 1024;

/** The script that starts a confined bot again, beside its transcript. Its command is too long to print. */
export function scriptBeside(transcript: string): string {
  return transcript.replace(/jsonl$/, "sh");
}

/** Logs a bot's input, which can be piped into it again, and its standard error in a second file. */
export class Transcript {
  readonly path: string;
  readonly #stderrPath: string;
  #stderrBytesLeft = MAX_STDERR_BYTES;

  /** `stem` is the path without an extension. */
  constructor(stem: string, launch: Launch | undefined) {
    this.path = `${stem}.jsonl`;
    this.#stderrPath = `${stem}.stderr.txt`;
    writing(this.path, () => writeFileSync(this.path, ""));
    writing(this.#stderrPath, () => rmSync(this.#stderrPath, { force: true }));
    const script = scriptBeside(this.path);
    if (launch?.memoryMb) writing(script, () => writeFileSync(script, `${launch.command}\n`));
  }

  appendInput(line: string): void {
    writing(this.path, () => appendFileSync(this.path, line));
  }

  appendStderr(chunk: Buffer): void {
    const kept = chunk.subarray(0, this.#stderrBytesLeft);
    this.#stderrBytesLeft -= kept.length;
    if (kept.length > 0) writing(this.#stderrPath, () => appendFileSync(this.#stderrPath, kept));
  }
}
