/** Rating files for tests. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { RatingFile } from "../../src/store/ratings/rating-file.ts";
import { scratchFolder } from "./command.ts";

export const utf16le = (text: string) => Buffer.from(text, "utf16le");
export const utf16be = (text: string) => utf16le(text).swap16();
export const latin1 = (text: string) => Buffer.from(text, "latin1");

export function ratingFile(content?: string | Buffer, readOnly = false) {
  const path = join(scratchFolder(), "rating.txt");
  if (content !== undefined) writeFileSync(path, content);
  const warnings: string[] = [];
  return {
    path,
    warnings,
    book: new RatingFile(path, { warn: (message) => warnings.push(message), readOnly }),
  };
}
