/** `--opponent`: an outside bot in the computer's seat. */
import { agentFor, parseBotSpec } from "../agents/bot-spec.ts";
import type { Choices } from "../client/setup/setup.ts";
import type { Agent } from "../core/agent.ts";
import type { Game } from "../core/game.ts";
import { unwrap } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { accepted } from "./usage.ts";

/** Checks the flag before play. As in the arena, the name of a level means that level. */
export function chooseOpponent(game: Game, bot: string): Pick<Choices, "level" | "opponent"> {
  const { level } = accepted(parseBotSpec(game, bot)).player;
  return { level, opponent: level === undefined ? bot : undefined };
}

export function opponentAgent<T extends GameTypes>(game: Game<T>, bot: string): Agent<T> {
  return agentFor(game, unwrap(parseBotSpec(game, bot)));
}
