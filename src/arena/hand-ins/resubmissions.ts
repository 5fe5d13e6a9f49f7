/** Two of Canvas's downloads in one folder hold a student's earlier uploads beside their later ones. */
import { parse } from "node:path";
import { isCode, ZIP } from "../../agents/folders/kinds.ts";
import { withoutCopyNumber } from "../../agents/folders/mending/plain-name.ts";
import { groupBy } from "../../core/lists.ts";
import { decodeSaved } from "../../core/saved-text.ts";
import { isFile, readLimited } from "../../node/files.ts";
import type { FoundPart } from "./layouts.ts";

/**
 * A later `bot-1.py` or `bot (1).py` takes the place of `bot.py`. The number is the student's own if their code names
 * that file, if it is a data file, or if no file is without one. The oldest of `parts` comes first.
 */
export function withoutReplaced(parts: readonly FoundPart[]): FoundPart[] {
  const uploads = parts.filter(({ fileId, path }) => fileId !== undefined && isFile(path));
  const code = uploads.filter(({ file }) => isCode(file));
  const isOwnNumber = ({ file }: FoundPart): boolean =>
    file !== withoutCopyNumber(file) &&
    code.some(({ path }) => decodeSaved(readLimited(path)).text.includes(parse(file).name));
  const programs = uploads.filter(({ file }) => isCode(file) || ZIP.test(file));
  const replaced = [...groupBy(programs, ({ file }) => withoutCopyNumber(file))]
    .filter(([name, same]) => same.some(({ file }) => file === name) && !same.some(isOwnNumber))
    .flatMap(([, same]) => same.slice(0, -1));
  return parts.filter((part) => !replaced.includes(part));
}
