/** `--previous`: the last two versions of a bot's folder that have played, kept in the data folder. */

import { cpSync, readdirSync, realpathSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { folderNameOf, readBotFolder } from "../agents/folders/bot-folder.ts";
import { isAmong } from "../agents/folders/files.ts";
import { sha256Hex } from "../core/random.ts";
import { ok } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { dataFolder, makePrivateFolder } from "../node/data-folder.ts";
import { isFolder } from "../node/files.ts";
import type { Candidate } from "./field.ts";

const VERSIONS_KEPT = 2;
const UNFINISHED = ".new";

function historyOf(bot: string): string {
  return join(dataFolder(), "versions", sha256Hex(realpathSync(bot)).slice(0, 16));
}

/** Each is named by its hash. The one that played last comes first. */
function versionsOf(bot: string): string[] {
  const history = historyOf(bot);
  return (isFolder(history) ? readdirSync(history) : [])
    .filter((name) => !name.endsWith(UNFINISHED))
    .map((name) => join(history, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

/** Notes that a folder plays as it is now. */
export function keepVersion(bot: string, hash: string, ignored: readonly string[]): void {
  const copy = join(historyOf(bot), hash);
  try {
    if (!isFolder(copy)) {
      makePrivateFolder(historyOf(bot));
      const filter = (path: string): boolean => basename(path) !== ".git" && !isAmong(ignored, path);
      cpSync(realpathSync(bot), copy + UNFINISHED, { recursive: true, verbatimSymlinks: true, filter });
      renameSync(copy + UNFINISHED, copy);
    }
    utimesSync(copy, new Date(), new Date());
    for (const old of versionsOf(bot).slice(VERSIONS_KEPT)) rmSync(old, { recursive: true });
  } catch {
    // A tournament can do without the copy, and `--previous` will say that there is none.
    rmSync(copy + UNFINISHED, { recursive: true, force: true });
  }
}

/** The last version that played and that differs from what the folder holds now. */
export function previousOf(bot: string, ignored: readonly string[]): Candidate {
  const now = readBotFolder(bot, ignored);
  const path = versionsOf(bot).find((version) => !now.ok || basename(version) !== now.value.hash);
  if (!path)
    throw new Error(
      `No other version of ${printable(bot)} has played here. A version is kept whenever the folder plays in an arena with at most one other folder.`,
    );
  return { bot: `${bot} (previous)`, name: `${folderNameOf(bot)} (previous)`, folder: ok(path) };
}
