import { replayActions } from "../client/actions/record.ts";
import type { Device } from "../client/device.ts";
import type { Match } from "../core/match.ts";
import { done } from "../core/result.ts";
import { isTerminal, print } from "../terminal/output.ts";
import { commandsOf } from "./actions.ts";
import { dialogueOf } from "./games/index.ts";
import { withPrompter } from "./prompter.ts";
import { replayPages } from "./record.ts";

/** Prints a match from its start or from `step`: one step for each Enter on a terminal, or all at once into a pipe. */
export async function replayPlain(device: Device, match: Match, step?: number): Promise<void> {
  const pages = replayPages(match, await dialogueOf(match.game), step);
  if (!isTerminal()) {
    for (const page of pages) print(page);
    return;
  }
  await withPrompter(async (io) => {
    const commands = commandsOf(io, device, replayActions(match));
    for (const [name, command] of commands) io.commands.set(name, command);
    io.help = "Press Enter for the next step.";
    io.say(pages.next().value ?? []);
    for (const page of pages) {
      await io.ask({ terminalPrompt: "(Enter) ", answer: () => done });
      io.say(page);
    }
  });
}
