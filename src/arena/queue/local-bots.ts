/** The bots of a worker's `--bots` or `--hand-ins`, which are all the code that it will run. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type BotFolder, readBotFolder } from "../../agents/folders/bot-folder.ts";
import { type BuildOptions, buildBotFolder } from "../../agents/folders/builder.ts";
import { checkLanguages } from "../../agents/folders/language-check.ts";
import type { Launch } from "../../agents/process-group.ts";
import { type Result, refuse } from "../../core/result.ts";
import { isFolder } from "../../node/files.ts";

/** A missing bot may still be being copied here. Rescanning hashes every folder, so it is done at most this often. */
const RESCAN_MS = 2000;

/** Lists the folders that may be bots. */
export type BotPaths = () => readonly string[];

export function foldersIn(directory: string): BotPaths {
  return () =>
    readdirSync(directory)
      .map((name) => join(directory, name))
      .filter(isFolder);
}

export function scanBots(paths: BotPaths): BotFolder[] {
  return paths().flatMap((path) => {
    const folder = readBotFolder(path);
    return folder.ok ? folder.value : [];
  });
}

/** It serves one run of the arena, so that a folder which has changed since an earlier run is seen afresh. */
export class LocalBots {
  readonly #paths: BotPaths;
  readonly #options: BuildOptions;
  readonly #launches = new Map<string, Promise<Result<Launch>>>();
  #folders: readonly BotFolder[] = [];
  #scannedAt = 0;

  constructor(paths: BotPaths, options: BuildOptions) {
    this.#paths = paths;
    this.#options = options;
  }

  /** Of two folders with the same files, the name picks one, so that they do not share a working directory. */
  async launchOf(hash: string, name: string): Promise<Result<Launch>> {
    const key = `${hash} ${name}`;
    const known = this.#launches.get(key);
    if (known) return known;
    if (!this.#folders.some((folder) => folder.hash === hash) && Date.now() > this.#scannedAt + RESCAN_MS) {
      this.#folders = scanBots(this.#paths);
      this.#scannedAt = Date.now();
    }
    const alike = this.#folders.filter((folder) => folder.hash === hash);
    const folder = alike.find((each) => each.name === name) ?? alike[0];
    if (!folder) return refuse("missing", "No folder under the worker's --bots has the same files.");
    const launch = checkLanguages([folder], this.#options).then((ready) =>
      ready.ok ? buildBotFolder(folder, this.#options) : ready,
    );
    this.#launches.set(key, launch);
    return launch;
  }
}
