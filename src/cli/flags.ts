/** Flags that several commands share, and the commands that there is one of for each game. */

import { type Command, Option } from "commander";
import { levelsOf } from "../core/agent.ts";
import { howToLoad } from "../core/find-game.ts";
import type { Game, Games } from "../core/game.ts";
import { at } from "../core/lists.ts";
import { mustBe, parseWhole, type RawSettings, type Setting } from "../core/settings.ts";
import { fold, grouped, listOf, quote } from "../core/text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../core/time.ts";
import { MAX_CLOCK_DAYS, MAX_CLOCK_MS } from "../protocol/messages.ts";
import { accepted, WrongUsage } from "./usage.ts";

/** A parser for a flag that takes a whole number. */
export function whole(flag: string, min: number, max: number): (text: string) => number {
  return (text) => accepted(parseWhole(flag, text, min, max));
}

const CLOCK_UNITS_MS: Readonly<Record<string, number>> = {
  s: SECOND_MS,
  m: MINUTE_MS,
  h: HOUR_MS,
  d: DAY_MS,
};

/** A parser for `--clock`, which takes seconds, or a number and a unit. It gives milliseconds. */
export function clockTime(min: 0 | 1): (text: string) => number {
  return (text) => {
    const [, number = text, unit = "s"] =
      /^(.*\d) ?(s|m|h|d)(?:ec|econds?|in|inutes?|ours?|ays?)?$/.exec(fold(text)) ?? [];
    const unitMs = CLOCK_UNITS_MS[unit] as number;
    const count = parseWhole("--clock", number, min, MAX_CLOCK_MS / unitMs);
    const allowed = `from 1 second to ${MAX_CLOCK_DAYS} days, such as 30, 5m, 12h or 3d`;
    return accepted(count.ok ? count : mustBe("--clock", allowed, text)) * unitMs;
  };
}

/** A parser for a flag whose second value would otherwise drop the first without a word. */
export function once(flag: string): (text: string, earlier?: string) => string {
  return (text, earlier) => {
    if (earlier !== undefined) throw new WrongUsage(`${flag} can be given only once.`);
    return text;
  };
}

/** A parser for a flag that may be given several times. */
export function several(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function plainFlag(): Option {
  return new Option("--plain", "use lines of text, not the full screen");
}

export function jsonFlag(): Option {
  return new Option("--json", "print JSON");
}

export const MATCH = [
  "[match]",
  "an id from `rushambo history`, or a .jsonl record file (default: the latest)",
] as const;

export function seatFlag(): Option {
  return new Option(
    "--seat <seat>",
    "whose play to review, by name or by seat number from 0 (default: the first person or outside bot)",
  );
}

export function ratingsFlag(): Option {
  return new Option(
    "--ratings <file>",
    "the rating file (default: ./rating.txt if it exists, else the data folder's)",
  );
}

export function passwordFileFlag(): Option {
  return new Option(
    "--password-file <file>",
    "a file that holds the server's password (default: ask for it)",
  );
}

/** A setting's flag. Its value is kept apart from the command's own, whatever its key. */
class RuleFlag extends Option {
  readonly #key: string;

  constructor(setting: Setting, flag: string) {
    super(...usageOf(setting, flag));
    this.#key = setting.key;
  }

  override attributeName(): string {
    return attributeOf(this.#key);
  }
}

const attributeOf = (key: string): string => `rule ${key}`;

function usageOf(setting: Setting, flag: string): [flags: string, help: string] {
  switch (setting.kind) {
    case "toggle":
      return [setting.default ? `--no-${flag}` : `--${flag}`, setting.help];
    case "number":
      return [
        `--${flag} <n>`,
        `${setting.help} (${setting.min} to ${grouped(setting.max)}${setting.default === null ? "" : `; default: ${setting.default}`})`,
      ];
    case "choice":
      return [`--${flag} <${setting.choices.join("|")}>`, `${setting.help} (default: ${setting.default})`];
    case "list":
      return [
        `--${flag} <list>`,
        `${setting.help}, such as ${listOf(setting.examples, "or")} (default: ${setting.default})`,
      ];
  }
}

/** Adds a game's rule flags, after the command's own. Where `--rounds` is taken, the rule's flag is `--game-rounds`. */
export function withRuleFlags(command: Command, game: Game): Command {
  for (const setting of game.settings) {
    const taken = ["--help", "--load", ...command.options.map(({ long }) => long)];
    let flag = setting.key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    while (taken.includes(`--${flag}`) || taken.includes(`--no-${flag}`)) flag = `game-${flag}`;
    command.addOption(new RuleFlag(setting, flag).helpGroup("Rules:"));
  }
  return command;
}

/** The rule flags that were given, and no defaults. */
export function ruleFlagsOf(command: Command, game: Game): RawSettings {
  const given = game.settings.filter(({ key }) => command.getOptionValueSource(attributeOf(key)) === "cli");
  return Object.fromEntries(given.map(({ key }) => [key, command.getOptionValue(attributeOf(key))]));
}

/** Makes `parent <game>` a command for each game, since each has its own rule flags. */
export function forEachGame(
  games: Games,
  parent: Command,
  define: (command: Command, game: Game) => void,
): Command {
  for (const game of games) {
    const command = parent.command(game.id).description(game.title);
    define(command, game);
    withRuleFlags(command, game);
  }
  return parent
    .usage("<game> [options]")
    .helpCommand(false)
    .allowExcessArguments()
    .allowUnknownOption()
    .action(() => {
      const [word] = parent.args;
      const known = `The games are ${listOf(games.map(({ id }) => id))}.`;
      throw new WrongUsage(
        word === undefined || word.startsWith("-")
          ? `Name a game, before any flag. ${known}`
          : `There is no game ${quote(word)}. ${known} ${howToLoad(word)}`,
      );
    });
}

/** For examples: `hard`, or else the strongest level that the game has. */
export function strongLevelOf(game: Game): string {
  return "hard" in game.bots ? "hard" : at(levelsOf(game), levelsOf(game).length - 1);
}

/** Text for the end of a command's help. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  rushambo ${line}`.trimEnd()).join("\n")}`;
}
