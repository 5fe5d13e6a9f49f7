/** The top command's help. `--help` names the commands on one screen, and `rushambo help` describes each. */

import { type Command, Help } from "commander";

/** A group of items under its heading, with their descriptions in one column. */
function section(heading: string, items: readonly (readonly [string, string])[], help: Help): string[] {
  const width = Math.max(...items.map(([term]) => term.length));
  return [heading, ...items.map(([term, text]) => help.formatItem(term, width, text, help)), ""];
}

export function formatOverview(program: Command, help: Help): string {
  if (program.args[0] === "help") return Help.prototype.formatHelp.call(help, program, help);
  const listed = program.commands.filter((command) => help.visibleCommands(program).includes(command));
  const groups = help.groupItems(listed, listed, (command) => command.helpGroup());
  return [
    `Usage: ${help.commandUsage(program)}`,
    "",
    program.description(),
    "",
    ...section(
      "Commands (`rushambo help` says what each does):",
      [...groups].map(([group, commands]) => [group, commands.map((command) => command.name()).join(", ")]),
      help,
    ),
    ...section(
      "Options:",
      help.visibleOptions(program).map(({ flags, description }) => [flags, description]),
      help,
    ),
  ].join("\n");
}
