/** The games of this page or worker: the built-in ones, and those that its server has loaded. */
import type { Game, Games } from "../../core/game.ts";
import { games as builtIn } from "../../games/index.ts";

/** Every script of the app lies one folder below its root. */
const LIST = "../games.json";
const LIST_TIMEOUT_MS = 5000;

const all: Game[] = [...builtIn];
let loading: Promise<Games> | undefined;

/** The games so far. `loadGames` adds to this same list. */
export const games: Games = all;

/** The addresses of the scripts of the loaded games. */
export const gameScripts: string[] = [];

async function addServersGames(onFailure: (error: unknown) => void): Promise<Games> {
  const list = new URL(LIST, import.meta.url);
  // Offline, there are only the built-in games.
  const scripts: string[] = await fetch(list, { signal: AbortSignal.timeout(LIST_TIMEOUT_MS) })
    .then((response) => response.json())
    .catch(() => []);
  for (const address of scripts.map((script) => new URL(script, list)))
    await import("../../games/generic/scripts.ts")
      .then(async ({ importGame }) => {
        all.push(await importGame(address));
        gameScripts.push(address.href);
      })
      .catch(onFailure);
  return all;
}

/** All the games. It asks the server once, and never fails: a game that cannot be loaded is left out. */
export function loadGames(onFailure: (error: unknown) => void = () => {}): Promise<Games> {
  loading ??= addServersGames(onFailure);
  return loading;
}
