/** The registry of the games' screens in the browser. */
import type { Game } from "../../core/game.ts";
import { gameScreen as battleship } from "./battleship/index.tsx";
import type { GameScreen } from "./game-screen.ts";
import { gameScreen as goldenRush } from "./golden-rush/index.tsx";
import { gameScreen as rps } from "./rps/index.tsx";

const gameScreens: Readonly<Record<string, unknown>> = { rps, battleship, "golden-rush": goldenRush };

export function hasScreen({ id }: Pick<Game, "id">): boolean {
  return id in gameScreens;
}

export function gameScreenOf({ id, title }: Pick<Game, "id" | "title">): GameScreen {
  if (!(id in gameScreens)) throw new Error(`${title} can only be played in a terminal.`);
  return gameScreens[id] as GameScreen;
}
