import type { Device } from "../client/device.ts";
import { summaryRecovery } from "../client/history/recovery.ts";
import { syncOnlineMatches } from "../client/online/sync.ts";
import { builtInAgent } from "../core/agent.ts";
import type { Games } from "../core/game.ts";
import { dataFolder } from "../node/data-folder.ts";
import { readPackageFile } from "../node/package-files.ts";
import { openLocalStore } from "../store/local-store.ts";
import { RatingFile, ratingPath } from "../store/ratings/rating-file.ts";
import { warn } from "../terminal/output.ts";

interface DeviceFlags {
  readonly save?: boolean;
  readonly passwordFile?: string;
}

/** This machine, as the games use it. A screen that takes over the terminal replaces its `warn`. */
export function openDevice(games: Games, { save = true, passwordFile }: DeviceFlags = {}): Device {
  const folder = dataFolder();
  const ratingFiles = new Map<string, RatingFile>();
  const device: Device = {
    games,
    store: openLocalStore(
      folder,
      summaryRecovery(games, (message) => device.warn(message)),
    ),
    saves: save,
    ratings(file) {
      const path = ratingPath(file, folder);
      const ratingFile =
        ratingFiles.get(path) ??
        new RatingFile(path, { warn: (message) => device.warn(message), readOnly: !save });
      ratingFiles.set(path, ratingFile);
      return ratingFile;
    },
    agent: async (game, player, command) =>
      command === undefined
        ? builtInAgent(game, player.level ?? "")
        : (await import("./opponent.ts")).opponentAgent(game, command),
    askPassword: async (question) => (await import("./password.ts")).askPassword(question, passwordFile),
    readFile: readPackageFile,
    warn,
  };
  // Points that could not be written get a last try, though their match is long over.
  process.once("beforeExit", async () => {
    for (const ratingFile of ratingFiles.values()) await ratingFile.flush();
  });
  return device;
}

/** The same, once the online matches that ended while their player was away have joined its history. */
export async function openSyncedDevice(games: Games, flags?: DeviceFlags): Promise<Device> {
  const device = openDevice(games, flags);
  await syncOnlineMatches(device);
  return device;
}
