import { decode } from "../core/decode.ts";
import { unwrap } from "../core/result.ts";
import { readLimited } from "./files.ts";

/** The text of a file of JSON or JSON Lines. */
export function readTextFile(path: string, limit?: number): string {
  return unwrap(decode(readLimited(path, limit)));
}
