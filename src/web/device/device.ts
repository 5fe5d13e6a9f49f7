/** The browser's `Device`: storage, ratings, and a worker for opponents and hints. */

import type { Device } from "../../client/device.ts";
import { type Agent, builtInAgent, Forfeit } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import type { Player } from "../../core/protocol.ts";
import type { GameTypes } from "../../core/rules.ts";
import { startAutoSync } from "../link/syncing.ts";
import { notify } from "../ui/notices.tsx";
import { openBaseDevice } from "./base-device.ts";
import { games } from "./games.ts";
import { JobWorker } from "./job-worker.ts";

const base = openBaseDevice(games, notify);
export const autoSync = startAutoSync(base);

/** Started with the page, so that the first match does not wait for it. */
const worker = new JobWorker();
let nextAgentId = 0;

/** If the worker could not be loaded, the opponent runs on the main thread instead of forfeiting. */
async function agentFor<T extends GameTypes>(
  game: Game<T>,
  { level = "" }: Player,
  bot?: string,
): Promise<Agent<T>> {
  if (bot !== undefined) return (await import("../workshop/sandbox/opponent.ts")).opponentAgent(game, bot);
  const id = nextAgentId++;
  const inPage = builtInAgent(game, level);
  const close = (): Promise<void> => worker.run((jobs) => jobs.closeAgent(id));
  // Closing an unused id does nothing, but the call settles only once the worker has loaded or failed.
  await close().catch(() => {});
  if (worker.hasFailed) {
    if (level === "expert") await game.loadExpert?.();
    return inPage;
  }
  return {
    start: (message) => void worker.run((jobs) => jobs.startAgent(id, level, message)),
    turn: async (message) => {
      const reply = await worker.run<string | { forfeit: string }>((jobs) => jobs.askAgent(id, message));
      if (typeof reply !== "string") throw new Forfeit("crash", reply.forfeit);
      return reply;
    },
    close,
  };
}

export const device: Device = {
  ...base,
  store: autoSync.watch(base.store),
  agent: agentFor,
  hint: (game, ...rest) => worker.run((jobs) => jobs.hint(game.id, ...rest)),
  askPassword: async (question) => (await import("./password-dialog.tsx")).askPassword(question),
};
