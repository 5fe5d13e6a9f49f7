import type { Device } from "../client/device.ts";
import { summaryRecovery } from "../client/history/recovery.ts";
import { syncOnlineMatches } from "../client/online/sync.ts";
import { builtInAgent } from "../core/agent.ts";
import type { Games } from "../core/game.ts";
import { dataFolder } from "../node/data-folder.ts";
import { readPackageFile } from "../node/package-files.ts";
import { openLocalStore, withFolderLock } from "../store/local-store.ts";
import { findRatings, RatingFile } from "../store/ratings/rating-file.ts";
import { warn } from "../terminal/output.ts";
import { startAutoSync, waitForNews } from "./auto-sync.ts";

interface DeviceFlags {
  readonly save?: boolean;
  readonly passwordFile?: string;
}

/** This machine, which does not sync by itself. */
export function openLocalDevice(games: Games, { save = true, passwordFile }: DeviceFlags = {}): Device {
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
      const { path, source } = findRatings(file, folder);
      const ratingFile =
        ratingFiles.get(path) ??
        new RatingFile(path, { source, warn: (message) => device.warn(message), readOnly: !save });
      ratingFiles.set(path, ratingFile);
      return ratingFile;
    },
    exclusively: (work) => withFolderLock(folder, work),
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

/** This machine, as the games use it. A screen that takes over the terminal replaces its `warn`. */
export function openDevice(games: Games, flags?: DeviceFlags): Device {
  const device = openLocalDevice(games, flags);
  if (!device.saves) return device;
  return Object.assign(device, {
    store: startAutoSync({ ...device, warn: (message) => device.warn(message) }),
  });
}

/** The same, once it has the news from linked devices, and the online matches that ended while their player was away. */
export async function openSyncedDevice(games: Games, flags?: DeviceFlags): Promise<Device> {
  const device = openDevice(games, flags);
  await waitForNews();
  await syncOnlineMatches(device);
  return device;
}
