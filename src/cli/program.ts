/** Every command and flag. Each command's code is loaded only when it runs, which keeps start-up short. */

import { Command } from "commander";
import { version } from "../../package.json";
import { howToLoad } from "../core/find-game.ts";
import type { Games } from "../core/game.ts";
import { listOf, printable, quote } from "../core/text.ts";
import { defineBots } from "./define-bots.ts";
import { defineLink } from "./define-link.ts";
import { defineOnline } from "./define-online.ts";
import { definePlay } from "./define-play.ts";
import { definePractice } from "./define-practice.ts";
import { defineRecords } from "./define-records.ts";
import { examples, plainFlag } from "./flags.ts";
import { loadFlag } from "./load-flag.ts";
import { formatOverview } from "./overview.ts";
import { WrongUsage } from "./usage.ts";

/** After any mistake with a flag, says which flags there are. */
function listFlagsAfterErrors(command: Command, path: string): void {
  const flags = command.options.map(({ long }) => long ?? "");
  command.showHelpAfterError(`${path} accepts ${listOf([...flags, "--help"])}.`);
  for (const child of command.commands) listFlagsAfterErrors(child, `${path} ${child.name()}`);
}

export function makeProgram(games: Games): Command {
  const program = new Command("rushambo")
    .description("Rock-Paper-Scissors, Battleship and Golden Rush. Run it alone for the menu.")
    .version(version)
    .addOption(plainFlag())
    .addOption(loadFlag())
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) });

  definePlay(program, games);
  defineOnline(program, games);
  definePractice(program, games);
  defineLink(program, games);
  defineRecords(program, games);
  defineBots(program, games);

  // Set after the commands are made, or they would inherit it.
  program
    .configureHelp({ formatHelp: formatOverview })
    .addHelpText(
      "after",
      examples(
        "battleship --level hard --name Ann    # play the computer",
        "serve --open                          # play in a browser",
        "host rps --host 0.0.0.0               # invite a friend",
        "battleship --help                     # one command's flags",
      ),
    )
    .allowExcessArguments()
    .action(async () => {
      const [word] = program.args;
      if (word === undefined) return (await import("./commands/play.ts")).menu(games, program.opts());
      const names = program.commands.map((command) => command.name());
      throw new WrongUsage(
        `There is no command ${quote(word)}. The commands are ${listOf(names)}. ${howToLoad(word)}`,
      );
    });
  listFlagsAfterErrors(program, "rushambo");
  return program;
}
