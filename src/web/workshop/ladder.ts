import type { BotOutput } from "../../client/online/bot-seat.ts";
import { openLobby } from "../../client/tournament/open-lobby.ts";
import { playTournament } from "../../client/tournament/play-bot.ts";
import { describeWinners } from "../../client/tournament/wording.ts";
import type { Code } from "../../client/workshop/versions.ts";
import type { Game } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import type { TournamentLink } from "../../protocol/link.ts";
import { device } from "../device/device.ts";
import { readyFor } from "./sandbox/pool.ts";
import { sandboxAgent } from "./sandbox/program.ts";

export interface Entry {
  readonly link: TournamentLink;
  readonly name: string;
  readonly game: Game;
  readonly code: Code;
}

/** As `join --bot`: plays every match that a tournament gives the bot, until that ends or the signal aborts. */
export async function playLadder(
  { link, name, game, code }: Entry,
  output: BotOutput & { entered(id: string): void },
  signal: AbortSignal,
): Promise<void> {
  // Python starts first, so that no clock runs meanwhile.
  await readyFor(code.language);
  // With no `visibility`, the bot goes on playing while its tab is hidden.
  const lobby = unwrap(
    await openLobby(device, { ...link, token: undefined }, { WebSocket, name, bot: true }),
  );
  const agent = sandboxAgent(game, code);
  signal.addEventListener("abort", () => void lobby.close());
  try {
    signal.throwIfAborted();
    if (lobby.game.id !== game.id)
      throw new Error(`That is a tournament of ${lobby.game.title}, and this bot plays ${game.title}.`);
    unwrap(await lobby.enterAndWait(name, output.warn));
    output.entered(lobby.address.id);
    output.print([`Entered in ${lobby.state.info.title} as ${name}.`]);
    await playTournament(device, lobby, agent, output);
    output.print([describeWinners(lobby.state.info)]);
  } finally {
    await Promise.all([agent.close?.(), lobby.close()]);
  }
}
