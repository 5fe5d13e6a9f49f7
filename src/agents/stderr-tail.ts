import { printable } from "../core/text.ts";

/** Enough for a traceback. */
const TAIL_BYTES = 2048;
const TAIL_LINES = 12;
/** A line of a JavaScript or Java stack trace. */
const FRAME = String.raw`^[ \t]+at .*(?::\d+|\))(?: \{)?\r?\n`;
/** These languages name the error first, so a whole trace would push it out of the tail. */
const LONG_TRACE = new RegExp(`((?:${FRAME}){4})(?:${FRAME})+`, "gm");

/** Removes Java's notice about the options that the sandbox sets, since the bot did not print it. */
export function withoutJavaNotice(output: string): string {
  return output.replace(/^Picked up JAVA_TOOL_OPTIONS: .*$/gm, "");
}

/** The end of a bot's standard error, with each stack trace cut to its first four frames. */
export class StderrTail {
  /** One character for each byte, as a chunk may end within a character. */
  #bytes = "";

  push(chunk: Buffer): void {
    this.#bytes = (this.#bytes + chunk.toString("latin1")).replace(LONG_TRACE, "$1").slice(-TAIL_BYTES);
  }

  /** The lines since the last call, safe to show. */
  take(): string[] {
    if (this.#bytes === "") return [];
    const text = withoutJavaNotice(Buffer.from(this.#bytes, "latin1").toString());
    const lines = text.replaceAll("\t", "  ").split(/\r?\n/);
    this.#bytes = "";
    return lines
      .filter((line) => line.trim() !== "")
      .slice(-TAIL_LINES)
      .map(printable);
  }
}
