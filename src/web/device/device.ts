/** This browser, as the games use it. */
import gameRules from "../../../gamerule.txt?raw";
import type { Device } from "../../client/device.ts";
import { type Agent, builtInAgent } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import type { Player } from "../../core/protocol.ts";
import type { GameTypes } from "../../core/rules.ts";
import { notify } from "../ui/notices.tsx";
import { describeFailure, openDatabase } from "./database.ts";
import { browserRatings } from "./ratings.ts";
import { browserStore } from "./store.ts";
import { Thinker } from "./thinker.ts";

const PACKAGE_FILES: Readonly<Record<string, string>> = { "gamerule.txt": gameRules };

const database = openDatabase().catch((error) => {
  notify(`${describeFailure(error)} You can play, but nothing is kept once this page closes.`);
  return undefined;
});
const ratings = browserRatings(database, notify);

/** Started with the page, so that the first match does not wait for it. */
const thinker = new Thinker();
let agentsSeated = 0;

/** If the worker could not be loaded, the opponent thinks in the page instead of forfeiting. */
async function agentFor<T extends GameTypes>(game: Game<T>, { level = "" }: Player): Promise<Agent<T>> {
  const agent = agentsSeated++;
  const inPage = builtInAgent(game, level);
  const close = (): Promise<void> => thinker.run("close", { agent });
  await close().catch(() => {});
  if (thinker.hasFailed) return inPage;
  return {
    start: (message) => void thinker.run("start", { agent, level, message }),
    turn: (message) => thinker.run("turn", { agent, message }),
    close,
  };
}

export const device: Device = {
  store: browserStore(database),
  saves: true,
  ratings: () => ratings,
  agent: agentFor,
  hint: (game, situation, events, seed) => thinker.run("hint", { game: game.id, situation, events, seed }),
  readFile: (name) => PACKAGE_FILES[name] ?? "",
  warn: notify,
};
