/** Builds folders, in the sandbox if there is one, and says how to start them. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import { checkFolderCommand } from "../command-line.ts";
import type { Launch } from "../process-group.ts";
import { runToEnd } from "../run-to-end.ts";
import { BUILD_LIMITS, CONFINED_FOLDER, playLimits, type Sandbox } from "../sandbox/sandbox.ts";
import type { BotFolder } from "./bot-folder.ts";
import { builtCopyOf } from "./copies.ts";
import { hasMends } from "./mending/mends.ts";
import type { Recipe } from "./recipes/recipe.ts";

export interface BuildOptions {
  readonly sandbox: Sandbox | undefined;
  /** What a confined bot may use while it plays. */
  readonly memoryMb: number;
  /** Makes every build that is under way throw. */
  readonly signal?: AbortSignal;
  /** Called if the folder has not been built before. */
  readonly onBuild?: (folder: BotFolder) => void;
}

/** Whether Node would take a package.json from above this folder, whose "type" changes how its scripts run. */
function inheritsPackage({ path, recipe }: BotFolder): boolean {
  const hasPackage = (folder: string): boolean => existsSync(join(folder, "package.json"));
  const isUnderPackage = (folder: string): boolean =>
    folder !== dirname(folder) && (hasPackage(dirname(folder)) || isUnderPackage(dirname(folder)));
  return /\bnode\b/.test(recipe.run(".")) && !hasPackage(path) && isUnderPackage(path);
}

/** Runs a recipe's build in a folder of ours. */
export async function runBuild({ build }: Recipe, cwd: string, options: BuildOptions): Promise<Result> {
  const { sandbox, signal } = options;
  sandbox?.handOver(cwd);
  return build
    ? runToEnd(sandbox?.confine(build, cwd, BUILD_LIMITS) ?? { command: build, cwd }, signal)
    : done;
}

/** How to start what `runBuild` has built, with its folder `cwd` as the working directory. */
export function launchIn(
  recipe: Recipe,
  built: string,
  { sandbox, memoryMb }: BuildOptions,
  cwd = ".",
): Launch {
  const confined = sandbox?.confine(recipe.run(CONFINED_FOLDER), built, playLimits(memoryMb), cwd);
  return confined ?? { command: recipe.run(built), cwd: join(built, cwd) };
}

/** Builds a folder unless that was done before, and says how to start it. A refusal speaks of the bot as "it". */
export async function buildBotFolder(folder: BotFolder, options: BuildOptions): Promise<Result<Launch>> {
  const { path, recipe } = folder;
  const { sandbox, signal, onBuild } = options;
  signal?.throwIfAborted();
  const build = async (copy: string): Promise<Result> => {
    if (recipe.build) onBuild?.(folder);
    const result = await runBuild(recipe, copy, options);
    return result.ok ? result : refuse("build", `It does not build:\n${result.message}`);
  };
  const mustLeave = sandbox !== undefined || hasMends(folder.mends) || inheritsPackage(folder);
  const built =
    recipe.build || mustLeave ? await builtCopyOf(folder, [recipe.build, Boolean(sandbox)], build) : ok(path);
  if (!built.ok) return built;
  // A command from `bot.json` may name a file that the build makes, so it runs in the built copy.
  const cwd = join(mustLeave || recipe.hasOwnCommands ? built.value : path, recipe.cwd);
  const command = checkFolderCommand(recipe.run(built.value), cwd);
  if (!command.ok) return command;
  return ok(sandbox ? launchIn(recipe, built.value, options, recipe.cwd) : { command: command.value, cwd });
}
