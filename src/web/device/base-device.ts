import gameRules from "../../../gamerule.txt?raw";
import type { Device } from "../../client/device.ts";
import { builtInAgent } from "../../core/agent.ts";
import type { Games } from "../../core/game.ts";
import { connect, describeFailure } from "./database.ts";
import { withBrowserLock } from "./lock.ts";
import { browserRatings } from "./ratings.ts";
import { browserStore } from "./store.ts";

const PACKAGE_FILES: Readonly<Record<string, string>> = { "gamerule.txt": gameRules };

/** This browser's data, for the page or a worker. It does all its work on the thread that opens it. */
export function openBaseDevice(games: Games, warn: Device["warn"]): Device {
  const database = connect().catch((error) => {
    warn(`${describeFailure(error)} You can play, but nothing is kept once this page closes.`);
    return undefined;
  });
  const ratings = browserRatings(database, warn);
  return {
    games,
    store: browserStore(database),
    saves: true,
    ratings: () => ratings,
    exclusively: withBrowserLock,
    agent: (game, { level = "" }) => builtInAgent(game, level),
    readFile: (name) => PACKAGE_FILES[name] ?? "",
    warn,
  };
}
