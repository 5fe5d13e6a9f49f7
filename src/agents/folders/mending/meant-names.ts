/** Gives files back the names that their code expects. A name that the code uses as it is never changes. */

import { posix } from "node:path";
import { groupBy } from "../../../core/lists.ts";
import { ok, type Result, refuse } from "../../../core/result.ts";
import { listOf, printable } from "../../../core/text.ts";
import { type FolderFile, importedWords } from "../contents.ts";
import { isAside, isProjectFile, isSourceOrHeader, MANIFEST } from "../kinds.ts";
import { languageOf } from "../languages.ts";
import { stemOf } from "../paths.ts";
import { topLevelTypes } from "../recipes/java.ts";
import { plainName, withoutCopyNumber } from "./plain-name.ts";

const SYSTEM_INCLUDE = /\binclude[ \t]*<[\w./]+>/g;

/** What a folder's code says of the names of its files. */
interface Clues {
  /** Whatever may be a file's name: the text between quotes and slashes, and words that have a dot. */
  readonly names: ReadonlySet<string>;
  /** The same, by their lower case. */
  readonly spellings: ReadonlyMap<string, string>;
  readonly imports: ReadonlySet<string>;
  /** Whether any file is named like a source. If none is, `bot.py.txt` is no spare copy. */
  readonly hasSource: boolean;
}

function cluesIn(contents: readonly FolderFile[]): Clues {
  const own = contents.filter(({ file }) => !isAside(file));
  const names = new Set(
    own
      .map(({ code }) => code.replace(SYSTEM_INCLUDE, ""))
      .flatMap((code) => [
        ...code.split(/["'`/\\\n]/),
        ...code.split(/[^\w.+-]/).filter((word) => word.includes(".")),
      ]),
  );
  return {
    names,
    spellings: new Map([...names].map((name) => [name.toLowerCase(), name])),
    imports: new Set(own.flatMap((each) => [...importedWords({ ...each, file: plainName(each.file) })])),
    hasSource: own.some(({ file }) => languageOf(file)),
  };
}

/** Whether the bot cannot do without a source or a manifest of this name. */
function isNeeded(name: string, { names, imports }: Clues): boolean {
  if (languageOf(name)?.isScript) return imports.has(stemOf(name));
  return name === MANIFEST || (isSourceOrHeader(name) && names.has(name));
}

/** Node, on Windows and macOS, finds a script whatever the case of its name. Python never does. */
function asImported(name: string, { names, spellings, imports }: Clues): string {
  const { name: stem, ext } = posix.parse(name);
  if (ext === ".py" || names.has(stem) || names.has(name)) return name;
  const spelt = stemOf(spellings.get(name.toLowerCase()) ?? spellings.get(stem.toLowerCase()) ?? name);
  return imports.has(spelt) && spelt.toLowerCase() === stem.toLowerCase() ? spelt + ext : name;
}

function meantName({ file, text }: FolderFile, clues: Clues): string {
  const { names, spellings, hasSource } = clues;
  const name = posix.basename(file);
  const plain = !hasSource || isNeeded(plainName(name), clues) ? plainName(name) : withoutCopyNumber(name);
  // Java insists that a file is named after its public class.
  const publicType = plain.endsWith(".java") && topLevelTypes(text).find(({ isPublic }) => isPublic);
  if (publicType) return `${publicType.name}.java`;
  if (names.has(name)) return name;
  if (isProjectFile(plain)) return plain;
  // A header or a data file changes only to a name that the code has, in whatever case.
  if (!languageOf(plain)) return spellings.get(plain.toLowerCase()) ?? name;
  return name !== withoutCopyNumber(name) && names.has(stemOf(name)) ? name : asImported(plain, clues);
}

/** A file is renamed only if no other has that name, or the same claim to it. */
export function withMeantNames(contents: readonly FolderFile[]): Result<FolderFile[]> {
  const clues = cluesIn(contents);
  const claims = groupBy(contents, (each) =>
    each.isLink ? each.file : posix.join(posix.dirname(each.file), meantName(each, clues)),
  );
  // Paths are compared as Windows does, so that no file can replace another there.
  const byPath = new Map(contents.map((each) => [each.file.toLowerCase(), each]));
  const renamed = new Map<FolderFile, string>();
  for (const [meant, [first, ...rivals]] of claims) {
    if (!first || (byPath.get(meant.toLowerCase()) ?? first) !== first) continue;
    if (rivals.length === 0) renamed.set(first, meant);
    else if (first.file !== meant && !isAside(meant) && isNeeded(posix.basename(meant), clues)) {
      const files = listOf([first, ...rivals].map(({ file }) => file));
      return refuse("unknown", printable(`Its ${meant} could be any of ${files}. Remove the others.`));
    }
  }
  return ok(contents.map((each) => ({ ...each, file: renamed.get(each) ?? each.file })));
}
