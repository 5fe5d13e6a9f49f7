/** How a folder is built and run. `bot.json` decides first, and the rest is inferred from the files. */
import { posix } from "node:path";
import { ok, type Result, refuse } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import type { Language, Recipe } from "./languages.ts";
import { findMainFile, isUntouchedStarter, readSources, type SourceFile } from "./main-file.ts";
import { MANIFEST, type Manifest } from "./manifest.ts";

export interface FolderRecipe extends Recipe {
  /** The file that the bot starts in, or `bot.json` if that says how to run it. */
  readonly file: string;
  readonly language?: Language;
  /** Whether `bot.json` gives a command line. */
  readonly hasOwnCommands: boolean;
  readonly runsStarter: boolean;
}

function namedFile(sources: readonly SourceFile[], named: string): Result<SourceFile> {
  const source = sources.find(({ file }) => file === named);
  if (source) return ok(source);
  return refuse("manifest", `Its ${MANIFEST} names ${quote(named)}, which is not one of its source files.`);
}

/** A `build` or `run` in `bot.json` replaces the language's default command. */
export function recipeOf(folder: string, files: readonly string[], manifest: Manifest): Result<FolderRecipe> {
  const { build, run } = manifest;
  const hasOwnCommands = build !== undefined || run !== undefined;
  const named = manifest.main && posix.normalize(manifest.main.replaceAll("\\", "/"));
  const sources = readSources(folder, files, named);
  const main = named ? namedFile(sources, named) : findMainFile(folder, files, sources);
  const own = run === undefined ? undefined : { file: MANIFEST, run: () => run };
  if (!main.ok) return own && !named ? ok({ hasOwnCommands, runsStarter: false, build, ...own }) : main;

  const { file, text, language } = main.value;
  const others = sources.filter(
    (each) => each.language === language && !each.isProgram && each.file !== file,
  );
  const usual = language.recipe({
    main: file,
    text,
    parts: [file, ...others.map((each) => each.file)],
    files,
  });
  const runsStarter = isUntouchedStarter(main.value) && (run?.includes(posix.basename(file)) ?? true);
  return ok({
    hasOwnCommands,
    runsStarter,
    language,
    file,
    run: usual.run,
    build: build ?? usual.build,
    ...own,
  });
}
