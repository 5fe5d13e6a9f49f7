/** The entry point of the thread in which the server's own levels think. */

import { workerData } from "node:worker_threads";
import { expose } from "comlink";
import { type Agent, builtInAgent } from "../../core/agent.ts";
import { findGame } from "../../core/find-game.ts";
import type { StartMessage, TurnMessage } from "../../core/protocol.ts";
import { unwrap } from "../../core/result.ts";
import { games as builtIn } from "../../games/index.ts";
import { sharedGames } from "../../loading/run.ts";

const games = [...builtIn];
const agents = new Map<string, Agent>();

const bots = {
  /** With a `start` message, a new bot takes the place of any under that key. */
  move(key: string, turn: TurnMessage, start?: StartMessage): string {
    if (start) {
      const agent = builtInAgent(
        unwrap(findGame(games, start.game)),
        start.players[start.seat ?? 0]?.level ?? "",
      );
      agent.start(start);
      agents.set(key, agent);
    }
    return (agents.get(key) as Agent).turn(turn) as string;
  },
  forget(key: string): void {
    agents.delete(key);
  },
};

export type Bots = typeof bots;

// The port keeps its messages until it has a listener.
void sharedGames().then((loaded) => {
  games.push(...loaded);
  expose(bots, workerData.port);
});
