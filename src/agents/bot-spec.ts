/** Parses a BOT argument, which is a level, a folder or a command line, and creates its agent. */

import { type Agent, builtInAgent, levelsOf } from "../core/agent.ts";
import type { Game } from "../core/game.ts";
import { MAX_NAME_LENGTH } from "../core/limits.ts";
import { ProgramAgent } from "../core/program-agent.ts";
import { BOT_MEMORY_MB, type Player } from "../core/protocol.ts";
import { ok, type Result, refuse, unwrap } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { refuseUnknown } from "../core/spelling.ts";
import { fold, printable, shorten } from "../core/text.ts";
import { isFolder } from "../node/files.ts";
import { BotProcess, type ProcessOptions } from "./bot-process.ts";
import { checkCommand } from "./command-line.ts";
import { type BotFolder, readBotFolder } from "./folders/bot-folder.ts";
import { type BuildOptions, buildBotFolder } from "./folders/builder.ts";
import { checkLanguages } from "./folders/language-check.ts";
import type { Launch } from "./process-group.ts";
import { chooseSandbox } from "./sandbox/choose-sandbox.ts";

/** Leaves room for " #100" after the name of a bot that is given more than once. */
const NAME_LENGTH = MAX_NAME_LENGTH - 5;

export interface BotSpec {
  /** The argument as given. */
  readonly bot: string;
  /** How messages and records name it. */
  readonly player: Player;
  /** How to start it, unless it is a built-in level. */
  readonly launch?: Launch;
  /** The hash of its files, if it is a folder. */
  readonly folderHash?: string;
  /** The file of its folder that it starts in. */
  readonly file?: string;
}

/** Reads a level's name, and suggests the nearest if it is misspelt. */
export function parseLevelName(game: Game, text: string): Result<string> {
  const [word, levels] = [fold(text), levelsOf(game)];
  return levels.includes(word) ? ok(word) : refuseUnknown("level", "level", text, levels);
}

/** The end of a long command line tells bots apart better than its start, which is often a shared path. */
export function nameOf(command: string): string {
  const name = printable(command.trim().replace(/\s+/g, " ")).normalize("NFC");
  const reversed = (text: string): string => [...text].reverse().join("");
  return reversed(shorten(reversed(name), NAME_LENGTH));
}

/** Reads a level or a command line. It refuses a command that cannot start, without running it. */
export function parseBotSpec(game: Game, bot: string): Result<BotSpec> {
  const level = parseLevelName(game, bot);
  if (level.ok) return ok({ bot, player: { name: level.value, level: level.value } });
  const command = checkCommand(bot);
  if (command.ok)
    return ok({ bot, player: { name: nameOf(bot), bot: true }, launch: { command: command.value } });
  if (!/^[\w-]+$/.test(bot)) return command;
  return refuse("level", `${command.message} No folder has that name. ${level.message}`);
}

/** If a name is both a level and a folder, it means the level. `./hard` means the folder. */
export function isFolderBot(game: Game, bot: string): boolean {
  return isFolder(bot) && !parseLevelName(game, bot).ok;
}

/** Builds a folder that has been read. A refusal's message speaks of the bot as "it". */
export async function loadFolder(
  bot: string,
  folder: BotFolder,
  options: BuildOptions,
): Promise<Result<BotSpec>> {
  const launch = await buildBotFolder(folder, options);
  if (!launch.ok) return launch;
  return ok({
    bot,
    player: { name: nameOf(folder.name) || "bot", bot: true },
    launch: launch.value,
    folderHash: folder.hash,
    file: folder.recipe.file,
  });
}

async function loadOnlyFolder(bot: string, warn: (message: string) => void): Promise<Result<BotSpec>> {
  const folder = readBotFolder(bot);
  if (!folder.ok) return folder;
  const sandbox = unwrap(chooseSandbox({ sandbox: undefined, folders: 1, secrets: [], warn }));
  const options = { sandbox, memoryMb: BOT_MEMORY_MB };
  unwrap(await checkLanguages([folder.value], options));
  return loadFolder(bot, folder.value, options);
}

/** Reads a BOT of any kind. A folder is built, and confined if that can be done here; if not, `warn` is told. */
export async function loadBot(
  game: Game,
  bot: string,
  warn: (message: string) => void = () => {},
): Promise<Result<BotSpec>> {
  if (!isFolderBot(game, bot)) return parseBotSpec(game, bot);
  const spec = await loadOnlyFolder(bot, warn);
  return spec.ok ? spec : refuse(spec.code, `The folder ${printable(bot)} cannot play. ${spec.message}`);
}

/** An outside bot's process starts with its first match. Call `reset` after a forfeit, and `close` when done. */
export function agentFor<T extends GameTypes>(
  game: Game<T>,
  { player, launch }: Pick<BotSpec, "player" | "launch">,
  options?: ProcessOptions,
): Agent<T> {
  return launch === undefined
    ? builtInAgent(game, player.level ?? "")
    : new ProgramAgent(game, () => new BotProcess(game, launch, options), options);
}
