import { decode } from "../core/decode.ts";
import { readLimited } from "./files.ts";

/** The text of a file in UTF-8, UTF-16 with its mark, or Windows-1252. */
export function readTextFile(path: string, limit?: number): string {
  return decode(readLimited(path, limit)).text;
}
