import type { Game, Games } from "../core/game.ts";
import { printable, quote } from "../core/text.ts";
import { describeThrown } from "../games/generic/faults.ts";
import { readGame } from "../loading/read.ts";
import { type LocalCode, shareWithThreads } from "../loading/run.ts";
import { makeProgram } from "./program.ts";
import { WrongUsage } from "./usage.ts";

/** A game's id becomes a command, and its settings become flags. */
function checkNamesAreFree(games: Games, game: Game): void {
  const commands = ["help", ...makeProgram(games).commands.map((command) => command.name())];
  if (commands.includes(game.id)) {
    const owner = games.some(({ id }) => id === game.id) ? "another game" : "a command";
    throw new Error(`Its id, ${quote(game.id)}, is the name of ${owner}. Give it another.`);
  }
  for (const setting of game.settings) {
    try {
      if (["load", "help"].includes(setting.key)) throw new Error("The flag is taken.");
      makeProgram([{ ...game, settings: [setting] }]);
    } catch (cause) {
      throw new Error(`Its setting ${quote(setting.key)} has the name of a flag. Give it another key.`, {
        cause,
      });
    }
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
      checkNamesAreFree(games, game);
      games.push(game);
      shared.push(code);
    } catch (cause) {
      throw new WrongUsage(`Cannot load ${printable(path)}: ${describeThrown(cause)}`, { cause });
    }
  }
  shareWithThreads(shared);
  return games;
}
