/** From the BOT arguments to the bots that play, and those that are left out. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import pLimit from "p-limit";
import { type BotSpec, isFolderBot, loadFolder, parseBotSpec, parseLevelName } from "../agents/bot-spec.ts";
import { type BuildOptions, readBotFolder } from "../agents/folders/bot-folder.ts";
import { hasCacheName, isArchive } from "../agents/folders/files.ts";
import type { Game } from "../core/game.ts";
import { at } from "../core/lists.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { isFile } from "../node/files.ts";
import { withUniqueNames } from "./tournament.ts";

export interface Exclusion {
  /** The argument as given. */
  readonly bot: string;
  readonly reason: string;
}

export interface Entries {
  readonly specs: readonly BotSpec[];
  readonly excluded: readonly Exclusion[];
}

export interface EntryOptions extends BuildOptions {
  /** How many folders to build at once. */
  readonly jobs: number;
  /** The absolute paths that this run writes to, which are no part of any bot. */
  readonly outputs: readonly string[];
  /** A flag that rules out command lines. */
  readonly foldersOnlyBy?: string;
}

/** Files that are no programs, although Windows and memory sticks mark every file as executable. */
const DOCUMENT = /\.(pdf|docx?|xlsx?|odt|rtf|txt|md|csv|html?|json|png|jpe?g)$/i;

const STRAY_FILE = refuse(
  "file",
  "It is a file, and not a folder. Unpack it, or put it in a folder of its own.",
);

/** `*` also brings what unpacking leaves, such as `__MACOSX`, and an earlier run's outputs. Neither is a hand-in. */
export function withoutClutter(game: Game, bots: readonly string[], outputs: readonly string[]): string[] {
  const isClutter = (bot: string): boolean =>
    existsSync(bot) && !parseLevelName(game, bot).ok && (hasCacheName(bot) || outputs.includes(resolve(bot)));
  return bots.filter((bot) => !isClutter(bot));
}

/** Reads an argument that is not a folder. A file among folders, as `class/*` may bring, is a hand-in too. */
function parseOther(game: Game, bot: string, hasFolders: boolean, flag: string | undefined): Result<BotSpec> {
  const spec = parseBotSpec(game, bot);
  const isRuledOut = flag !== undefined && spec.ok && spec.value.launch !== undefined;
  if (hasFolders && isFile(bot) && (!spec.ok || isRuledOut || isArchive(bot) || DOCUMENT.test(bot)))
    return STRAY_FILE;
  return isRuledOut
    ? refuse(
        "command",
        `${flag} takes folders and levels, and "${printable(bot)}" is a command line. Put it in a folder's bot.json.`,
      )
    : spec;
}

/**
 * A bad hand-in is left out. A mistake in any other argument is refused before anything is built, with
 * all its like, so that a long list is put right in one go.
 */
export async function readEntries(
  game: Game,
  bots: readonly string[],
  options: EntryOptions,
): Promise<Result<Entries>> {
  const folders = new Set(bots.filter((bot) => isFolderBot(game, bot)));
  const others = bots.map((bot) =>
    folders.has(bot) ? undefined : parseOther(game, bot, folders.size > 0, options.foldersOnlyBy),
  );
  const problems = new Set(
    others.flatMap((spec) => (!spec || spec.ok || spec === STRAY_FILE ? [] : spec.message)),
  );
  if (problems.size > 0) return refuse("usage", [...problems].join("\n"));
  const loaded = await pLimit(options.jobs).map(bots, (bot, place) => {
    const other = others[place];
    if (other) return other;
    const folder = readBotFolder(bot, options.outputs);
    return folder.ok ? loadFolder(bot, folder.value, options) : folder;
  });
  return ok({
    specs: withUniqueNames(loaded.flatMap((spec) => (spec.ok ? spec.value : []))),
    excluded: loaded.flatMap((spec, place) =>
      spec.ok ? [] : { bot: at(bots, place), reason: spec.message },
    ),
  });
}
