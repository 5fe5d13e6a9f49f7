/** The commands for practice, and for taking one's data along. */
import type { Command } from "commander";
import { examples, ratingsFlag } from "./flags.ts";

const backups = (): Promise<typeof import("./commands/backup.ts")> => import("./commands/backup.ts");

export function definePractice(program: Command): void {
  program.commandsGroup("Practise, and keep your data:");

  program
    .command("backup")
    .description("write all your matches, ratings and settings to one file")
    .argument("<file>", "the file, which the browser app reads too; - is standard output")
    .addOption(ratingsFlag())
    .addHelpText("after", examples("backup rushambo-backup.jsonl"))
    .action(async (file, flags) => (await backups()).backup(file, flags));

  program
    .command("restore")
    .description("add what is missing from a backup")
    .argument("<file>", "a backup from a terminal or a browser; - is standard input")
    .addOption(ratingsFlag())
    .addHelpText("after", examples("restore rushambo-backup.jsonl"))
    .action(async (file, flags) => (await backups()).restore(file, flags));
}
