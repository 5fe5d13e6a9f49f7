/** Parses a BOT argument, which is a level or a command line, and creates its agent. */
import { distance } from "fastest-levenshtein";
import { type Agent, builtInAgent, levelsOf } from "../core/agent.ts";
import type { Game } from "../core/game.ts";
import { MAX_NAME_LENGTH } from "../core/limits.ts";
import { at } from "../core/lists.ts";
import type { Player } from "../core/protocol.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { fold, listOf, printable, quote, shorten } from "../core/text.ts";
import { checkCommand } from "./command-line.ts";
import { ProcessAgent, type ProcessOptions } from "./process-agent.ts";

/** Enough for two swapped letters, which count as two edits. */
const MAX_EDIT_DISTANCE = 2;
/** Leaves room for " #100" after the name of a bot that is given more than once. */
const NAME_LENGTH = MAX_NAME_LENGTH - 5;

export interface BotSpec {
  /** The argument as given. */
  readonly bot: string;
  /** How messages and records name it. */
  readonly player: Player;
  /** What the shell runs, unless it is a built-in level. */
  readonly command?: string;
}

/** Reads a level's name, and suggests the nearest if it is misspelt. */
export function parseLevelName(game: Game, text: string): Result<string> {
  const [word, levels] = [fold(text), levelsOf(game)];
  if (levels.includes(word)) return ok(word);
  const nearest = at(
    levels.toSorted((a, b) => distance(word, a) - distance(word, b)),
    0,
  );
  const suggestion = distance(word, nearest) <= MAX_EDIT_DISTANCE ? ` Did you mean ${nearest}?` : "";
  return refuse("level", `There is no level ${quote(text)}.${suggestion} The levels are ${listOf(levels)}.`);
}

/** The end of a long command line tells bots apart better than its start, which is often a shared path. */
function nameOf(command: string): string {
  const name = printable(command.trim().replace(/\s+/g, " ")).normalize("NFC");
  const reversed = (text: string): string => [...text].reverse().join("");
  return reversed(shorten(reversed(name), NAME_LENGTH));
}

/** Refuses a command that cannot start, without running it. */
export function parseBotSpec(game: Game, bot: string): Result<BotSpec> {
  const level = parseLevelName(game, bot);
  if (level.ok) return ok({ bot, player: { name: level.value, level: level.value } });
  const command = checkCommand(bot);
  if (command.ok) return ok({ bot, player: { name: nameOf(bot), bot: true }, command: command.value });
  return /^[\w-]+$/.test(bot) ? refuse("level", `${command.message} ${level.message}`) : command;
}

/** An outside bot's process starts with its first match. Call `reset` after a forfeit, and `close` when done. */
export function agentFor<T extends GameTypes>(
  game: Game<T>,
  { player, command }: Pick<BotSpec, "player" | "command">,
  options?: ProcessOptions,
): Agent<T> {
  return command === undefined
    ? builtInAgent(game, player.level ?? "")
    : new ProcessAgent(game, command, options);
}
