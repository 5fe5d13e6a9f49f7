/** Proves before play that this machine can build and run some folders, so that no student is blamed for what it lacks. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { done, type Result, refuse } from "../../core/result.ts";
import { printable, someOf } from "../../core/text.ts";
import { runToEnd } from "../run-to-end.ts";
import type { BotFolder } from "./bot-folder.ts";
import { type BuildOptions, launchIn, runBuild } from "./builder.ts";
import { withScratchPath } from "./copies.ts";
import type { Language } from "./languages.ts";
import { PROGRAM } from "./recipes/recipe.ts";

const NAMES_LISTED = 3;

/** Builds and runs a language's sample in a new folder, just as a hand-in would be. */
function tryOut({ sample: { file, text }, recipe }: Language, options: BuildOptions): Promise<Result> {
  const main = { file, text, code: text };
  const commands = recipe({ main, parts: [main], foreignParts: [], files: [main], program: PROGRAM });
  return withScratchPath(async (folder) => {
    mkdirSync(folder);
    writeFileSync(join(folder, file), text);
    const built = await runBuild(commands, folder, options);
    return built.ok ? runToEnd(launchIn(commands, folder, options), options.signal) : built;
  });
}

/** A refusal names every language that does not work, so that all can be installed in one go. */
export async function checkLanguages(folders: readonly BotFolder[], options: BuildOptions): Promise<Result> {
  const where = options.sandbox ? "in the sandbox" : "on this machine";
  const languages = new Set(folders.flatMap(({ recipe }) => recipe.language ?? []));
  const problems = await Promise.all(
    [...languages].map(async (language) => {
      const tried = await tryOut(language, options);
      if (tried.ok) return [];
      const names = folders.flatMap(({ name, recipe }) =>
        recipe.language === language ? printable(name) : [],
      );
      return [
        `Cannot run ${someOf(names, NAMES_LISTED)}: ${language.title} does not work ${where}. Install ${language.needs}, and run this again. The smallest program gave:`,
        tried.message.replace(/^/gm, "  | "),
      ];
    }),
  );
  return problems.flat().length === 0 ? done : refuse("machine", problems.flat().join("\n"));
}
