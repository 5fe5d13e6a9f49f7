/** The commands for practice, and for taking one's data along. */

import type { Command } from "commander";
import type { Games } from "../core/game.ts";
import { examples, jsonFlag, MATCH, plainFlag, ratingsFlag, seatFlag, whole } from "./flags.ts";

const backups = (): Promise<typeof import("./commands/backup.ts")> => import("./commands/backup.ts");

export function definePractice(program: Command, games: Games): void {
  program.commandsGroup("Practise:");

  program
    .command("daily")
    .description("play today's challenge, which is the same for everybody")
    .argument("[game]", "the game (default: choose from a list)")
    .option("--date <YYYY-MM-DD>", "play an earlier day's")
    .option("--name <name>", "who plays (default: the name last given at a set-up screen)")
    .option("--again", "if your first try is over, play once more as practice")
    .addOption(plainFlag())
    .option("--no-save", "read stored data, but write none")
    .addHelpText("after", examples("daily", "daily battleship", "daily rps --date 2026-03-01"))
    .action(async (game, _, command) =>
      (await import("./commands/daily.ts")).daily(games, game, command.optsWithGlobals()),
    );

  program
    .command("retry")
    .description("take up the position before a mistake, and try another move")
    .argument(...MATCH)
    .option("--mistake <n>", "which of the review's mistakes (default: the worst)", whole("--mistake", 1, 9))
    .addOption(seatFlag())
    .addOption(plainFlag())
    .addHelpText("after", examples("retry", "retry 3fa85c21 --mistake 2"))
    .action(async (match, _, command) =>
      (await import("./commands/retry.ts")).retry(games, match, command.optsWithGlobals()),
    );

  program
    .command("progress")
    .description("show your record by level, your skill over time and your streak")
    .argument("[game]", "one game (default: all)")
    .option("--name <name>", "whose (default: whoever last gave a name, or played)")
    .addOption(plainFlag())
    .addOption(jsonFlag())
    .addHelpText("after", examples("progress", "progress battleship --name Ann --json"))
    .action(async (game, flags) => (await import("./commands/progress.ts")).progress(games, game, flags));

  program.commandsGroup("Keep your data:");

  program
    .command("backup")
    .description("write all your matches, ratings and settings to one file")
    .argument("<file>", "the file, which the browser app reads too; - is standard output")
    .addOption(ratingsFlag())
    .addHelpText("after", examples("backup rushambo-backup.jsonl"))
    .action(async (file, flags) => (await backups()).backup(games, file, flags));

  program
    .command("restore")
    .description("add what is missing from a backup")
    .argument("<file>", "a backup from a terminal or a browser; - is standard input")
    .addOption(ratingsFlag())
    .addHelpText("after", examples("restore rushambo-backup.jsonl"))
    .action(async (file, flags) => (await backups()).restore(games, file, flags));
}
