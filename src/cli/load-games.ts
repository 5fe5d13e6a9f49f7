import type { Game, Games } from "../core/game.ts";
import { printable, quote } from "../core/text.ts";
import { describeThrown } from "../games/generic/faults.ts";
import { readGame } from "../loading/read.ts";
import { type LocalCode, shareWithThreads } from "../loading/run.ts";
import { makeProgram } from "./program.ts";
import { WrongUsage } from "./usage.ts";

/** A game's id becomes a command. */
function checkIdIsFree(games: Games, game: Game): void {
  const commands = ["help", ...makeProgram(games).commands.map((command) => command.name())];
  if (commands.includes(game.id)) {
    const owner = games.some(({ id }) => id === game.id) ? "another game" : "a command";
    throw new Error(`Its id, ${quote(game.id)}, is the name of ${owner}. Give it another.`);
  }
}

/** The built-in games, and those at these paths. The same code twice is one game. */
export async function loadGames(builtIn: Games, paths: readonly string[]): Promise<Games> {
  const games = [...builtIn];
  const shared: LocalCode[] = [];
  for (const path of paths) {
    try {
      const { game, code } = await readGame(path);
      if (games.some(({ source }) => source?.digest === game.source?.digest)) continue;
      checkIdIsFree(games, game);
      games.push(game);
      shared.push(code);
    } catch (cause) {
      throw new WrongUsage(`Cannot load ${printable(path)}: ${describeThrown(cause)}`, { cause });
    }
  }
  shareWithThreads(shared);
  return games;
}
