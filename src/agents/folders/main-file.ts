/** Finds the source file that a folder's bot starts in. Where that is in doubt it refuses, as a wrong guess is a wrong grade. */
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ok, type Result, refuse } from "../../core/result.ts";
import { listOf, printable, someOf } from "../../core/text.ts";
import { packagePath, readPackageFile } from "../../node/package-files.ts";
import { isArchive, isOwnFile } from "./files.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import { MANIFEST } from "./manifest.ts";

const USUAL_NAME = /^(bot|main|__main__|index)$/i;
const TEST_FILE = /(^|\/)(tests?\/|test_[^/]*$)|(^|\/)Test[A-Z]\w*\.java$|([_.]test|\.spec|Tests?)\.\w+$/;
const PYTHON_COMMENT = /(^|\s)(#.*|"""[\s\S]*?("""|$))/g;
const OTHER_COMMENT = /(^|\s)(\/\/.*|\/\*[\s\S]*?(\*\/|$))/g;
/** How a script tells whether it was started or imported. */
const MAIN_GUARD = /__name__\s*==|require\.main\s*==|import\.meta\.(main|url\s*==)/;
/** What may lie beside an untouched starter without being the student's bot. */
const SETTINGS_OR_DOCUMENT =
  /(^|\/)(\.|(__init__\.py|readme|licen[cs]e)$)|\.(json|md|txt|pdf|docx?|odt|rtf|pages|tex|html?|pptx?|xlsx?|csv|png|jpe?g|gif|svg)$/i;
const IMPORT_LINE = /^.*\b(import|require)\b.*$|^\s*\} from .*$/gm;
const FILES_NAMED = 5;

export interface SourceFile {
  readonly file: string;
  /** Its name without folders or ending. */
  readonly stem: string;
  readonly language: Language;
  readonly text: string;
  /** The text without its comments. */
  readonly code: string;
  /** Whether it has a `main` function, or reads standard input. */
  readonly isProgram: boolean;
}

function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => ending.test(file));
}

/** The source files among `files`. Tests are left out, unless one is the file that `bot.json` names. */
export function readSources(folder: string, files: readonly string[], named?: string): SourceFile[] {
  return files.flatMap((file) => {
    const language = languageOf(file);
    if (!language || (TEST_FILE.test(file) && file !== named) || !isOwnFile(join(folder, file))) return [];
    const text = readFileSync(join(folder, file), "utf8");
    const code = text.replace(file.endsWith(".py") ? PYTHON_COMMENT : OTHER_COMMENT, "$1");
    return { file, stem: posix.parse(file).name, language, text, code, isProgram: language.main.test(code) };
  });
}

function hasUsualName({ stem }: SourceFile): boolean {
  return USUAL_NAME.test(stem);
}

let starters: ReadonlySet<string> | undefined;

/** Editors change line ends, indentation and the byte order mark without being asked, so those do not count. */
export function isUntouchedStarter({ text }: SourceFile): boolean {
  const squeezed = (source: string): string => source.replace(/\s+/g, "");
  starters ??= new Set(
    readdirSync(packagePath("starters"), { recursive: true, encoding: "utf8" })
      .filter(languageOf)
      .map((file) => squeezed(readPackageFile(`starters/${file}`))),
  );
  return starters.has(squeezed(text));
}

/** The sources without what `tsc` has made of the TypeScript among them. */
function withoutCompiled(sources: readonly SourceFile[], files: readonly string[]): SourceFile[] {
  const typeScript = new Set(sources.filter(({ file }) => file.endsWith("ts")).map(({ stem }) => stem));
  const mayBeOutput = (file: string): boolean =>
    files.includes("tsconfig.json") || /^(dist|build|out)\//.test(file);
  return sources.filter(
    ({ file, stem }) => !(file.endsWith("js") && typeScript.has(stem) && mayBeOutput(file)),
  );
}

function importsOf({ language, code }: SourceFile): Set<string> {
  const lines = language.isScript ? code.match(IMPORT_LINE) : undefined;
  return new Set(lines?.join(" ").match(/[\w-]+/g));
}

/**
 * The files that could start the bot: programs, and scripts that import one. If a candidate has a usual name,
 * such as `bot.py`, two kinds of other file are dropped: those that are not programs, and programs that it
 * imports, unless they have a main guard.
 */
function candidatesAmong(sources: readonly SourceFile[]): SourceFile[] {
  const programs = new Set(sources.filter(({ isProgram }) => isProgram).map(({ stem }) => stem));
  const candidates = sources.filter(
    (source) => source.isProgram || [...importsOf(source)].some((word) => programs.has(word)),
  );
  const usual = candidates.filter(hasUsualName);
  if (usual.length === 0) return candidates;
  const imported = new Set(usual.flatMap((source) => [...importsOf(source)]));
  return candidates.filter(
    (source) =>
      hasUsualName(source) ||
      (source.isProgram && (!imported.has(source.stem) || MAIN_GUARD.test(source.code))),
  );
}

function nameFiles(files: readonly string[]): string {
  return printable(someOf(files, FILES_NAMED));
}

/** The name that a source file was meant to have, as `bot.py` for `bot.PY` or `bot.py.txt`. */
function mendedName(file: string): string {
  return file.replace(/(?<=\.[a-z]+)\.txt$/i, "").replace(/\.\w+$/, (ending) => ending.toLowerCase());
}

function whyNoProgram(folder: string, files: readonly string[]): string {
  const links = files.filter((file) => !isOwnFile(join(folder, file)));
  if (links.length > 0)
    return `It has no program, and links are not followed: ${nameFiles(links)}. Hand in copies.`;
  const archives = files.filter(isArchive);
  if (archives.length > 0) return `It has no program yet. Unpack ${nameFiles(archives)}.`;
  const misnamed = files.find((file) => !languageOf(file) && languageOf(mendedName(file)));
  if (misnamed) return printable(`It has no program yet. Rename ${misnamed} to ${mendedName(misnamed)}.`);
  const titles = listOf(
    LANGUAGES.map(({ title }) => title),
    "or",
  );
  return `It holds ${nameFiles(files)}, and no program in ${titles}. Say how to start it in ${MANIFEST}, as in {"run": "ruby bot.rb"}.`;
}

export function findMainFile(
  folder: string,
  files: readonly string[],
  sources: readonly SourceFile[],
): Result<SourceFile> {
  if (files.length === 0) return refuse("empty", "It is empty.");
  if (!sources[0]) return refuse("unknown", whyNoProgram(folder, files));
  const written = sources.filter(({ text }) => text.trim() !== "");
  const own = candidatesAmong(
    withoutCompiled(
      written.filter((source) => !isUntouchedStarter(source)),
      files,
    ),
  );
  // If none of the student's own files looks like a program, any file may be the bot.
  const [main, ...others] = own.length > 0 ? own : written;
  if (!main) return refuse("empty", `Its ${printable(sources[0].file)} is empty.`);
  const beside = files.filter((file) => file !== main.file && !SETTINGS_OR_DOCUMENT.test(mendedName(file)));
  if (others.length === 0 && isUntouchedStarter(main) && beside.length > 0)
    return refuse(
      "unknown",
      `Its ${printable(main.file)} is the untouched starter. ${whyNoProgram(folder, beside)}`,
    );
  if (others.length === 0) return ok(main);
  const example = printable(JSON.stringify(main.file));
  return refuse(
    "unknown",
    `The bot could be any of ${nameFiles([main, ...others].map(({ file }) => file))}. Remove the others, or name it in ${MANIFEST}, as in {"main": ${example}}.`,
  );
}
