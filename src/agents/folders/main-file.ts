/** Finds the source file that a folder's bot starts in. Where that is in doubt it refuses, as a wrong guess is a wrong grade. */
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { ok, type Result, refuse } from "../../core/result.ts";
import { listOf, printable, someOf } from "../../core/text.ts";
import { packagePath, readPackageFile } from "../../node/package-files.ts";
import { type FolderFile, importedWords } from "./contents.ts";
import { isArchive } from "./files.ts";
import { isAside, isSettingsOrDocument, MANIFEST } from "./kinds.ts";
import { LANGUAGES, type Language, languageOf } from "./languages.ts";
import { withSourceEnding } from "./mending/plain-name.ts";
import { foldersAbove, stemOf } from "./paths.ts";
import { pathsOf } from "./recipes/recipe.ts";

const USUAL_NAME = /^(bot|main|__main__|index)$/i;
/** How a script tells whether it was started or imported. */
const MAIN_GUARD = /__name__\s*==|require\.main\s*==|import\.meta\.(main|url\s*==)/;
const FILES_NAMED = 5;

export interface SourceFile extends FolderFile {
  /** The name that it is imported by. */
  readonly stem: string;
  readonly language: Language;
  /** Whether it has a `main` function, or reads standard input. */
  readonly isProgram: boolean;
}

export function sourcesAmong(files: readonly FolderFile[]): SourceFile[] {
  return files.flatMap((each) => {
    const { file, code, isLink } = each;
    const language = languageOf(file);
    if (!language || isLink) return [];
    const stem = stemOf(file) === "__init__" ? posix.basename(posix.dirname(file)) : stemOf(file);
    return { ...each, stem, language, isProgram: language.main.test(code) };
  });
}

function hasUsualName({ file }: SourceFile): boolean {
  return USUAL_NAME.test(stemOf(file));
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
    /(^|\/)(dist|build|out)\//.test(file) ||
    foldersAbove(file).some((folder) => files.includes(posix.join(folder, "tsconfig.json")));
  return sources.filter(
    ({ file, stem }) => !(file.endsWith("js") && typeScript.has(stem) && mayBeOutput(file)),
  );
}

/** A script, and all that it imports at first or second hand. Importing a package's module runs its `__init__.py`. */
function reachedFrom(script: SourceFile, sources: readonly SourceFile[]): Set<SourceFile> {
  const reached = new Set([script]);
  for (const source of reached) {
    const words = importedWords(source);
    const init = posix.join(posix.dirname(source.file), "__init__.py");
    for (const each of sources) if (words.has(each.stem) || each.file === init) reached.add(each);
  }
  return reached;
}

/** A Python package starts in its `__main__.py`, and not in any of the modules which that leads to. */
function withPackageStarts(candidates: readonly SourceFile[], sources: readonly SourceFile[]): SourceFile[] {
  const starts = sources
    .filter(({ file, code }) => posix.basename(file) === "__main__.py" && code.trim() !== "")
    .map((start) => ({ start, reached: reachedFrom(start, sources) }));
  const startsOf = (candidate: SourceFile): SourceFile[] => {
    const leading = starts.flatMap(({ start, reached }) => (reached.has(candidate) ? start : []));
    return leading.length > 0 ? leading : [candidate];
  };
  return [...new Set(candidates.flatMap(startsOf))];
}

/**
 * The files that could start the bot: programs, and scripts that import one. If a candidate has a usual name,
 * such as `bot.py`, two kinds of other file are dropped: those that are not programs, and programs that it
 * imports, unless they have a main guard.
 */
function candidatesAmong(sources: readonly SourceFile[]): SourceFile[] {
  const programs = new Set(sources.filter(({ isProgram }) => isProgram).map(({ stem }) => stem));
  const candidates = sources.filter(
    (source) => source.isProgram || [...importedWords(source)].some((word) => programs.has(word)),
  );
  const usual = candidates.filter(hasUsualName);
  if (usual.length === 0) return candidates;
  const imported = new Set(usual.flatMap((source) => [...importedWords(source)]));
  return candidates.filter(
    (source) =>
      hasUsualName(source) ||
      (source.isProgram && (!imported.has(source.stem) || MAIN_GUARD.test(source.code))),
  );
}

function nameFiles(files: readonly FolderFile[]): string {
  return printable(
    someOf(
      files.map(({ given }) => given),
      FILES_NAMED,
    ),
  );
}

function whyNoProgram(files: readonly FolderFile[]): string {
  const links = files.filter(({ isLink }) => isLink);
  if (links.length > 0)
    return `It has no program, and links are not followed: ${nameFiles(links)}. Hand in copies.`;
  const archives = files.filter(({ file }) => isArchive(file));
  if (archives.length > 0) return `It has no program yet. Unpack ${nameFiles(archives)}.`;
  const misnamed = files.find(({ file }) => !languageOf(file) && languageOf(withSourceEnding(file)))?.given;
  if (misnamed)
    return printable(`It has no program yet. Rename ${misnamed} to ${withSourceEnding(misnamed)}.`);
  const titles = listOf(
    LANGUAGES.map(({ title }) => title),
    "or",
  );
  return `It holds ${nameFiles(files)}, and no program in ${titles}. Say how to start it in ${MANIFEST}, as in {"run": "ruby bot.rb"}.`;
}

export function findMainFile(files: readonly FolderFile[]): Result<SourceFile> {
  if (files.length === 0) return refuse("empty", "It is empty.");
  const sources = sourcesAmong(files.filter(({ file }) => !isAside(file)));
  if (!sources[0]) return refuse("unknown", whyNoProgram(files));
  const written = sources.filter(({ text }) => text.trim() !== "");
  const own = withoutCompiled(
    written.filter((source) => !isUntouchedStarter(source)),
    pathsOf(files),
  );
  const candidates = withPackageStarts(candidatesAmong(own), own);
  // If none of the student's own files looks like a program, any file may be the bot.
  const [main, ...others] = candidates.length > 0 ? candidates : written;
  if (!main) return refuse("empty", `Its ${printable(sources[0].given)} is empty.`);
  const beside = files.filter(
    ({ file }) => file !== main.file && !isSettingsOrDocument(withSourceEnding(file)),
  );
  if (others.length === 0 && isUntouchedStarter(main) && beside.length > 0)
    return refuse(
      "unknown",
      `Its ${printable(main.given)} is the untouched starter. ${whyNoProgram(beside)}`,
    );
  if (others.length === 0) return ok(main);
  const example = printable(JSON.stringify(main.given));
  return refuse(
    "unknown",
    `The bot could be any of ${nameFiles([main, ...others])}. Remove the others, or name it in ${MANIFEST}, as in {"main": ${example}}.`,
  );
}
