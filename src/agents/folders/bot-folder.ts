/** Reads a bot that is a folder. Nothing in it is run. */
import { realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import { ok, type Refusal, Refused, type Result, refuse } from "../../core/result.ts";
import { causeOf } from "../../node/files.ts";
import { readContents } from "./contents.ts";
import type { Source } from "./copies.ts";
import { hashFiles, listFiles, unwrapFolder } from "./files.ts";
import { readManifest } from "./manifest.ts";
import { planMends } from "./mending/mends.ts";
import { type FolderRecipe, recipeOf } from "./recipe.ts";

export interface BotFolder extends Source {
  /** The name that its `bot.json` asks for, or else the folder's. */
  readonly name: string;
  readonly recipe: FolderRecipe;
  /** Whether its bot is the untouched starter. */
  readonly isStarter: boolean;
}

export function folderNameOf(path: string): string {
  return basename(resolve(path));
}

/** Why a bot's files could not be read. */
export function unreadable(error: unknown): Refusal {
  return error instanceof Refused
    ? refuse(error.code, error.message)
    : refuse("unreadable", `It cannot be read: ${causeOf(error)}.`);
}

export function readBotFolder(given: string, ignored: readonly string[] = []): Result<BotFolder> {
  try {
    const path = unwrapFolder(realpathSync(given), ignored);
    const files = listFiles(path, ignored);
    const hash = hashFiles(path, files);
    const mended = planMends(path, readContents(path, files));
    if (!mended.ok) return mended;
    const { mends, contents } = mended.value;
    const manifest = readManifest(contents);
    if (!manifest.ok) return manifest;
    const recipe = recipeOf(contents, manifest.value);
    if (!recipe.ok) return recipe;
    const name = manifest.value.name?.trim() || folderNameOf(given);
    return ok({
      path,
      ignored,
      name,
      hash,
      mends,
      recipe: recipe.value,
      isStarter: recipe.value.runsStarter,
    });
  } catch (error) {
    return unreadable(error);
  }
}
