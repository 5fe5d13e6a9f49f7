/** From the BOT arguments and the hand-ins to the field: the bots that play, and those that are left out. */

import { existsSync, lstatSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import pLimit from "p-limit";
import { type BotSpec, isFolderBot, loadFolder, parseBotSpec, parseLevelName } from "../agents/bot-spec.ts";
import { type BotFolder, readBotFolder } from "../agents/folders/bot-folder.ts";
import type { BuildOptions } from "../agents/folders/builder.ts";
import { hasCacheName, isArchive } from "../agents/folders/files.ts";
import { DOCUMENT } from "../agents/folders/kinds.ts";
import { checkLanguages } from "../agents/folders/language-check.ts";
import { missingProgramIn } from "../agents/folders/missing-program.ts";
import type { Game } from "../core/game.ts";
import { at } from "../core/lists.ts";
import { ok, type Result, refuse, unwrap } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { isFolder } from "../node/files.ts";
import { fingerprintOf } from "./hand-ins/fingerprint.ts";
import type { Student } from "./hand-ins/layouts.ts";
import { withUniqueNames } from "./names.ts";

/** What might become a bot. */
export interface Candidate {
  /** The argument as given, or a hand-in's place in its download. */
  readonly bot: string;
  /** For a bot that no argument leads to: where its files are, and its name whatever they say. */
  readonly folder?: Result<string>;
  readonly name?: string;
  /** Set if it is to get a grade. */
  readonly student?: Student;
}

export interface HandIn extends Student {
  /** Whether it is the untouched starter. */
  readonly starter: boolean;
  /** The same for hand-ins with the same code. */
  readonly fingerprint?: string;
}

export interface Contestant extends BotSpec {
  readonly handIn?: HandIn;
}

export interface Exclusion extends Pick<Candidate, "bot" | "name">, Pick<Contestant, "handIn"> {
  readonly reason: string;
}

export interface Field {
  readonly specs: readonly Contestant[];
  readonly excluded: readonly Exclusion[];
}

export function handInsOf({ specs, excluded }: Field): HandIn[] {
  return [...specs, ...excluded].flatMap(({ handIn }) => handIn ?? []);
}

export interface FieldOptions extends BuildOptions {
  /** How many folders to build at once. */
  readonly jobs: number;
  /** The absolute paths that this run writes to, which are no part of any bot. */
  readonly outputs: readonly string[];
  /** A flag that rules out command lines. */
  readonly foldersOnlyBy?: string;
}

const STRAY_FILE = refuse(
  "file",
  "It is a file, and not a folder. Unpack it, or put it in a folder of its own.",
);

/**
 * Drops what `class/*` matches besides hand-ins: leftovers from unzipping, such as `__MACOSX`, and an earlier
 * run's outputs.
 */
export function withoutClutter(game: Game, bots: readonly string[], outputs: readonly string[]): string[] {
  const isClutter = (bot: string): boolean =>
    existsSync(bot) && !parseLevelName(game, bot).ok && (hasCacheName(bot) || outputs.includes(resolve(bot)));
  return bots.filter((bot) => !isClutter(bot));
}

function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/**
 * Reads an argument that is not a folder. A loose file that `class/*` matched counts as a bad hand-in. It is
 * never treated as a command line, because that would run it outside the sandbox.
 */
function parseOther(
  game: Game,
  bot: string,
  folders: readonly string[],
  options: FieldOptions,
): Result<BotSpec> {
  const { sandbox, foldersOnlyBy: flag } = options;
  const spec = parseBotSpec(game, bot);
  if (spec.ok && !spec.value.launch) {
    const mayBeHandIn = isFolder(bot) && folders.some((folder) => basename(folder) === folder);
    return mayBeHandIn
      ? refuse(
          "bot",
          printable(
            `${bot} is both a level and a folder. For the folder, write ./${bot}, or ./* for all. For the level, rename the folder.`,
          ),
        )
      : spec;
  }
  const isAmongHandIns = sandbox && folders.some((folder) => dirname(folder) === dirname(bot));
  const isNoProgram = !spec.ok || isArchive(bot) || DOCUMENT.test(bot);
  if (folders.length > 0 && exists(bot) && (flag || isAmongHandIns || isNoProgram)) return STRAY_FILE;
  if (!spec.ok || !flag) return spec;
  return refuse(
    "command",
    `${flag} takes folders and levels, and "${printable(bot)}" is a command line. Put it in a folder's bot.json.`,
  );
}

function readFolder(
  { bot, folder = ok(bot), name }: Candidate,
  outputs: readonly string[],
): Result<BotFolder> {
  const read = folder.ok ? readBotFolder(folder.value, outputs) : folder;
  return read.ok && name ? ok({ ...read.value, name }) : read;
}

function handInOf({ student }: Candidate, folder: Result<BotFolder> | undefined): HandIn | undefined {
  if (!student) return undefined;
  return folder?.ok
    ? { ...student, starter: folder.value.isStarter, fingerprint: fingerprintOf(folder.value) }
    : { ...student, starter: false };
}

/**
 * Reads and builds the candidates. A bad hand-in is left out. Mistakes in other arguments are all reported together,
 * before anything is built. This throws if the machine lacks a program that a hand-in needs.
 */
export async function readField(
  game: Game,
  candidates: readonly Candidate[],
  options: FieldOptions,
): Promise<Result<Field>> {
  const paths = candidates.flatMap(({ bot, folder }) => (!folder && isFolderBot(game, bot) ? bot : []));
  const others = candidates.map(({ bot, folder }) =>
    folder || paths.includes(bot) ? undefined : parseOther(game, bot, paths, options),
  );
  const problems = new Set(
    others.flatMap((spec) => (!spec || spec.ok || spec === STRAY_FILE ? [] : spec.message)),
  );
  if (problems.size > 0) return refuse("usage", [...problems].join("\n"));

  const folders = candidates.map((candidate, place) =>
    others[place] ? undefined : readFolder(candidate, options.outputs),
  );
  unwrap(
    await checkLanguages(
      folders.flatMap((folder) => (folder?.ok ? folder.value : [])),
      options,
    ),
  );
  const loaded = await pLimit(options.jobs).map(candidates, ({ bot }, place) => {
    const folder = folders[place];
    return folder?.ok
      ? loadFolder(bot, folder.value, options)
      : ((folder ?? others[place]) as Result<BotSpec>);
  });
  const specs: Contestant[] = [];
  const excluded: Exclusion[] = [];
  for (const [place, candidate] of candidates.entries()) {
    const [spec, handIn] = [at(loaded, place), handInOf(candidate, folders[place])];
    if (spec.ok) specs.push({ ...spec.value, handIn });
    else
      excluded.push({
        bot: candidate.bot,
        name: candidate.name ?? handIn?.name,
        reason: spec.message,
        handIn,
      });
  }
  const missing = excluded.flatMap(({ bot, reason }) => missingProgramIn(reason, bot) ?? []);
  if (missing.length > 0) throw new Error(missing.join("\n"));
  const leftOut = excluded.map(({ bot }) => bot);
  return ok({ specs: withUniqueNames(specs, leftOut), excluded });
}
