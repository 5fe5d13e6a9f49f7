/** A line on standard error that says what a long command is doing, and is written over. */
import { warn } from "./output.ts";

const CLEAR_LINE = "\r\x1b[K";

export function isStatusLive(): boolean {
  return process.stderr.isTTY && process.env.TERM !== "dumb";
}

/** A warning, on a line of its own. */
export function warnOverStatus(message: string): void {
  showStatus("");
  warn(message);
}

/** Empty text clears the line. Where standard error is not a terminal, nothing is written. */
export function showStatus(text: string): void {
  const room = (process.stderr.columns || Number.POSITIVE_INFINITY) - 1;
  if (isStatusLive()) process.stderr.write(CLEAR_LINE + text.slice(0, room));
}
