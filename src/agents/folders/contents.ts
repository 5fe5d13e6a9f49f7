/** Reads the code among a folder's files. */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { isOwnFile } from "./files.ts";
import { isCode } from "./kinds.ts";
import { languageOf } from "./languages.ts";
import { plainName } from "./mending/plain-name.ts";
import { savedCode } from "./mending/saved-code.ts";
import type { Code } from "./recipes/recipe.ts";

const PYTHON_COMMENT = /(^|\s)(#.*|"""[\s\S]*?("""|$))/g;
const OTHER_COMMENT = /(^|\s)(\/\/.*|\/\*[\s\S]*?(\*\/|$))/g;
const IMPORT_LINE = /^.*\b(import|require)\b.*$|^\s*\} from .*$/gm;

export interface FolderFile extends Code {
  /** Its path as it was handed in. `file` is its path in our copy. */
  readonly given: string;
  readonly isLink: boolean;
  /** Whether our copy must hold `text` in place of its bytes. */
  readonly isResaved: boolean;
}

function readFile(folder: string, given: string): FolderFile {
  const path = join(folder, given);
  const unread = { given, file: given, isLink: !isOwnFile(path), isResaved: false, text: "", code: "" };
  const meant = plainName(given);
  if (unread.isLink || (!isCode(meant) && posix.extname(meant) !== "")) return unread;
  const bytes = readFileSync(path);
  if (!isCode(meant) && !bytes.subarray(0, 5).includes("#!")) return unread;
  const { text, isResaved } = savedCode(meant, bytes);
  const code = text.replace(meant.endsWith(".py") ? PYTHON_COMMENT : OTHER_COMMENT, "$1");
  return { ...unread, isResaved, text, code };
}

export function readContents(folder: string, files: readonly string[]): FolderFile[] {
  return files.map((file) => readFile(folder, file));
}

/** The words on a script's lines of imports, among which are the names of the files that it imports. */
export function importedWords({ file, code }: Code): Set<string> {
  const lines = languageOf(file)?.isScript ? code.match(IMPORT_LINE) : undefined;
  return new Set(lines?.join(" ").match(/[\w-]+/g));
}
