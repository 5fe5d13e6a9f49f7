import { posix } from "node:path";
import { isSourceOrHeader } from "../kinds.ts";

/** What a browser or a course adds to a name that it has seen before, as in `bot (1).py` and `bot-2.py`. */
const COPY_NUMBER = /(?<=.)(-\d{1,3}| ?\(\d{1,3}\)){1,4}(?=(\.\w+){0,2}$)/;

export function withoutCopyNumber(file: string): string {
  return posix.join(posix.dirname(file), posix.basename(file).replace(COPY_NUMBER, ""));
}

/** The name that a source file was meant to have, as `bot.py` for `bot.PY` or Notepad's `bot.py.txt`. */
export function withSourceEnding(file: string): string {
  const mended = file.replace(/\.txt$/i, "").replace(/\.\w+$/, (ending) => ending.toLowerCase());
  return isSourceOrHeader(mended) ? mended : file;
}

/** A path without what a download, a resubmission or an editor may have added to its name. */
export function plainName(file: string): string {
  return withSourceEnding(withoutCopyNumber(file));
}
