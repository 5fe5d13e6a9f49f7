/** How a folder is built and run. `bot.json` decides first, and the rest is inferred from the files. */
import { posix } from "node:path";
import { ok, type Result, refuse } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import type { FolderFile } from "./contents.ts";
import { isAside, MANIFEST } from "./kinds.ts";
import type { Language } from "./languages.ts";
import { findMainFile, isUntouchedStarter, type SourceFile, sourcesAmong } from "./main-file.ts";
import type { Manifest } from "./manifest.ts";
import { isWithin } from "./paths.ts";
import { inFolder, PROGRAM, type Recipe, type Sources } from "./recipes/recipe.ts";
import { workingFolderOf } from "./working-folder.ts";

export interface FolderRecipe extends Recipe {
  /** The file that the bot starts in, as it was handed in, or `bot.json` if that says how to run it. */
  readonly file: string;
  readonly language?: Language;
  /** The bot's working directory within its folder. */
  readonly cwd: string;
  /** Whether `bot.json` gives a command line. */
  readonly hasOwnCommands: boolean;
  readonly runsStarter: boolean;
}

/** `bot.json` may name a file as it was handed in, or as it was mended. */
function namedFile(contents: readonly FolderFile[], folder: string, main: string): Result<SourceFile> {
  const named = posix.normalize(main.replaceAll("\\", "/"));
  const path = posix.join(folder, named);
  const [source] = sourcesAmong(
    contents.filter(({ file, given }) =>
      [file, posix.join(posix.dirname(file), posix.basename(given))].includes(path),
    ),
  );
  if (source) return ok(source);
  return refuse("manifest", `Its ${MANIFEST} names ${quote(named)}, which is not one of its source files.`);
}

/** The built program lies beside `bot.json`, where a command in that expects it. */
function programIn(folder: string, contents: readonly FolderFile[]): string {
  const program = posix.join(folder, PROGRAM);
  return contents.some(({ file }) => isWithin(program, file)) ? `${program}.out` : program;
}

function sourcesOf(main: SourceFile, own: readonly FolderFile[], program: string): Sources {
  const others = sourcesAmong(own).filter(({ file, isProgram }) => !isProgram && file !== main.file);
  return {
    main,
    parts: [main, ...others.filter(({ language }) => language === main.language)],
    foreignParts: others.filter(({ language }) => language !== main.language),
    files: own,
    program,
  };
}

/** A `build` or `run` in `bot.json` replaces the language's default command, and runs in the folder of `bot.json`. */
function ownCommands({ folder, build, run }: Manifest): Partial<FolderRecipe> {
  return {
    ...((build ?? run) !== undefined && { hasOwnCommands: true, cwd: folder }),
    ...(build !== undefined && { build: build && inFolder(folder, build) }),
    ...(run !== undefined && { file: MANIFEST, run: () => run }),
  };
}

export function recipeOf(contents: readonly FolderFile[], manifest: Manifest): Result<FolderRecipe> {
  const { folder, run } = manifest;
  const main = manifest.main ? namedFile(contents, folder, manifest.main) : findMainFile(contents);
  if (!main.ok) {
    if (run === undefined || manifest.main) return main;
    return ok({
      file: MANIFEST,
      cwd: folder,
      hasOwnCommands: true,
      runsStarter: false,
      run: () => run,
      ...ownCommands(manifest),
    });
  }
  const { file, given, language } = main.value;
  const own = contents.filter((each) => !isAside(each.file));
  const sources = sourcesOf(main.value, own, programIn(folder, contents));
  return ok({
    ...language.recipe(sources),
    file: given,
    language,
    cwd: workingFolderOf(sources),
    hasOwnCommands: false,
    runsStarter: isUntouchedStarter(main.value) && (run?.includes(posix.basename(file)) ?? true),
    ...ownCommands(manifest),
  });
}
