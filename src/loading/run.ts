/** Runs a loaded game's code in Node. The main thread reads it from disk, and its worker threads are given a copy. */

import { Console } from "node:console";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import type { Game } from "../core/game.ts";
import { sha256Hex } from "../core/random.ts";
import { unwrap } from "../core/result.ts";
import { completeGame } from "../games/generic/complete.ts";
import { MODULE_SCHEME } from "../games/generic/faults.ts";
import { type Modules, runModules } from "../games/generic/link.ts";
import { formatScript, type GameCode } from "../games/generic/scripts.ts";

const SHARED_KEY = "rushambo games";
const DIGEST_LENGTH = 16;

export interface LocalCode extends GameCode {
  /** What the modules' names are relative to. */
  readonly folder: string;
}

/** `resolve` may add modules to `code` as they are imported. */
export async function runGame(
  code: LocalCode,
  resolve: Modules["resolve"] = (specifier, importer) => code.modules[importer]?.imports[specifier],
): Promise<Game> {
  // Standard output is for results and protocols, so what a game prints goes to standard error.
  const console = new Console(process.stderr);
  const exported = await runModules({
    entry: code.entry,
    resolve,
    urlOf: (name) => pathToFileURL(join(code.folder, name)).href,
    compile: (name) =>
      runInThisContext(`(console) => ${code.modules[name]?.code}`, { filename: MODULE_SCHEME + name })(
        console,
      ),
    require: createRequire(import.meta.url),
  });
  const script = formatScript(code);
  return {
    ...unwrap(completeGame(exported)),
    source: { script, digest: sha256Hex(script).slice(0, DIGEST_LENGTH) },
  };
}

/** Threads get the code that was read at start-up, so that a file which is edited meanwhile changes nothing. */
export function shareWithThreads(games: readonly LocalCode[]): void {
  setEnvironmentData(SHARED_KEY, games);
}

/** In a worker thread: the games that the command has loaded. */
export function sharedGames(): Promise<Game[]> {
  const shared = (getEnvironmentData(SHARED_KEY) ?? []) as LocalCode[];
  return Promise.all(shared.map((code) => runGame(code)));
}
