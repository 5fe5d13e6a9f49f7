/** The commands that play on this device. */

import { type Command, Option } from "commander";
import { levelsOf } from "../core/agent.ts";
import type { Game, Games } from "../core/game.ts";
import { listOf } from "../core/text.ts";
import {
  examples,
  forEachGame,
  plainFlag,
  ratingsFlag,
  ruleFlagsOf,
  several,
  strongLevelOf,
  whole,
  withRuleFlags,
} from "./flags.ts";

const load = (): Promise<typeof import("./commands/play.ts")> => import("./commands/play.ts");

function withTableFlags(command: Command): Command {
  return command
    .addOption(plainFlag())
    .option("--seals", "in plain mode, print the computer's seals and their openings")
    .option("--no-save", "read stored data, but write none");
}

function defineGameCommand(program: Command, games: Games, game: Game): void {
  const { max } = game.seats;
  const command = program
    .command(game.id)
    .description(`${game.title}: ${game.tagline.toLowerCase()}`)
    .option(
      "--level <level>",
      `the computer's level: ${listOf(levelsOf(game), "or")} (default: ${levelsOf(game)[0]})`,
    )
    .addOption(
      new Option("--opponent <command>", "play against your own bot: a folder, or a command line").conflicts(
        "level",
      ),
    )
    .option(
      "--players <n>",
      `how many people share the keyboard (1 to ${max}; default: 1)`,
      whole("--players", 1, max),
    )
    .option("--name <name>", "a player's name; give it once for each", several);
  if (max > 2)
    command.option(
      "--bots <n>",
      "how many computers play (default: 1 for one person, else 0)",
      whole("--bots", 0, max - 1),
    );
  if (game.ratingGain) command.addOption(ratingsFlag());
  command
    .option("--seed <text>", "play a repeatable practice game")
    .addOption(
      new Option("--fresh", "the expert starts without what it has learned about you").hideHelp(!game.study),
    );
  withRuleFlags(withTableFlags(command), game)
    .addHelpText(
      "after",
      examples(
        game.id,
        `${game.id} --level ${strongLevelOf(game)} --name Ann`,
        `${game.id} --name Ann --name Bob`,
      ),
    )
    .action(async ({ opponent }) => {
      const chosen =
        opponent !== undefined && (await (await import("./opponent.ts")).chooseOpponent(game, opponent));
      await (await load()).play(
        games,
        game,
        { ...command.optsWithGlobals(), ...chosen },
        ruleFlagsOf(command, game),
      );
    });
}

export function definePlay(program: Command, games: Games): void {
  program.commandsGroup("Play:");
  for (const game of games) defineGameCommand(program, games, game);

  withTableFlags(program.command("resume"))
    .description("continue an unfinished match")
    .argument("[id]", "the match, from `rushambo history` (default: the latest)")
    .addOption(ratingsFlag())
    .addHelpText("after", examples("resume", "resume 3fa85c21"))
    .action(async (id, _, command) => (await load()).resume(games, id, command.optsWithGlobals()));

  forEachGame(games, program.command("rules").description("show a game's rules"), (command, game) => {
    command.action(async () => (await import("./commands/rules.ts")).rules(game, ruleFlagsOf(command, game)));
  }).addHelpText("after", examples("rules battleship", "rules rps --options rock,fire,water,air,sponge"));
}
