/** Proves before play that this machine can build and run some folders, so that no student is blamed for what it lacks. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { done, type Result, refuse } from "../../core/result.ts";
import { printable, someOf } from "../../core/text.ts";
import { isOnPath, programsIn } from "../command-line.ts";
import { IS_WINDOWS } from "../process-group.ts";
import { runToEnd } from "../run-to-end.ts";
import type { BotFolder } from "./bot-folder.ts";
import { type BuildOptions, launchIn, runBuild } from "./builder.ts";
import { withScratchPath } from "./copies.ts";
import type { Language, Recipe } from "./languages.ts";

const NAMES_LISTED = 3;
/** If a command names a program that is missing, these are the machine's fault. Any other is taken for a typing mistake. */
const WELL_KNOWN_PROGRAM =
  /^(cc|c\+\+|gcc|g\+\+|clang(\+\+)?|make|cmake|javac?|mvn|gradle|kotlinc?|scalac?|python[\d.]*|pypy3?|node|npm|deno|bun|go|rustc|cargo|dotnet|mono|ruby|perl|php|lua|julia|Rscript|ghc|ocaml|racket|swift|zig|bash)$/;

/** A language, or a program by its name. */
type Need = Language | string;

function needsOf({ recipe }: BotFolder): Need[] {
  const { language, build = "", ownCommands } = recipe;
  // Of a language's own commands, its sample runs all but Cargo.
  const commands = build.startsWith("cargo ") ? ["cargo", ...ownCommands] : ownCommands;
  const programs = IS_WINDOWS ? [] : commands.flatMap(programsIn);
  return [
    ...(language ? [language] : []),
    ...programs.filter((each) => WELL_KNOWN_PROGRAM.test(each) || isOnPath(each)),
  ];
}

/** Builds and runs a recipe in a new folder, just as a hand-in's would be. */
function tryOut(
  recipe: Recipe,
  sample: Language["sample"] | undefined,
  options: BuildOptions,
): Promise<Result> {
  return withScratchPath(async (folder) => {
    mkdirSync(folder);
    if (sample) writeFileSync(join(folder, sample.file), sample.text);
    const built = await runBuild(recipe, folder, options);
    return built.ok ? runToEnd(launchIn(recipe, folder, options), options.signal) : built;
  });
}

/** What to do about a need that this machine does not meet, or undefined if it does. */
async function problemWith(need: Need, options: BuildOptions): Promise<string | undefined> {
  const where = options.sandbox ? "in the sandbox" : "on this machine";
  if (typeof need === "string") {
    if ((await tryOut({ run: () => `command -v ${need}` }, undefined, options)).ok) return undefined;
    const advice = isOnPath(need) ? "Install it under /usr, where a bot can see it" : `Install ${need}`;
    return `There is no program ${need} ${where}. ${advice}, and run this again.`;
  }
  const { title, sample, needs } = need;
  const files = [sample.file];
  const tried = await tryOut(
    need.recipe({ main: sample.file, text: sample.text, parts: files, files }),
    sample,
    options,
  );
  if (tried.ok) return undefined;
  const output = tried.message.replace(/^/gm, "  | ");
  return `${title} does not work ${where}. Install ${needs}, and run this again. The smallest program gave:\n${output}`;
}

/** A refusal names everything that is missing, so that it can be installed in one go. */
export async function checkMachine(folders: readonly BotFolder[], options: BuildOptions): Promise<Result> {
  const namesByNeed = new Map<Need, string[]>();
  for (const folder of folders)
    for (const need of new Set(needsOf(folder)))
      namesByNeed.set(need, [...(namesByNeed.get(need) ?? []), printable(folder.name)]);
  const problems = await Promise.all(
    [...namesByNeed].map(async ([need, names]) => {
      const problem = await problemWith(need, options);
      return problem ? [`Cannot run ${someOf(names, NAMES_LISTED)}. ${problem}`] : [];
    }),
  );
  return problems.flat().length === 0 ? done : refuse("machine", problems.flat().join("\n"));
}
