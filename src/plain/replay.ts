import type { Device } from "../client/device.ts";
import { replayFrames } from "../client/history/replay.ts";
import { describePlayers } from "../client/wording/match.ts";
import type { Match } from "../core/match.ts";
import { done } from "../core/result.ts";
import { isTerminal, print } from "../terminal/output.ts";
import { converse } from "./conversation.ts";
import { dialogueOf } from "./games/index.ts";
import { offerRules } from "./rules.ts";

/** Tells a match from its start: a step for each Enter on a terminal, and all at once into a pipe. */
export async function replayPlain(device: Device, match: Match): Promise<void> {
  const { game, header } = match;
  const dialogue = await dialogueOf(game);
  const frames = replayFrames(match);

  function* pages(): Generator<string[]> {
    yield [`${game.title} (${game.wording.variant(header.config)}): ${describePlayers(header.players)}`];
    for (const frame of frames)
      yield [...dialogue.show(frame), ...(frame.outcome ? dialogue.ending(frame) : [])];
    if (!match.outcome) yield ["This match is unfinished, so only what is public was shown."];
  }

  if (!isTerminal()) {
    for (const page of pages()) if (page.length > 0) print(page);
    return;
  }
  await converse(async (io) => {
    io.help = "Press Enter for the next step.";
    offerRules(io, game, header.config, device);
    let isFirst = true;
    for (const page of pages()) {
      if (page.length === 0) continue;
      if (!isFirst) await io.ask({ cue: "(Enter) ", answer: () => done });
      isFirst = false;
      io.say(page);
    }
  });
}
