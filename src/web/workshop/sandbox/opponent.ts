import { parseShared } from "../../../client/workshop/sharing.ts";
import type { Agent } from "../../../core/agent.ts";
import type { Game } from "../../../core/game.ts";
import type { GameTypes } from "../../../core/rules.ts";
import { sandboxAgent } from "./program.ts";

/** A person's opponent. Their match keeps its code in the form in which a link carries it. */
export async function opponentAgent<T extends GameTypes>(game: Game<T>, token: string): Promise<Agent<T>> {
  const shared = await parseShared(token);
  if (!shared.ok || !shared.value.code) throw new Error("The code of this match's bot is damaged.");
  return sandboxAgent(game, shared.value.code);
}
