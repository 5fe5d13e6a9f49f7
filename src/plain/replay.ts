import type { Device } from "../client/device.ts";
import { describeBotNotes, replayFrames } from "../client/history/replay.ts";
import { describePlayers } from "../client/wording/match.ts";
import type { Match } from "../core/match.ts";
import { done } from "../core/result.ts";
import { isTerminal, print } from "../terminal/output.ts";
import { dialogueOf } from "./games/index.ts";
import { withPrompter } from "./prompter.ts";
import { setRulesCommand } from "./rules.ts";

/** Prints a match from its start: one step for each Enter on a terminal, or all at once into a pipe. */
export async function replayPlain(device: Device, match: Match): Promise<void> {
  const { game, header } = match;
  const dialogue = await dialogueOf(game);
  const frames = replayFrames(match);

  function* pages(): Generator<string[]> {
    yield [`${game.title} (${game.wording.variant(header.config)}): ${describePlayers(header.players)}`];
    for (const frame of frames)
      yield [
        ...describeBotNotes(frame),
        ...dialogue.show(frame),
        ...(frame.outcome ? dialogue.ending(frame) : []),
      ];
    if (!match.outcome) yield ["This match is unfinished, so only what is public was shown."];
  }

  if (!isTerminal()) {
    for (const page of pages()) if (page.length > 0) print(page);
    return;
  }
  await withPrompter(async (io) => {
    io.help = "Press Enter for the next step.";
    setRulesCommand(io, game, header.config, device);
    let isFirst = true;
    for (const page of pages()) {
      if (page.length === 0) continue;
      if (!isFirst) await io.ask({ terminalPrompt: "(Enter) ", answer: () => done });
      isFirst = false;
      io.say(page);
    }
  });
}
