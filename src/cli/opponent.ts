/** `--opponent`: an outside bot in the computer's seat. */
import { agentFor, loadBot } from "../agents/bot-spec.ts";
import type { Choices } from "../client/setup/setup.ts";
import type { Agent } from "../core/agent.ts";
import type { Game } from "../core/game.ts";
import { unwrap } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { warn } from "../terminal/output.ts";
import { accepted } from "./usage.ts";

/** Checks the flag, and builds a folder, before play. As in the arena, the name of a level means that level. */
export async function chooseOpponent(
  game: Game,
  bot: string,
): Promise<Pick<Choices, "level" | "opponent" | "opponentName">> {
  const {
    player: { level, name },
    folderHash,
  } = accepted(await loadBot(game, bot, warn));
  return { level, opponent: level === undefined ? bot : undefined, opponentName: folderHash && name };
}

export async function opponentAgent<T extends GameTypes>(game: Game<T>, bot: string): Promise<Agent<T>> {
  return agentFor(game, unwrap(await loadBot(game, bot)));
}
