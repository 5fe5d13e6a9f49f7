/** The browser's `Device`: storage, ratings, and a worker for opponents and hints. */

import gameRules from "../../../gamerule.txt?raw";
import type { Device } from "../../client/device.ts";
import { type Agent, builtInAgent } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import type { Player } from "../../core/protocol.ts";
import type { GameTypes } from "../../core/rules.ts";
import { games } from "../../games/index.ts";
import { notify } from "../ui/notices.tsx";
import { connect, describeFailure } from "./database.ts";
import { JobWorker } from "./job-worker.ts";
import { browserRatings } from "./ratings.ts";
import { browserStore } from "./store.ts";

const PACKAGE_FILES: Readonly<Record<string, string>> = { "gamerule.txt": gameRules };

const database = connect().catch((error) => {
  notify(`${describeFailure(error)} You can play, but nothing is kept once this page closes.`);
  return undefined;
});
const ratings = browserRatings(database, notify);

/** Started with the page, so that the first match does not wait for it. */
const worker = new JobWorker();
let nextAgentId = 0;

/** If the worker could not be loaded, the opponent runs on the main thread instead of forfeiting. */
async function agentFor<T extends GameTypes>(game: Game<T>, { level = "" }: Player): Promise<Agent<T>> {
  const id = nextAgentId++;
  const inPage = builtInAgent(game, level);
  const close = (): Promise<void> => worker.run((jobs) => jobs.closeAgent(id));
  // Closing an unused id does nothing, but the call settles only once the worker has loaded or failed.
  await close().catch(() => {});
  if (worker.hasFailed) return inPage;
  return {
    start: (message) => void worker.run((jobs) => jobs.startAgent(id, level, message)),
    turn: (message) => worker.run((jobs) => jobs.askAgent(id, message)),
    close,
  };
}

export const device: Device = {
  games,
  store: browserStore(database),
  saves: true,
  ratings: () => ratings,
  agent: agentFor,
  hint: (game, ...rest) => worker.run((jobs) => jobs.hint(game.id, ...rest)),
  askPassword: async (question) => (await import("./password-dialog.tsx")).askPassword(question),
  readFile: (name) => PACKAGE_FILES[name] ?? "",
  warn: notify,
};
