/** The `ask` command that a review offers. */
import { pathArgument, shellWord } from "../agents/command-line.ts";
import { printable } from "../core/text.ts";
import { isFolder } from "../node/files.ts";

/** A record names its bots, but anybody can write a record. So only a folder that is here is filled in, never a command line. */
export function askCommand(name: string, record: string | undefined, step: number, seat: string): string {
  const words = [
    isFolder(name) ? pathArgument(name) : "BOT",
    ...(record === undefined ? [] : [shellWord(record)]),
    `--step ${step} --seat ${shellWord(seat)}`,
  ];
  return printable(`rushambo ask ${words.join(" ")}`);
}
