/** A bot that is a folder: read, hashed, built once and turned into a command line. */
import { realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import { ok, Refused, type Result, refuse } from "../../core/result.ts";
import { causeOf } from "../../node/files.ts";
import { checkFolderCommand } from "../command-line.ts";
import type { Launch } from "../process-group.ts";
import { buildOnce, type Source } from "./build.ts";
import { hashFiles, listFiles, unwrapFolder } from "./files.ts";
import type { Recipe } from "./languages.ts";
import { readManifest, recipeOf } from "./recipe.ts";
import { CONFINED_FOLDER, type Sandbox } from "./sandbox.ts";

export interface BotFolder extends Source {
  readonly name: string;
  readonly recipe: Recipe;
  /** Whether `bot.json` has a command line, which may name a file that the build makes. */
  readonly hasOwnCommands: boolean;
}

export interface BuildOptions {
  readonly sandbox?: Sandbox;
  /** Called if the folder has not been built before. */
  readonly onBuild?: (folder: BotFolder) => void;
}

/** Looks at a folder, and runs nothing. */
export function readBotFolder(given: string, ignored: readonly string[] = []): Result<BotFolder> {
  try {
    const path = unwrapFolder(realpathSync(given), ignored);
    const files = listFiles(path, ignored);
    const hash = hashFiles(path, files);
    const manifest = readManifest(path);
    if (!manifest.ok) return manifest;
    const recipe = recipeOf(path, files, manifest.value);
    if (!recipe.ok) return recipe;
    const { name, build, run } = manifest.value;
    return ok({
      path,
      ignored,
      name: name?.trim() || basename(resolve(given)),
      hash,
      recipe: recipe.value,
      hasOwnCommands: build !== undefined || run !== undefined,
    });
  } catch (error) {
    return error instanceof Refused
      ? refuse(error.code, error.message)
      : refuse("unreadable", `It cannot be read: ${causeOf(error)}.`);
  }
}

/** Builds a folder unless that was done before, and says how to start it. */
export async function buildBotFolder(folder: BotFolder, options: BuildOptions = {}): Promise<Result<Launch>> {
  const { path, recipe, hasOwnCommands } = folder;
  const { sandbox, onBuild } = options;
  const built =
    recipe.build || sandbox
      ? await buildOnce(folder, recipe.build, sandbox, () => onBuild?.(folder))
      : ok(path);
  if (!built.ok) return built;
  const cwd = hasOwnCommands || sandbox ? built.value : path;
  const command = checkFolderCommand(recipe.run(built.value), cwd);
  if (!command.ok) return command;
  return ok({ command: sandbox?.confine("run", recipe.run(CONFINED_FOLDER), cwd) ?? command.value, cwd });
}
