import { printable } from "../core/text.ts";
import { causeOf } from "../node/files.ts";
import { readTextFile } from "../node/read-text.ts";

/** The text of a file that a command was given. `-` is standard input. */
export function readText(path: string, limit?: number): string {
  try {
    return readTextFile(path === "-" ? "/dev/stdin" : path, limit);
  } catch (error) {
    throw new Error(`Cannot read ${printable(path)}: ${causeOf(error)}.`);
  }
}
